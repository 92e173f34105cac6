#pragma once

#include "models/fleet/fleet.h"
#include "models/job/local_packages.h"
#include "models/plan/inputs/open_failure.h"
#include "models/plan/inputs/preflight_results.h"
#include "models/plan/overrides.h"

namespace saltlift {

struct PlanRequest {
    RunKind kind = RunKind::Upgrade;
    QStringList names;
    PlanOptions options;
    QList<Choice> choices;                     ///< For a repair.
    QHash<QString, Version> versions;          ///< Fixed by a saved plan, or by the run to retry or roll back.
    QHash<QString, QList<PinEdit>> pinsToUndo; ///< For a roll back.
    QMap<Stage, QList<Seconds>> durations;     ///< Of hosts in earlier runs.
    OpenFailures failures;
    LocalFiles wheels;                 ///< Those in the options' folder.
    std::optional<steps::TakeFix> fix; ///< For a rehearsal with a fix.
    LocalPackages localPackages;       ///< The packages in the options' folder.
    QString parentRun;
    QString fleet;
    std::optional<AcceptedBlocks> shown; ///< The blocks shown by the earlier plan whose override is used again.
    bool isFromFile = false;             ///< Its commands do not run before the operator has seen them.
    bool isRetry = false;
    QString author;
    QDateTime now;
};

/// With empty preflight results, this gives a draft from which preflightCallsFor() tells what to ask the hosts.
Plan makePlan(const Fleet &fleet, const PlanRequest &request, const PreflightResults &preflightResults);

/// What differs between a saved plan and the same plan made now, one sentence each.
Messages changesBetween(const Plan &saved, const Plan &now);

} // namespace saltlift
