#pragma once

#include "models/options/plan_options.h"

#include <QTimeZone>

namespace saltlift {

/// "90", "90s", "5m", "2h", "30d" or "1h30m".
std::optional<Seconds> parseDuration(const QString &text);

/// ISO 8601, in `zone` unless it has an offset; "22:00" for the first such time after `after`; or "+2h" after it.
std::optional<QDateTime> parseMoment(const QString &text, const QTimeZone &zone, const QDateTime &after);

} // namespace saltlift
