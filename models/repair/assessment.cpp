#include "models/repair/assessment.h"

#include "models/findings/diagnose.h"
#include "models/fleet/wanted_version.h"
#include "models/repair/repair_rules.h"

namespace saltlift {

void assess(Fleet &fleet, const QString &name)
{
    fleet.link(name);
    HostRecord &record = fleet.recordNamed(name);
    record.findings = diagnose(record, fleet);
    record.repair = chooseRepair(record, fleet, {});
    record.offers = offers(record, fleet);
    // Nearly all minions have the same offer, so a record shares the memory of the one before it.
    if (&record != fleet.records().constData() && (&record - 1)->offers == record.offers)
        record.offers = (&record - 1)->offers;
    record.behind = isBehind(record, fleet);
}

} // namespace saltlift
