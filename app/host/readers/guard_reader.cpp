#include "app/host/readers/guard_reader.h"

namespace saltlift {

std::optional<GuardRecord> guardIn(const Lines &lines)
{
    const Line *line = findLine(lines, QLatin1String("guard"));
    const auto state = line ? fromId<GuardState>(line->at(1)) : std::nullopt;
    if (!state)
        return std::nullopt;
    return GuardRecord{.job = line->at(0),
                       .state = *state,
                       .from = Version(line->at(2)),
                       .to = Version(line->at(3)),
                       .since = line->number(4),
                       .finishedInstall = line->number(5) > 0,
                       .cause = fromId<GuardCause>(line->at(6)).value_or(GuardCause::None),
                       .unit = line->at(7),
                       .log = textsOf(lines, QLatin1String("guard-cause"))};
}

} // namespace saltlift
