#include "ui/change/spread_bar.h"

#include "models/views/wording.h"
#include "ui/style/theme.h"

#include <QPainter>

namespace saltlift {

SpreadBar::SpreadBar()
{
    setObjectName("spread");
    setAccessibleName(tr("Spread of versions"));
    setFixedHeight(fontMetrics().height() + 10);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
}

QString SpreadBar::caption(const ReleaseShare &share) const
{
    const QString noRelease = share.broken ? tr("broken") : tr("version unknown");
    return tr("%1 × %2").arg(locale().toString(share.hosts), share.release.isEmpty() ? noRelease : share.release);
}

void SpreadBar::setSpread(const QList<ReleaseShare> &spread)
{
    if (std::exchange(m_spread, spread) == spread)
        return;
    QStringList captions;
    for (const ReleaseShare &share : spread)
        captions << caption(share);
    setToolTip(plainToolTip(captions.join('\n')));
    setAccessibleDescription(captions.join(", "));
    update();
}

void SpreadBar::paintEvent(QPaintEvent *)
{
    qreal hosts = 0;
    qreal captions = 0;
    const auto captionWidth = [this](const ReleaseShare &share) {
        return fontMetrics().horizontalAdvance(caption(share)) + 16;
    };
    for (const ReleaseShare &share : std::as_const(m_spread)) {
        hosts += share.hosts;
        captions += captionWidth(share);
    }
    // The operator looks for the one old host among thousands, so each segment first gets room for its caption.
    const bool roomForCaptions = captions < width() * 0.75;
    const qreal least = std::min(6.0, width() / (2.0 * static_cast<qreal>(m_spread.size())));
    const qreal shared = width() - (roomForCaptions ? captions : least * static_cast<qreal>(m_spread.size()));

    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    const std::array tones{Tone::Busy, Tone::Skipped};
    qreal left = 0;
    for (qsizetype at = 0; at < m_spread.size(); ++at) {
        const ReleaseShare &share = m_spread.at(at);
        const qreal length = (roomForCaptions ? captionWidth(share) : least) + shared * share.hosts / hosts;
        const QRectF box(left, 0, length - 2, height());
        const Tone noRelease = share.broken ? Tone::Error : Tone::None;
        const QColor tint = toneColor(share.release.isEmpty() ? noRelease : tones.at(at % tones.size()), palette());
        painter.setPen(Qt::NoPen);
        painter.setBrush(blend(palette().color(QPalette::Base), tint, 0.3F));
        painter.drawRoundedRect(box, 4, 4);
        painter.setPen(palette().color(QPalette::Text));
        if (length >= captionWidth(share))
            painter.drawText(box, Qt::AlignCenter, caption(share));
        left += length;
    }
}

} // namespace saltlift
