#pragma once

#include "app/engine/environment.h"
#include "app/engine/scan/known_fleet.h"
#include "models/change/workflow.h"
#include "models/plan/inputs/plan_inputs.h"

namespace saltlift {

/// Makes the plans of one change. It scans and runs preflight, which changes nothing on the hosts.
class ChangePlanner
{
public:
    using Progress = std::function<void(const PlanProgress &)>;

    ChangePlanner(Environment &environment, KnownFleet &known, Progress progress)
        : m_environment(environment), m_known(known), m_progress(std::move(progress))
    {}

    Task<Result<Plan>> plan(ChangeRequest request);
    /// Plans from the hosts' answers for the last plan. Gives nothing if those are not enough.
    std::optional<Result<Plan>> planWithoutAsking(const ChangeRequest &request);
    /// Plans a request that the engine has made itself.
    Task<Result<Plan>> askHostsAndPlan(Fleet fleet, Result<PlanRequest> request);

private:
    Task<Result<Plan>> planNew(const ChangeRequest &request);
    Task<Result<Plan>> planSaved(const Plan &saved, const ChangeRequest &request);
    Task<Result<Plan>> planRetry(const QString &run, const PlanOptions &options);
    Task<Result<Plan>> planRollback(const QStringList &runs, const ChangeRequest &request);
    Plan planRepair(const QStringList &names, const QList<Choice> &choices, const PlanOptions &options);
    PlanRequest completeWithContext(PlanRequest request) const;

    Environment &m_environment;
    KnownFleet &m_known;
    Progress m_progress;
    std::optional<PlanInputs> m_inputs; ///< The inputs of the last plan.
};

} // namespace saltlift
