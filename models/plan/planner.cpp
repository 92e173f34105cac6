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
    PlanRequest normalized = withFirstNames(request, fleet);
    // A roll back may take from the repositories what the folder lacks.
    const Fleet supplied = withFolder(fleet, normalized, normalized.kind != RunKind::Rollback);
    switch (normalized.kind) {
    case RunKind::Upgrade: return planUpgrade({supplied, normalized, preflightResults});
    case RunKind::Rollback: return planRollback({supplied, normalized, preflightResults});
    case RunKind::Download: return planDownload({supplied, normalized, preflightResults});
    case RunKind::Rehearsal:
        normalized.options = optionsOfRehearsal(normalized.options);
        return planRehearsal({supplied, normalized, preflightResults});
    case RunKind::Repair: break;
    }
    return planRepair(fleet, normalized);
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
