#include "models/plan/run_kind.h"

namespace saltlift {

const RunTraits &traitsOf(RunKind kind)
{
    static constexpr std::array<RunTraits, enumIds<RunKind>.size()> rows{{
        {.name = QT_TRANSLATE_NOOP("saltlift::Tr", "Upgrade"),
         .command = QT_TRANSLATE_N_NOOP("saltlift::Tr", "&Upgrade %n host(s)"),
         .success = Outcome::Upgraded,
         .changesHosts = true,
         .isRollout = true},
        {.name = QT_TRANSLATE_NOOP("saltlift::Tr", "Repair"),
         .command = QT_TRANSLATE_N_NOOP("saltlift::Tr", "&Repair %n host(s)"),
         .success = Outcome::Repaired,
         .changesHosts = true},
        {.name = QT_TRANSLATE_NOOP("saltlift::Tr", "Download"),
         .command = QT_TRANSLATE_N_NOOP("saltlift::Tr", "&Download on %n host(s)"),
         .success = Outcome::Downloaded},
        {.name = QT_TRANSLATE_NOOP("saltlift::Tr", "Roll back"),
         .command = QT_TRANSLATE_N_NOOP("saltlift::Tr", "&Roll %n host(s) back"),
         .success = Outcome::RolledBack,
         .changesHosts = true,
         .isRollout = true},
        {.name = QT_TRANSLATE_NOOP("saltlift::Tr", "Rehearsal"),
         .command = QT_TRANSLATE_N_NOOP("saltlift::Tr", "&Rehearse on %n host(s)"),
         .success = Outcome::Rehearsed},
    }};
    return rows.at(static_cast<size_t>(kind));
}

} // namespace saltlift
