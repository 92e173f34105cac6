// Making plans of every kind.

#include "app/rollout/engine_private.h"
#include "app/rollout/planning.h"
#include "app/rollout/requests.h"
#include "models/follow_ups.h"
#include "models/option_names.h"
#include "models/plan_json.h"

namespace saltlift {

namespace {

Result<PlanRequest> withKnownNames(const Result<PlanRequest> &request, const Fleet &fleet, const PlanOptions &inherited)
{
    const auto error = request ? checkNames(*request, fleet, inherited) : std::nullopt;
    return error ? *error : request;
}

} // namespace

PlanRequest Engine::Private::completed(PlanRequest request) const
{
    request.author = operatorName();
    request.now = QDateTime::currentDateTimeUtc();
    for (const Stage stage : {Stage::Masters, Stage::Syndics, Stage::Minions})
        request.durations.insert(stage, store.durations(request.kind, stage));
    return request;
}

void Engine::Private::plan(const Fleet &fleet, Result<PlanRequest> request, const Done<Plan> &done)
{
    if (const auto error = request ? validate(request->options) : request.error())
        return later<Plan>(done, *error);
    const auto failures = store.openFailures();
    if (!failures)
        return later<Plan>(done, failures.error());
    request->failures = *failures;
    auto *planning = new Planning(transport, fleet, completed(*request), &engine);
    known.follow(planning->scanner());
    QTimer::singleShot(0, planning, [planning, done] { planning->make(done); });
}

void Engine::plan(RunKind kind, const QStringList &names, const PlanOptions &options, const Done<Plan> &done)
{
    const PlanRequest request{.kind = kind, .names = d->known.chosen(names), .options = options};
    d->plan(d->known.fleet(), withKnownNames(request, d->known.fleet(), {}), done);
}

void Engine::recheck(const Plan &saved, RunKind kind, const Done<Plan> &done, const QString &overrideReason)
{
    if (saved.kind == RunKind::Repair)
        return d->later<Plan>(
            done, Error{"bad-plan",
                        tr("A repair is chosen from the hosts' state at the time, and cannot be saved for later.")});
    const RunKind wanted = saved.kind == RunKind::Rollback ? saved.kind : kind;
    PlanRequest request = requestAgain(saved, wanted);
    if (!overrideReason.isEmpty())
        request.options.overrideReason = overrideReason;
    d->plan(d->known.fleetAround(saved), request, [saved, done](Result<Plan> plan) {
        if (plan) {
            plan->approvedDigest = digest(saved);
            plan->changes = changesBetween(saved, *plan);
        }
        done(plan);
    });
}

void Engine::planRetry(const QString &run, const PlanOptions &options, const Done<Plan> &done)
{
    const auto stored = runToRetry(run);
    if (!stored)
        return d->later<Plan>(done, stored.error());
    const Fleet fleet = d->known.fleetAround(stored->plan);
    const auto request = withKnownNames(requestRetry(RunState(*stored), options), fleet, stored->plan.options);
    if (request && request->kind == RunKind::Repair)
        return scan(request->names, false,
                    [=, this] { done(planRepair(request->names, request->choices, request->options)); });
    d->plan(fleet, request, [done](const Result<Plan> &plan) {
        const auto error = plan ? checkTimeIsLeft(*plan) : std::nullopt;
        done(error ? *error : plan);
    });
}

void Engine::planRollback(const QString &run, const QStringList &names, const PlanOptions &options,
                          const Done<Plan> &done)
{
    const auto stored = runToRollBack(run);
    if (!stored)
        return d->later<Plan>(done, stored.error());
    const Fleet fleet = d->known.fleetAround(stored->plan);
    d->plan(fleet,
            withKnownNames(requestRollback(RunState(*stored), names, options), fleet, rollbackOptions(stored->plan)),
            done);
}

Plan Engine::planRepair(const QStringList &names, const QList<Choice> &choices, const PlanOptions &options)
{
    return makeRepairPlan(
        d->known.fleet(),
        d->completed(
            {.kind = RunKind::Repair, .names = d->known.known(names), .options = options, .choices = choices}));
}

} // namespace saltlift
