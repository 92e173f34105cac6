#pragma once

#include <QString>

#include <chrono>

namespace saltlift {

using Seconds = std::chrono::seconds;

/// Such as "1 h 5 min" or "40 s".
QString label(Seconds time);

} // namespace saltlift
