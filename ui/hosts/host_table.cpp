#include "ui/hosts/host_table.h"

#include "models/views/wording.h"
#include "ui/hosts/selection.h"
#include "ui/style/theme.h"
#include "ui/style/tone_delegate.h"

#include <QApplication>
#include <QClipboard>
#include <QHeaderView>
#include <QKeyEvent>
#include <QMenu>
#include <QPainter>

namespace saltlift {

namespace {

class HostCellDelegate : public ToneDelegate
{
public:
    HostCellDelegate(const HostFilterModel &model, QObject *parent) : ToneDelegate(parent), m_model(model) {}

    void paint(QPainter *painter, const QStyleOptionViewItem &option, const QModelIndex &index) const override
    {
        ToneDelegate::paint(painter, option, index);
        const int percent =
            index.column() == StatusColumn ? m_model.hosts().status(m_model.rowAt(index.row())).percent : -1;
        if (percent < 0)
            return;
        const int indent = option.fontMetrics.height() + 13;
        const QRectF bar(option.rect.left() + indent, option.rect.bottom() - 3, option.rect.width() - indent - 8, 3);
        paintShares(*painter, bar, {{Tone::Busy, percent}, {Tone::None, 100 - percent}}, option.palette);
    }

private:
    const HostFilterModel &m_model;
};

} // namespace

HostTable::HostTable(HostFilterModel &model) : m_model(model)
{
    setObjectName("hosts");
    setAccessibleName(tr("Hosts"));
    setModel(&model);
    setItemDelegate(new HostCellDelegate(model, this));
    setSelectionBehavior(SelectRows);
    setFrameShape(NoFrame);
    setShowGrid(false);
    setWordWrap(false);
    setAlternatingRowColors(true);
    setTabKeyNavigation(false);
    setHorizontalScrollMode(ScrollPerPixel);
    verticalHeader()->hide();
    verticalHeader()->setMinimumSectionSize(1);
    verticalHeader()->setDefaultSectionSize(fontMetrics().height() + 8);

    QHeaderView *header = horizontalHeader();
    header->setAccessibleName(tr("Columns"));
    header->setDefaultAlignment(Qt::AlignLeft | Qt::AlignVCenter);
    header->setStretchLastSection(true);
    header->setHighlightSections(false);
    header->setSectionsMovable(true);
    header->setResizeContentsPrecision(100);
    header->setContextMenuPolicy(Qt::CustomContextMenu);
    arrangeColumns();
    sortByColumn(NameColumn, Qt::AscendingOrder);
    setSortingEnabled(true);
    connect(header, &QWidget::customContextMenuRequested, this, &HostTable::showColumnMenu);

    connect(&m_tick, &QTimer::timeout, this, [this] {
        if (m_model.hosts().run() && !isColumnHidden(ElapsedColumn))
            viewport()->update(columnViewportPosition(ElapsedColumn), 0, columnWidth(ElapsedColumn),
                               viewport()->height());
    });
    m_tick.start(1000);
}

void HostTable::arrangeColumns()
{
    const std::array<std::pair<HostColumn, int>, hostColumns> widths{{{NameColumn, 16},
                                                                      {StatusColumn, 32},
                                                                      {WaveColumn, 20},
                                                                      {ElapsedColumn, 8},
                                                                      {InstalledColumn, 9},
                                                                      {AgentColumn, 12},
                                                                      {GroupColumn, 9},
                                                                      {AddressColumn, 13},
                                                                      {RouteColumn, 8},
                                                                      {CandidateColumn, 10},
                                                                      {OsColumn, 12},
                                                                      {RoleColumn, 14}}};
    int place = 0;
    for (const auto &[column, digits] : widths) {
        horizontalHeader()->moveSection(horizontalHeader()->visualIndex(column), place++);
        setColumnWidth(column, digits * fontMetrics().horizontalAdvance('0'));
    }
}

void HostTable::fitColumns()
{
    for (const int column : {WaveColumn, ElapsedColumn})
        setColumnHidden(column,
                        !m_model.filter().isAboutRuns() || m_model.filter().kind == HostFilter::Kind::Rehearsed);
    // Measuring every name causes a visible delay, and only the longest names can be the widest.
    qsizetype longest = 0;
    for (const HostRow &row : m_model.hosts().rows())
        longest = std::max(longest, row.cells[NameColumn].size());
    const QString sample = QString::number(longest) + ' ' + QString::number(m_model.hosts().rowCount());
    if (std::exchange(m_fittedTo, sample) == sample)
        return;
    constexpr int mostMeasured = 200;
    int widest = 0;
    int measured = 0;
    for (const HostRow &row : m_model.hosts().rows()) {
        if (row.cells[NameColumn].size() > longest - 3 &&
            (++measured < mostMeasured || (row.cells[NameColumn].size() == longest && measured < 2 * mostMeasured)))
            widest = std::max(widest, fontMetrics().horizontalAdvance(row.cells[NameColumn]));
    }
    const int checkBoxWidth = 2 * fontMetrics().height() + 10;
    setColumnWidth(NameColumn, std::max(widest + checkBoxWidth, 12 * fontMetrics().horizontalAdvance('0')));
}

QByteArray HostTable::savedColumns() const
{
    return horizontalHeader()->saveState();
}

void HostTable::restoreColumns(const QByteArray &state, int count)
{
    QHeaderView *header = horizontalHeader();
    if (!header->restoreState(state))
        return;
    // A layout that was saved with fewer columns keeps its hidden columns and its sort order, but gets the default
    // widths.
    if (count != hostColumns)
        arrangeColumns();
    sortByColumn(header->sortIndicatorSection(), header->sortIndicatorOrder());
    m_fittedTo.clear();
    fitColumns();
}

void HostTable::showColumnMenu(const QPoint &position)
{
    auto *menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    for (const int column : {InstalledColumn, AgentColumn, GroupColumn, AddressColumn, RouteColumn, CandidateColumn,
                             OsColumn, RoleColumn}) {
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
    painter.setPen(secondaryTextColor(palette()));
    painter.drawText(viewport()->rect(), Qt::AlignCenter | Qt::TextWordWrap, m_placeholder);
}

// The whole selection shows the focus, but Qt would repaint only the current cell.
bool HostTable::event(QEvent *event)
{
    if (event->type() == QEvent::FocusIn || event->type() == QEvent::FocusOut)
        viewport()->update();
    return QTableView::event(event);
}

// Space ticks the host, whichever of its cells is the current one.
void HostTable::keyPressEvent(QKeyEvent *event)
{
    const QVariant tick = currentIndex().siblingAtColumn(NameColumn).data(Qt::CheckStateRole);
    if (event->key() != Qt::Key_Space || !tick.isValid())
        return QTableView::keyPressEvent(event);
    for (const int row : chosenRows(*selectionModel()))
        m_model.setData(m_model.index(row, NameColumn), tick.toInt() == Qt::Checked ? Qt::Unchecked : Qt::Checked,
                        Qt::CheckStateRole);
}

void HostTable::selectionChanged(const QItemSelection &selected, const QItemSelection &deselected)
{
    QTableView::selectionChanged(selected, deselected);
    emit hostsChosen();
}

} // namespace saltlift
