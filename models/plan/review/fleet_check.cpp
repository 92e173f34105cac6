#include "models/plan/review/fleet_check.h"

#include "models/plan/checks/target_version.h"

namespace saltlift {

QList<Objection> fleetCheckFailures(const HostRecord &record, const Fleet &fleet, const PlanOptions &options)
{
    QList<Objection> objections;
    if (const Facts *facts = record.facts(); facts && facts->core()) {
        const auto target = targetVersion(*facts, options, defaultRelease(record, fleet));
        if (!facts->foreign && (!target || std::is_gt(target->compare(facts->installed(), facts->order()))))
            objections << Objection::UpdatePending;
        // SUSE's version number never changes, so it cannot be compared with the master's.
        const auto master = oldestMasterRelease(record, fleet);
        if (master && facts->family() != Family::Suse && facts->installed().release() != master)
            objections << Objection::Skew;
    }
    if (record.isFlagged() || !record.facts() || record.isUnanswered())
        objections << Objection::Fault;
    return objections;
}

} // namespace saltlift
