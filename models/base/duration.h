#pragma once

#include "models/base/message.h"

#include <chrono>

namespace saltlift {

using Seconds = std::chrono::seconds;

/// Such as "1 h 5 min" or "40 s".
Message durationOf(Seconds time);
inline QString label(Seconds time)
{
    return durationOf(time).text();
}

} // namespace saltlift
