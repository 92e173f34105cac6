#include "models/plan/planner.h"

#include "models/options/option_writer.h"
#include "models/plan/kinds/kinds.h"
#include "models/plan/plan_outline.h"

namespace saltlift {

namespace {

// The fleet as if its repositories offered the packages of the operator's folder.
Fleet withFolder(const Fleet &fleet, const PlanRequest &request, bool onlyThose)
{
    Fleet supplied = fleet;
    for (const HostRecord &record : request.options.packages.isEmpty() ? HostRecords() : fleet.records()) {
        if (!record.facts())
            continue;
        ScanResult seen = record.seen;
        seen.facts = std::make_shared<const Facts>(withLocalPackages(*seen.facts, request.localPackages, onlyThose));
        supplied.recordScan(record.host.name, seen);
    }
    return supplied;
}

} // namespace

Plan makePlan(const Fleet &fleet, const PlanRequest &request, const PreflightResults &preflightResults)
{
    PlanRequest plain = withFirstNames(request, fleet);
    // A roll back may take from the repositories what the folder lacks.
    const Fleet supplied = withFolder(fleet, plain, plain.kind != RunKind::Rollback);
    switch (plain.kind) {
    case RunKind::Upgrade: return planUpgrade({supplied, plain, preflightResults});
    case RunKind::Rollback: return planRollback({supplied, plain, preflightResults});
    case RunKind::Download: return planDownload({supplied, plain, preflightResults});
    case RunKind::Rehearsal:
        plain.options = optionsOfRehearsal(plain.options);
        return planRehearsal({supplied, plain, preflightResults});
    case RunKind::Repair: break;
    }
    return planRepair(fleet, plain);
}

Checks preflight(RunKind kind, const PreflightInput &input)
{
    switch (kind) {
    case RunKind::Upgrade: return upgradeChecks(input);
    case RunKind::Rollback: return rollbackChecks(input);
    case RunKind::Download: return downloadChecks(input);
    case RunKind::Rehearsal: return rehearsalChecks(input);
    case RunKind::Repair: break;
    }
    return {};
}

} // namespace saltlift
