#include "models/rehearsal/rehearsal.h"

#include <algorithm>

namespace saltlift {

Rehearsal Rehearsal::notMade(const Message &why)
{
    const bool literal = why.id().isEmpty();
    return {.causes = {
                {.id = "not-rehearsed", .detail = literal ? why.text() : QString(), .why = literal ? Message() : why}}};
}

RehearsalVerdict Rehearsal::verdict() const
{
    using enum RehearsalVerdict;
    constexpr std::array byEffect{Sound, Sound, Differs, BrokenBefore, Breaks, Unknown, Breaks};
    RehearsalVerdict worst = compared ? Sound : Unknown;
    for (const StateCause &cause : causes)
        worst = std::max(worst, byEffect.at(static_cast<size_t>(cause.effect)));
    return worst;
}

QList<StateCause> Rehearsal::obstacles() const
{
    QList<StateCause> found = causes;
    // Changed pillar is an obstacle too: the master's proof would fail only after it has served that pillar to all.
    found.removeIf(
        [](const StateCause &cause) { return cause.effect < Effect::Unknown && cause.id != u"pillar-differs"; });
    if (found.isEmpty() && !compared)
        return notMade(MESSAGE("no-rehearsal-result", "The host gave no result.")).causes;
    std::ranges::stable_sort(found, std::greater(), &StateCause::effect);
    return found;
}

bool isBetterRepresentative(const Rehearsal &one, const Rehearsal &other)
{
    const auto rank = [](RehearsalVerdict verdict) { return std::pair(verdict != RehearsalVerdict::Unknown, verdict); };
    return rank(one.verdict()) > rank(other.verdict());
}

} // namespace saltlift
