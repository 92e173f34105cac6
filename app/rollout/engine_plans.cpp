// Making plans of every kind.

#include "app/rollout/engine_private.h"
#include "app/rollout/planning.h"
#include "app/rollout/requests.h"
#include "models/follow_ups.h"
#include "models/plan_json.h"

namespace saltlift {

PlanRequest Engine::Private::completed(PlanRequest request) const
{
    request.author = operatorName();
    request.now = QDateTime::currentDateTimeUtc();
    for (const Stage stage : {Stage::Masters, Stage::Syndics, Stage::Minions})
        request.durations.insert(stage, store.durations(request.kind, stage));
    return request;
}

void Engine::Private::plan(const Fleet &fleet, const Result<PlanRequest> &request, const Done<Plan> &done)
{
    if (const auto error = request ? validate(request->options) : request.error())
        return later<Plan>(done, *error);
    auto *planning = new Planning(transport, fleet, completed(*request), &engine);
    known.follow(planning->scanner());
    QTimer::singleShot(0, planning, [planning, done] { planning->make(done); });
}

void Engine::plan(RunKind kind, const QStringList &names, const PlanOptions &options, const Done<Plan> &done)
{
    d->plan(d->known.fleet(), PlanRequest{.kind = kind, .names = d->known.chosen(names), .options = options}, done);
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

void Engine::planRetry(const QString &run, const Done<Plan> &done)
{
    const auto stored = d->store.run(run);
    if (!stored)
        return d->later<Plan>(done, stored.error());
    const auto request = requestRetry(RunState(*stored));
    if (!request || request->kind != RunKind::Repair)
        return d->plan(d->known.fleetAround(stored->plan), request, done);
    scan(request->names, false, [=, this] { done(planRepair(request->names, request->choices, request->options)); });
}

void Engine::planRollback(const QString &run, const QStringList &names, const PlanOptions &options,
                          const Done<Plan> &done)
{
    const auto stored = runToRollBack(run);
    if (!stored)
        return d->later<Plan>(done, stored.error());
    d->plan(d->known.fleetAround(stored->plan), requestRollback(RunState(*stored), names, options), done);
}

Plan Engine::planRepair(const QStringList &names, const QList<Choice> &choices, const PlanOptions &options)
{
    return makeRepairPlan(
        d->known.fleet(),
        d->completed(
            {.kind = RunKind::Repair, .names = d->known.known(names), .options = options, .choices = choices}));
}

} // namespace saltlift
