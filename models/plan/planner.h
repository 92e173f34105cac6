#pragma once

#include "models/fleet/fleet.h"
#include "models/job/local_packages.h"
#include "models/plan/checks/overrides.h"
#include "models/plan/inputs/open_failure.h"
#include "models/plan/inputs/preflight_results.h"

namespace saltlift {

struct PlanRequest {
    RunKind kind = RunKind::Upgrade;
    QStringList names;
    PlanOptions options;
    QList<Choice> choices;            ///< For a repair.
    QHash<QString, Version> versions; ///< Already settled, by a saved plan or by the run to retry or roll back.
    QHash<QString, QList<PinEdit>> pinsToUndo; ///< For a roll back.
    QMap<Stage, QList<Seconds>> durations;     ///< Of hosts in earlier runs.
    OpenFailures failures;
    QStringList wheels;          ///< Those in the options' folder, as "sha256:name".
    QStringList fix;             ///< For a rehearsal with a fix: the arguments of Verb::TakeFix.
    LocalPackages localPackages; ///< The packages in the options' folder.
    QString parentRun;
    QString fleet;
    std::optional<AcceptedBlocks> shown; ///< By the earlier plan whose override this one has taken over.
    bool isFromFile = false;             ///< Its commands do not run before the operator has seen them.
    bool isRetry = false;
    QString author;
    QDateTime now;
};

/// Any kind but a repair. With no trials yet, it is the draft that says which to make.
Plan makePlan(const Fleet &fleet, const PlanRequest &request, const PreflightResults &preflightResults);

/// Masters first, then one host of each cause, then the rest of each cause if that one was fixed.
Plan makeRepairPlan(const Fleet &fleet, const PlanRequest &request);

/// What differs between a saved plan and the same plan made now, one sentence each.
QStringList changesBetween(const Plan &saved, const Plan &now);

} // namespace saltlift
