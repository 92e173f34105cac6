#include "ui/hosts/trend_chart.h"

#include "models/views/hosts/overview.h"
#include "models/views/wording.h"
#include "ui/style/theme.h"

#include <QPainter>

namespace saltlift {

TrendChart::TrendChart()
{
    setObjectName("trend");
    setAccessibleName(tr("Over past runs"));
}

void TrendChart::setMilestones(const QList<Milestone> &milestones)
{
    m_milestones.clear();
    std::ranges::unique_copy(milestones, std::back_inserter(m_milestones), {}, &Milestone::hosts);
    QStringList lines;
    for (const Milestone &milestone : std::as_const(m_milestones))
        lines.prepend(shortTime(milestone.time) + ": " + countsOf(milestone.hosts));
    setAccessibleDescription(lines.join(". "));
    setToolTip(plainToolTip(lines.join('\n')));
    update();
}

void TrendChart::paintColumn(QPainter &painter, const QRectF &place, const Milestone &milestone, int most) const
{
    const int line = fontMetrics().height();
    const QRectF room = place.adjusted(place.width() / 5, line + 2, -place.width() / 5, -2 * line - 4);
    const qreal length = room.height() * milestone.hosts.total() / most;
    painter.save();
    painter.translate(room.bottomLeft());
    painter.rotate(-90);
    paintShares(painter, QRectF(0, 0, length, room.width()), sharesOf(milestone.hosts), palette());
    painter.restore();
    painter.setPen(palette().color(QPalette::Text));
    painter.drawText(QRectF(place.left(), room.bottom() - length - line - 2, place.width(), line), Qt::AlignCenter,
                     QString::number(milestone.hosts[Position::AtTarget]));
    painter.setPen(secondaryTextColor(palette()));
    painter.drawText(place, Qt::AlignHCenter | Qt::AlignBottom, milestone.time.toLocalTime().toString("MM-dd\nHH:mm"));
}

void TrendChart::paintEvent(QPaintEvent *)
{
    QPainter painter(this);
    if (m_milestones.isEmpty()) {
        painter.setPen(secondaryTextColor(palette()));
        painter.drawText(rect(), Qt::AlignCenter | Qt::TextWordWrap,
                         tr("After the first run, this shows how the fleet has moved."));
        return;
    }
    const int pitch = fontMetrics().horizontalAdvance("00-00") + 14;
    const QList<Milestone> shown = m_milestones.last(std::clamp<qsizetype>(width() / pitch, 1, m_milestones.size()));
    int most = 1;
    for (const Milestone &milestone : shown)
        most = std::max(most, milestone.hosts.total());
    for (qsizetype at = 0; at < shown.size(); ++at)
        paintColumn(painter, QRectF(static_cast<qreal>(at * pitch), 0, pitch, height()), shown.at(at), most);
}

} // namespace saltlift
