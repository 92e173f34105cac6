#include "ui/hosts/overview_page.h"

#include "ui/style/theme.h"
#include "ui/widgets/plain_widgets.h"

#include <QGridLayout>
#include <QHeaderView>
#include <QPainter>
#include <QStyleOptionButton>
#include <QStyledItemDelegate>

namespace saltlift {

namespace {

// The button's text is the count that the card shows.
class Card : public QPushButton
{
public:
    explicit Card(Position position) : m_position(position)
    {
        setObjectName("count " + idOf(position));
        setFixedHeight(fontMetrics().height() * 11 / 2);
    }

protected:
    void paintEvent(QPaintEvent *) override
    {
        QPainter painter(this);
        QStyleOptionButton option;
        initStyleOption(&option);
        style()->drawControl(QStyle::CE_PushButtonBevel, &option, &painter, this);
        const int line = fontMetrics().height();
        const QRect inside = rect().adjusted(14, 12, -14, -8);
        paintTone(painter, QRect(inside.topLeft(), QSize(line, line)), markOf(m_position), palette());
        painter.drawText(inside.adjusted(line + 6, 0, 0, 0), Qt::AlignTop, label(m_position));
        QFont large = font();
        large.setPointSizeF(large.pointSizeF() * 2.4);
        large.setBold(true);
        painter.setFont(large);
        painter.setPen(text() == u"0" ? secondaryTextColor(palette()) : toneColor(markOf(m_position), palette()));
        painter.drawText(inside, Qt::AlignBottom, text());
    }

private:
    Position m_position;
};

class SharesDelegate : public QStyledItemDelegate
{
public:
    SharesDelegate(const QList<CountsLine> &lines, QObject *parent) : QStyledItemDelegate(parent), m_lines(lines) {}

    void paint(QPainter *painter, const QStyleOptionViewItem &option, const QModelIndex &index) const override
    {
        QStyledItemDelegate::paint(painter, option, index);
        const QRectF bar(option.rect.left() + 6, option.rect.center().y() - 4, option.rect.width() - 12, 10);
        paintShares(*painter, bar, sharesOf(m_lines.value(index.row()).hosts), option.palette);
    }

private:
    const QList<CountsLine> &m_lines;
};

QLabel *sectionTitle(const QString &text)
{
    QLabel *title = plainLabel(text);
    title->setContentsMargins(0, 8, 0, 0);
    emphasize(title, 1.1);
    return title;
}

} // namespace

OverviewPage::OverviewPage()
    : m_parts(new TextTable("census", tr("By master and group"), fleetCountHeaders() << QString(), -1))
{
    setObjectName("overview");
    setAutoFillBackground(true);
    setBackgroundRole(QPalette::Base);
    auto *cards = new QHBoxLayout;
    cards->setSpacing(12);
    for (const Position position : {Position::AtTarget, Position::Behind, Position::Broken, Position::NotKnown}) {
        m_cards << new Card(position);
        cards->addWidget(m_cards.last(), 1);
        connect(m_cards.last(), &QPushButton::clicked, this,
                [this, position] { emit hostsWanted(HostFilter::of(position)); });
    }
    m_parts->setItemDelegateForColumn(static_cast<int>(fleetCountHeaders().size()), new SharesDelegate(m_lines, this));
    m_parts->header()->resizeSection(static_cast<int>(fleetCountHeaders().size()), 40);
    m_parts->setPlaceholder(tr("No host has a group or a known master."));
    connect(m_parts, &TextTable::keyActivated, this,
            [this](const QString &key) { emit hostsWanted(HostFilter::fromKey(key)); });

    auto *grid = new QGridLayout(this);
    grid->setContentsMargins(16, 16, 16, 12);
    grid->setHorizontalSpacing(20);
    grid->addLayout(cards, 0, 0, 1, 2);
    grid->addWidget(sectionTitle(tr("Versions")), 1, 0, 1, 2);
    grid->addWidget(m_spread, 2, 0, 1, 2);
    grid->addWidget(sectionTitle(tr("By master and group")), 3, 0);
    grid->addWidget(m_parts, 4, 0);
    grid->addWidget(sectionTitle(tr("Hosts at the target, over past runs")), 3, 1);
    grid->addWidget(m_trend, 4, 1);
    grid->setRowStretch(4, 1);
    grid->setColumnStretch(0, 7);
    grid->setColumnStretch(1, 3);
    setFocusProxy(m_cards.first());
}

void OverviewPage::refresh(const FleetSummary &summary)
{
    for (qsizetype at = 0; at < m_cards.size(); ++at) {
        const auto position = static_cast<Position>(at);
        m_cards.at(at)->setText(QString::number(summary.census.all[position]));
        m_cards.at(at)->setAccessibleName(label(position) + ": " + m_cards.at(at)->text());
    }
    m_spread->setSpread(summary.spread);
    m_lines = fleetCountLines(summary.census);
    TextRows rows;
    for (const CountsLine &line : std::as_const(m_lines)) {
        rows << TextRow{line.filter.key(), {line.title, QString::number(line.hosts.total())}};
        for (const int count : line.hosts.counts)
            rows.last().cells << (count > 0 ? QString::number(count) : QStringLiteral("–"));
    }
    m_parts->setRows(rows);
}

} // namespace saltlift
