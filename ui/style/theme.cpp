#include "ui/style/theme.h"

#include "ui/style/flat_style.h"

#include <QApplication>
#include <QFontDatabase>
#include <QPainter>
#include <QPainterPath>

namespace saltlift {

namespace {

QPalette paletteOf(const QColor &window, const QColor &base, const QColor &button, const QColor &text)
{
    QPalette palette(button, window);
    palette.setColor(QPalette::Base, base);
    palette.setColor(QPalette::AlternateBase, blend(base, text, 0.025F));
    palette.setColor(QPalette::ToolTipBase, base);
    palette.setColor(QPalette::PlaceholderText, blend(base, text, 0.64F));
    palette.setColor(QPalette::Highlight, QColor(0x1f66c9));
    palette.setColor(QPalette::HighlightedText, Qt::white);
    for (const auto role : {QPalette::WindowText, QPalette::Text, QPalette::ButtonText, QPalette::ToolTipText}) {
        palette.setColor(role, text);
        palette.setColor(QPalette::Disabled, role, blend(window, text, 0.4F));
    }
    return palette;
}

// On a grid of 16 by 16.
void paintToneMark(QPainter &painter, Tone tone)
{
    switch (tone) {
    case Tone::Error: painter.drawLines(QList<QLineF>{{5.5, 5.5, 10.5, 10.5}, {10.5, 5.5, 5.5, 10.5}}); break;
    case Tone::Unknown:
        painter.drawArc(QRectF(5.7, 4, 4.6, 4.4), 170 * 16, -260 * 16);
        painter.drawPoint(QPointF(8, 11.8));
        break;
    case Tone::Warning: painter.drawLines(QList<QLineF>{{8, 6, 8, 9.5}, {8, 12.2, 8, 12.3}}); break;
    case Tone::Busy: painter.drawPolygon(QPolygonF({{6.7, 5.5}, {10.6, 8}, {6.7, 10.5}})); break;
    case Tone::Waiting: painter.drawPolyline(QPolygonF({{8, 4.7}, {8, 8.3}, {10.4, 9.6}})); break;
    case Tone::Skipped: painter.drawLine(QLineF(5, 8, 11, 8)); break;
    case Tone::Upgradable:
        painter.drawLines(QList<QLineF>{{8, 11.3, 8, 4.8}, {5.3, 7.4, 8, 4.7}, {10.7, 7.4, 8, 4.7}});
        break;
    case Tone::Note: painter.drawLines(QList<QLineF>{{8, 7.5, 8, 11.3}, {8, 4.8, 8, 4.9}}); break;
    case Tone::Good: painter.drawPolyline(QPolygonF({{4.8, 8.3}, {7.1, 10.5}, {11.2, 5.8}})); break;
    case Tone::None: break;
    }
}

} // namespace

void applyAppearance(Appearance appearance)
{
    static const bool desktopIsDark = QApplication::palette().color(QPalette::Window).lightness() < 128;
    if (!qobject_cast<FlatStyle *>(QApplication::style()))
        QApplication::setStyle(new FlatStyle);
    const bool dark = appearance == Appearance::System ? desktopIsDark : appearance == Appearance::Dark;
    QApplication::setPalette(dark ? paletteOf(0x22262c, 0x171a1e, 0x2f343c, 0xe6e8eb)
                                  : paletteOf(0xf1f3f6, 0xffffff, 0xffffff, 0x1b2028));
}

QColor lineColor(const QPalette &palette)
{
    return blend(palette.color(QPalette::Window), palette.color(QPalette::WindowText), 0.14F);
}

QColor selectionColor(const QPalette &palette)
{
    const QColor base = palette.color(QPalette::Base);
    return blend(base, palette.color(QPalette::Active, QPalette::Highlight), base.lightness() < 128 ? 0.36F : 0.16F);
}

void paintShares(QPainter &painter, const QRectF &box, const QList<std::pair<Tone, int>> &shares,
                 const QPalette &palette)
{
    // The operator looks for the one failure among thousands, so each share has a minimum width.
    constexpr qreal least = 4;
    qreal total = 0;
    qreal shared = box.width();
    for (const auto &[tone, count] : shares) {
        total += count;
        shared -= count > 0 ? least : 0;
    }
    const QColor empty = blend(palette.color(QPalette::Base), palette.color(QPalette::Text), 0.14F);
    QPainterPath outline;
    outline.addRoundedRect(box, 3, 3);
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.fillPath(outline, empty);
    painter.setClipPath(outline, Qt::IntersectClip);
    qreal left = box.left();
    for (const auto &[tone, count] : shares) {
        const qreal length = count > 0 ? least + shared * count / total : 0;
        // In full colour, hosts that are still to do would look like progress.
        const float strength = tone == Tone::None ? 0 : tone == Tone::Upgradable ? 0.22F : 1;
        painter.fillRect(QRectF(left, box.top(), length, box.height()),
                         blend(empty, toneColor(tone, palette), strength));
        left += length;
    }
    painter.restore();
}

QColor toneColor(Tone tone, const QPalette &palette)
{
    const bool dark = palette.color(QPalette::Base).lightness() < 128;
    switch (tone) {
    case Tone::Error: return dark ? 0xff7b72 : 0xc62828;
    case Tone::Unknown: return dark ? 0xc9a0ff : 0x7b3fb5;
    case Tone::Warning: return dark ? 0xf0b849 : 0xa66200;
    case Tone::Busy:
    case Tone::Upgradable:
    case Tone::Note: return dark ? 0x6cb6ff : 0x1565c0;
    case Tone::Good: return dark ? 0x5fcf80 : 0x1e7d3c;
    default: return secondaryTextColor(palette);
    }
}

QColor blend(const QColor &ground, const QColor &tint, float share)
{
    const auto mix = [share](float from, float to) { return from + (to - from) * share; };
    return QColor::fromRgbF(mix(ground.redF(), tint.redF()), mix(ground.greenF(), tint.greenF()),
                            mix(ground.blueF(), tint.blueF()));
}

QColor secondaryTextColor(const QPalette &palette)
{
    return blend(palette.color(QPalette::Base), palette.color(QPalette::Text), 0.7F);
}

QFont codeFont()
{
    QFont font = QFontDatabase::systemFont(QFontDatabase::FixedFont);
    font.setStyleHint(QFont::Monospace);
    font.setPointSizeF(QApplication::font().pointSizeF() * 0.95);
    return font;
}

void paintTone(QPainter &painter, const QRectF &box, Tone tone, const QPalette &palette)
{
    if (tone == Tone::None)
        return;
    const QColor color = toneColor(tone, palette);
    const QColor ground = palette.color(QPalette::Base);
    const bool solid = tone <= Tone::Busy || tone == Tone::Good;
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.translate(box.topLeft());
    painter.scale(box.width() / 16, box.height() / 16);
    painter.setPen(QPen(color, 1.3, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.setBrush(solid ? color : ground);
    if (tone == Tone::Warning)
        painter.drawPolygon(QPolygonF({{8, 1.5}, {15, 14.3}, {1, 14.3}}));
    else
        painter.drawEllipse(QRectF(1.2, 1.2, 13.6, 13.6));
    painter.setPen(QPen(solid ? ground : color, 1.7, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.setBrush(ground);
    paintToneMark(painter, tone);
    painter.restore();
}

} // namespace saltlift
