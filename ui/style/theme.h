#pragma once

#include "models/views/tone.h"

#include <QColor>
#include <QFont>
#include <QPalette>

class QPainter;

namespace saltlift {

enum class Appearance { System, Light, Dark };

void applyAppearance(Appearance appearance);

/// Readable on the palette's background, light or dark.
QColor toneColor(Tone tone, const QPalette &palette);
/// Mixes `tint` into `ground`. `share` is from 0 to 1.
QColor blend(const QColor &ground, const QColor &tint, float share);
/// The colour of less important text.
QColor secondaryTextColor(const QPalette &palette);
QColor lineColor(const QPalette &palette);
/// A selected row is only tinted, so that its marks stay as easy to read as the others'.
QColor selectionColor(const QPalette &palette);
QFont codeFont();

/// A bar that is divided in proportion. Tone::None is what is still to come.
void paintShares(QPainter &painter, const QRectF &box, const QList<std::pair<Tone, int>> &shares,
                 const QPalette &palette);

/// Drawn, so that it is sharp at any density and needs no icon theme.
void paintTone(QPainter &painter, const QRectF &box, Tone tone, const QPalette &palette);

} // namespace saltlift
