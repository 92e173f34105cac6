#include "models/rehearsal/rehearsal.h"

#include "models/base/tr.h"

#include <algorithm>

namespace saltlift {

Forecast Rehearsal::forecast() const
{
    using enum Forecast;
    constexpr std::array byEffect{Sound, Sound, Differs, BrokenBefore, Breaks, Unknown, Breaks};
    Forecast worst = compared ? Sound : Unknown;
    for (const StateCause &cause : causes)
        worst = std::max(worst, byEffect.at(static_cast<size_t>(cause.effect)));
    return worst;
}

QList<StateCause> Rehearsal::obstacles() const
{
    QList<StateCause> found;
    for (const StateCause &cause : causes) {
        // A master that serves other pillar afterwards fails its proof, by when it has served that to all.
        if (cause.effect >= Effect::Unknown || cause.id == u"pillar-differs")
            found << cause;
    }
    if (found.isEmpty() && !compared)
        return notMade(Tr::tr("The host gave no result.")).causes;
    std::ranges::stable_sort(found, std::greater(), &StateCause::effect);
    return found;
}

bool standsInBetter(const Rehearsal &one, const Rehearsal &other)
{
    const auto rank = [](Forecast forecast) { return std::pair(forecast != Forecast::Unknown, forecast); };
    return rank(one.forecast()) > rank(other.forecast());
}

} // namespace saltlift
