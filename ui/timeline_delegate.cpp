#include "ui/timeline_delegate.h"

#include "models/run/labels.h"
#include "models/views/run_rows.h"
#include "ui/theme.h"

#include <QPainter>

namespace saltlift {

void TimelineDelegate::paint(QPainter *painter, const QStyleOptionViewItem &option, const QModelIndex &index) const
{
    QStyledItemDelegate::paint(painter, option, index);
    const RunState *run = m_model.run();
    if (!run || index.row() >= run->waves().size())
        return;
    const int figures = option.fontMetrics.horizontalAdvance(label(Seconds(3599))) + 12;
    const QRectF track(option.rect.left() + 4, option.rect.center().y() - 3, option.rect.width() - figures - 4, 8);
    painter->save();
    painter->setRenderHint(QPainter::Antialiasing);
    painter->setPen(Qt::NoPen);
    painter->setBrush(blend(option.palette.color(QPalette::Base), option.palette.color(QPalette::Text), 0.08F));
    painter->drawRoundedRect(track, 4, 4);

    if (const WaveRun &wave = run->waves().at(index.row()); wave.opened.isValid()) {
        // A run may have waited hours for its window, so the axis begins with the first wave.
        const QDateTime first = run->waves().first().opened;
        const QDateTime begin = first.isValid() && first <= wave.opened ? first : run->started();
        const QDateTime end = run->isFinished() ? run->finished() : QDateTime::currentDateTime();
        const QDateTime closed = wave.closed.isValid() ? wave.closed : end;
        const QDateTime horizon = run->isFinished() ? end : end.addSecs(timeToGo(*run).count());
        const qreal scale = track.width() / static_cast<qreal>(std::max<qint64>(1, begin.msecsTo(horizon)));
        const QRectF bar(track.left() + scale * static_cast<qreal>(begin.msecsTo(wave.opened)), track.top(),
                         std::max(4.0, scale * static_cast<qreal>(wave.opened.msecsTo(closed))), track.height());
        // A host that failed after its proof is red from when that was seen, and not for all of its wave.
        const QList<QDateTime> later = run->laterFailures(index.row());
        const auto tone = static_cast<Tone>(index.siblingAtColumn(0).data(ToneRole).toInt());
        painter->setBrush(
            toneColor(tone == Tone::Error && later.size() == wave.failed ? Tone::Good : tone, option.palette));
        painter->drawRoundedRect(bar & track, 4, 4);
        if (!later.isEmpty()) {
            const qreal left = track.left() + scale * static_cast<qreal>(begin.msecsTo(later.first()));
            painter->setBrush(toneColor(Tone::Error, option.palette));
            painter->drawRoundedRect(
                QRectF(QPointF(std::min(left, track.right() - 8), track.top()), track.bottomRight()), 4, 4);
        }
        painter->setPen(quietColor(option.palette));
        painter->drawText(option.rect.adjusted(0, 0, -6, 0), Qt::AlignRight | Qt::AlignVCenter,
                          label(Seconds(wave.opened.secsTo(closed))));
    }
    painter->restore();
}

} // namespace saltlift
