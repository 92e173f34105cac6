// Making plans of every kind.

#include "app/rollout/engine_private.h"
#include "app/rollout/planning.h"
#include "app/rollout/requests.h"
#include "models/json/plan_json.h"
#include "models/plan/follow_ups.h"
#include "models/plan/option_names.h"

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
    request.now = environment.clock.now();
    for (const Stage stage : {Stage::Masters, Stage::Syndics, Stage::Minions})
        request.durations.insert(stage, environment.store.durations(request.kind, stage));
    return request;
}

Task<Result<Plan>> Engine::Private::plan(Fleet fleet, Result<PlanRequest> request)
{
    if (const auto error = request ? validate(request->options) : request.error())
        co_return *error;
    const auto failures = environment.store.openFailures();
    if (!failures)
        co_return failures.error();
    request->failures = *failures;
    Scanner scanner(environment, std::move(fleet));
    known.follow(scanner);
    const PlanRequest whole = completed(*request);
    co_return co_await scanAndPlan(environment, scanner, whole);
}

Task<Result<Plan>> Engine::Private::planRepairAgain(PlanRequest request)
{
    co_await known.scan(request.names, false);
    co_return engine.planRepair(request.names, request.choices, request.options);
}

void Engine::plan(RunKind kind, const QStringList &names, const PlanOptions &options, const Done<Plan> &done)
{
    const PlanRequest request{.kind = kind, .names = d->known.chosen(names), .options = options};
    d->deliver(d->plan(d->known.fleet(), withKnownNames(request, d->known.fleet(), {})), done);
}

void Engine::recheck(const Plan &saved, RunKind kind, const Done<Plan> &done, const QString &overrideReason)
{
    if (saved.traits().fixesFindings)
        return d->fail(
            {"bad-plan", tr("A repair is chosen from the hosts' state at the time, and cannot be saved for later.")},
            done);
    PlanRequest request = requestAgain(saved, saved.traits().goesBack ? saved.kind : kind);
    if (!overrideReason.isEmpty())
        request.options.overrideReason = overrideReason;
    d->deliver<Plan>(d->plan(d->known.fleetAround(saved), request), [saved, done](Result<Plan> plan) {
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
        return d->fail(stored.error(), done);
    const Fleet fleet = d->known.fleetAround(stored->plan);
    const auto request = withKnownNames(requestRetry(RunState(*stored), options), fleet, stored->plan.options);
    if (request && traitsOf(request->kind).fixesFindings)
        return d->deliver(d->planRepairAgain(*request), done);
    d->deliver<Plan>(d->plan(fleet, request), [done](const Result<Plan> &plan) {
        const auto error = plan ? checkTimeIsLeft(*plan) : std::nullopt;
        done(error ? *error : plan);
    });
}

void Engine::planRollback(const QString &run, const QStringList &names, const PlanOptions &options,
                          const Done<Plan> &done)
{
    const auto stored = runToRollBack(run);
    if (!stored)
        return d->fail(stored.error(), done);
    const Fleet fleet = d->known.fleetAround(stored->plan);
    const auto request = requestRollback(RunState(*stored), names, options);
    d->deliver(d->plan(fleet, withKnownNames(request, fleet, rollbackOptions(stored->plan))), done);
}

Plan Engine::planRepair(const QStringList &names, const QList<Choice> &choices, const PlanOptions &options)
{
    return makeRepairPlan(
        d->known.fleet(),
        d->completed(
            {.kind = RunKind::Repair, .names = d->known.known(names), .options = options, .choices = choices}));
}

} // namespace saltlift
