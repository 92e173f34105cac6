#include "ui/change/timeline_view.h"

#include "ui/style/theme.h"

#include <QHeaderView>
#include <QPainter>
#include <QStyledItemDelegate>

namespace saltlift {

namespace {

constexpr int barsColumn = 2;

class Axis
{
public:
    Axis(const Timeline &timeline, const QRect &cell, const QFontMetrics &metrics)
        : m_timeline(timeline), m_left(cell.left() + 10), m_width(cell.width() - 20),
          m_ticks(timeline.ticks(cell.width() / (metrics.horizontalAdvance("00:00:00") + 24)))
    {}

    qreal place(const QDateTime &time) const { return m_left + m_width * m_timeline.placeOf(time); }
    const QList<QDateTime> &ticks() const { return m_ticks; }

    QString caption(const QDateTime &tick) const
    {
        const qint64 step = m_ticks.size() > 1 ? m_ticks.first().secsTo(m_ticks.at(1)) : 1;
        return tick.toString(step < 60 ? "HH:mm:ss" : step < 43'200 ? "HH:mm" : "MM-dd");
    }

private:
    const Timeline &m_timeline;
    qreal m_left;
    qreal m_width;
    QList<QDateTime> m_ticks;
};

class AxisHeader : public QHeaderView
{
public:
    explicit AxisHeader(const Timeline &timeline) : QHeaderView(Qt::Horizontal), m_timeline(timeline) {}

protected:
    void paintSection(QPainter *painter, const QRect &cell, int column) const override
    {
        painter->save();
        QHeaderView::paintSection(painter, cell, column);
        painter->restore();
        if (column != barsColumn)
            return;
        const Axis axis(m_timeline, cell, fontMetrics());
        painter->setPen(secondaryTextColor(palette()));
        for (const QDateTime &tick : axis.ticks()) {
            const QString text = axis.caption(tick);
            const qreal width = fontMetrics().horizontalAdvance(text) + 2;
            const qreal left =
                std::min(std::max<qreal>(axis.place(tick) - width / 2, cell.left()), cell.right() - width);
            painter->drawText(QRectF(left, cell.top(), width, cell.height()), Qt::AlignCenter, text);
        }
    }

private:
    const Timeline &m_timeline;
};

class BarsDelegate : public QStyledItemDelegate
{
public:
    BarsDelegate(const Timeline &timeline, QObject *parent) : QStyledItemDelegate(parent), m_timeline(timeline) {}

    void paint(QPainter *painter, const QStyleOptionViewItem &option, const QModelIndex &index) const override
    {
        QStyledItemDelegate::paint(painter, option, index);
        const QRect &cell = option.rect;
        const Axis axis(m_timeline, cell, option.fontMetrics);
        const auto rule = [&](const QDateTime &time, const QColor &color) {
            painter->fillRect(qRound(axis.place(time)), cell.top(), 1, cell.height(), color);
        };
        for (const QDateTime &tick : axis.ticks())
            rule(tick, lineColor(option.palette));
        if (m_timeline.now.isValid())
            rule(m_timeline.now, toneColor(Tone::Busy, option.palette));
        for (const Timeline::Bar &bar : m_timeline.bars.value(index.row())) {
            const qreal left = axis.place(bar.from);
            const QRectF box(left, cell.center().y() - 4, std::max(5.0, axis.place(bar.to) - left), 10);
            paintShares(*painter, box, {{bar.tone, 1}}, option.palette);
        }
    }

private:
    const Timeline &m_timeline;
};

} // namespace

TimelineView::TimelineView() : TextTable("waves", tr("Waves"), {tr("Wave"), tr("Hosts"), QString()})
{
    setHeader(new AxisHeader(m_timeline));
    header()->setAccessibleName(tr("Timeline"));
    header()->setDefaultAlignment(Qt::AlignLeft | Qt::AlignVCenter);
    header()->setStretchLastSection(true);
    // Wide enough for most counts, so that the axis stays where it is.
    header()->setMinimumSectionSize(fontMetrics().horizontalAdvance('0') * 24);
    setFrameShape(NoFrame);
    setItemDelegateForColumn(barsColumn, new BarsDelegate(m_timeline, this));
    setPlaceholder(tr("No change is in view. Plan an upgrade, or choose an earlier change."));
}

void TimelineView::setTimeline(const Timeline &timeline)
{
    const int before = std::exchange(m_timeline, timeline).currentRow;
    setRows(timeline.rows);
    if (before != timeline.currentRow && timeline.currentRow >= 0)
        scrollTo(model()->index(timeline.currentRow, 0), PositionAtCenter);
    viewport()->update();
    header()->viewport()->update();
}

} // namespace saltlift
