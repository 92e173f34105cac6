#include "models/base/duration.h"

namespace saltlift {

Message durationOf(Seconds time)
{
    const auto seconds = time.count();
    if (seconds < 60)
        return MESSAGE("seconds", "%1 s").arg(seconds);
    if (seconds < 3600)
        return seconds % 60 ? MESSAGE("minutes-and-seconds", "%1 min %2 s").arg(seconds / 60).arg(seconds % 60)
                            : MESSAGE("minutes", "%1 min").arg(seconds / 60);
    return MESSAGE("hours-and-minutes", "%1 h %2 min").arg(seconds / 3600).arg(seconds % 3600 / 60);
}

} // namespace saltlift
