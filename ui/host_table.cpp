#include "ui/host_table.h"

#include "models/views/wording.h"
#include "ui/plain_widgets.h"
#include "ui/selection.h"
#include "ui/status_delegate.h"
#include "ui/theme.h"

#include <QApplication>
#include <QClipboard>
#include <QHeaderView>
#include <QMenu>
#include <QPainter>
#include <QScrollBar>

namespace saltlift {

namespace {

// Keeps a cell's text on the first line of a row that a repair has made tall.
class FirstLineDelegate : public QStyledItemDelegate
{
public:
    FirstLineDelegate(const StatusDelegate &status, QObject *parent) : QStyledItemDelegate(parent), m_status(status) {}

    void paint(QPainter *painter, const QStyleOptionViewItem &option, const QModelIndex &index) const override
    {
        paintCellGround(*painter, option);
        const QRect line(option.rect.left() + 6, option.rect.top(), option.rect.width() - 8, m_status.plainHeight());
        painter->setPen(option.palette.color(QPalette::Text));
        painter->drawText(line, Qt::AlignLeft | Qt::AlignVCenter,
                          option.fontMetrics.elidedText(index.data().toString(), Qt::ElideMiddle, line.width()));
    }

    QSize sizeHint(const QStyleOptionViewItem &option, const QModelIndex &index) const override
    {
        return QStyledItemDelegate::sizeHint(option, index) + QSize(8, 0);
    }

private:
    const StatusDelegate &m_status;
};

} // namespace

HostTable::HostTable(HostFilterModel &model) : m_model(model), m_status(new StatusDelegate(model, this))
{
    setObjectName("hosts");
    setAccessibleName(tr("Hosts"));
    setModel(&model);
    setItemDelegate(new FirstLineDelegate(*m_status, this));
    setItemDelegateForColumn(StatusColumn, m_status);
    setSelectionBehavior(SelectRows);
    setShowGrid(false);
    setAlternatingRowColors(true);
    setTabKeyNavigation(false);
    setHorizontalScrollMode(ScrollPerPixel);
    verticalHeader()->hide();
    verticalHeader()->setDefaultSectionSize(m_status->plainHeight());

    QHeaderView *header = horizontalHeader();
    header->setDefaultAlignment(Qt::AlignLeft | Qt::AlignVCenter);
    header->setStretchLastSection(true);
    header->setHighlightSections(false);
    header->setSectionsMovable(true);
    header->setResizeContentsPrecision(100);
    header->setContextMenuPolicy(Qt::CustomContextMenu);
    const std::array widths{17, 14, 12, 11, 11, 10, 40};
    for (int column = 0; column < hostColumns; ++column)
        setColumnWidth(column, widths.at(column) * fontMetrics().horizontalAdvance('0'));
    sortByColumn(NameColumn, Qt::AscendingOrder);
    setSortingEnabled(true);
    connect(header, &QWidget::customContextMenuRequested, this, &HostTable::showColumnMenu);

    m_fit.setSingleShot(true);
    connect(&m_fit, &QTimer::timeout, this, &HostTable::fitVisibleRows);
    const auto fitSoon = [this] {
        if (!m_fit.isActive())
            m_fit.start(0);
    };
    connect(&model, &QAbstractItemModel::dataChanged, this, fitSoon);
    connect(&model, &QAbstractItemModel::layoutChanged, this, fitSoon);
    connect(&model, &QAbstractItemModel::rowsInserted, this, fitSoon);
    connect(&model, &QAbstractItemModel::rowsRemoved, this, fitSoon);
    connect(&model, &QAbstractItemModel::modelReset, this, fitSoon);
    connect(header, &QHeaderView::sectionResized, this, fitSoon);
    connect(header, &QHeaderView::sectionMoved, this, fitSoon);
    connect(verticalScrollBar(), &QScrollBar::valueChanged, this, fitSoon);
}

void HostTable::fitVisibleRows()
{
    QHash<QString, QPushButton *> spare = std::exchange(m_buttons, {});
    for (int row = std::max(0, rowAt(0)); row < m_model.rowCount(); ++row) {
        if (rowViewportPosition(row) >= viewport()->height())
            break;
        setRowHeight(row, m_status->height(row, columnWidth(StatusColumn)));
        const HostRow &host = m_model.rowAt(row);
        if (host.steps.isEmpty() || !m_model.hosts().status(host).repairable)
            continue;
        // A button stays with its host, so that a row that moves under a held mouse cannot redirect the click.
        const QString &name = host.record.host.name;
        QPushButton *button = spare.contains(name) ? spare.take(name) : makeRepairButton(name);
        button->setText(host.record.repair->otherPackages.isEmpty() ? tr("Repair") : tr("Repair…"));
        button->setAccessibleDescription(host.steps.join("; "));
        button->setEnabled(m_repairsAllowed);
        button->setToolTip(m_repairsAllowed ? QString() : tr("Wait for the run that is in progress."));
        button->setGeometry(m_status->buttonRect(visualRect(m_model.index(row, StatusColumn))));
        button->show();
        m_buttons.insert(name, button);
    }
    for (QPushButton *button : std::as_const(spare)) {
        button->hide();
        button->deleteLater();
    }
}

QPushButton *HostTable::makeRepairButton(const QString &host)
{
    QPushButton *button = namedButton({}, "repair " + host);
    button->setParent(viewport());
    button->setFocusPolicy(Qt::NoFocus);
    button->setAccessibleName(tr("Repair %1").arg(host));
    connect(button, &QPushButton::clicked, this, [this, host] {
        selectHost(host);
        emit repairWanted(host);
    });
    return button;
}

void HostTable::showColumnMenu(const QPoint &position)
{
    auto *menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    for (int column = RoleColumn; column < StatusColumn; ++column) {
        QAction *action = menu->addAction(m_model.headerData(column, Qt::Horizontal).toString());
        action->setCheckable(true);
        action->setChecked(!isColumnHidden(column));
        connect(action, &QAction::toggled, this, [this, column](bool shown) { setColumnHidden(column, !shown); });
    }
    menu->popup(horizontalHeader()->mapToGlobal(position));
}

QString HostTable::currentHost() const
{
    return chosenKey(*selectionModel());
}

QStringList HostTable::selectedHosts() const
{
    QStringList names;
    for (const int row : chosenRows(*selectionModel()))
        names << m_model.rowAt(row).record.host.name;
    return names;
}

QStringList HostTable::shownHosts() const
{
    QStringList names;
    for (int row = 0; row < m_model.rowCount(); ++row)
        names << m_model.rowAt(row).record.host.name;
    return names;
}

void HostTable::selectHost(const QString &name)
{
    selectionModel()->setCurrentIndex(m_model.indexOf(name),
                                      QItemSelectionModel::ClearAndSelect | QItemSelectionModel::Rows);
}

void HostTable::copyRows() const
{
    QString text;
    for (const int row : chosenRows(*selectionModel())) {
        QStringList cells;
        for (int place = 0; place < hostColumns; ++place) {
            if (const int column = horizontalHeader()->logicalIndex(place); !isColumnHidden(column))
                cells << m_model.index(row, column).data().toString();
        }
        text += clipboardLine(cells);
    }
    QApplication::clipboard()->setText(text);
}

void HostTable::setRepairsAllowed(bool allowed)
{
    if (std::exchange(m_repairsAllowed, allowed) != allowed)
        fitVisibleRows();
}

void HostTable::setPlaceholder(const QString &text)
{
    if (std::exchange(m_placeholder, text) != text)
        viewport()->update();
}

void HostTable::paintEvent(QPaintEvent *event)
{
    QTableView::paintEvent(event);
    if (m_model.rowCount() > 0)
        return;
    QPainter painter(viewport());
    painter.setPen(quietColor(palette()));
    painter.drawText(viewport()->rect(), Qt::AlignCenter | Qt::TextWordWrap, m_placeholder);
}

// The whole selection shows the focus, and Qt would only repaint the current cell.
bool HostTable::event(QEvent *event)
{
    if (event->type() == QEvent::FocusIn || event->type() == QEvent::FocusOut)
        viewport()->update();
    return QTableView::event(event);
}

void HostTable::resizeEvent(QResizeEvent *event)
{
    QTableView::resizeEvent(event);
    m_fit.start(0);
}

void HostTable::selectionChanged(const QItemSelection &selected, const QItemSelection &deselected)
{
    QTableView::selectionChanged(selected, deselected);
    emit hostsChosen();
}

} // namespace saltlift
