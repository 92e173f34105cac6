#include "models/base/duration.h"

#include "models/base/tr.h"

namespace saltlift {

QString label(Seconds time)
{
    const auto seconds = time.count();
    if (seconds < 60)
        return Tr::tr("%1 s").arg(seconds);
    if (seconds < 3600)
        return seconds % 60 ? Tr::tr("%1 min %2 s").arg(seconds / 60).arg(seconds % 60)
                            : Tr::tr("%1 min").arg(seconds / 60);
    return Tr::tr("%1 h %2 min").arg(seconds / 3600).arg(seconds % 3600 / 60);
}

} // namespace saltlift
