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
/// A little of `tint` over `ground`.
QColor blend(const QColor &ground, const QColor &tint, float share);
/// For text of second rank.
QColor quietColor(const QPalette &palette);
QFont codeFont();

/// Drawn, so that it is sharp at any density and needs no icon theme.
void paintTone(QPainter &painter, const QRectF &box, Tone tone, const QPalette &palette);

} // namespace saltlift
