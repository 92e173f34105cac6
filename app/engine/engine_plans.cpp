// Making plans of every kind.

#include "app/engine/engine_private.h"
#include "app/engine/plan/gather_inputs.h"
#include "app/engine/run_lookup.h"
#include "app/host/delivery.h"
#include "app/packages/package_folder.h"
#include "models/change/change.h"
#include "models/change/follow_ups.h"
#include "models/json/plan_json.h"
#include "models/plan/checks/option_names.h"
#include "models/plan/kinds/rehearsal_plan.h"
#include "models/plan/waves/named_waves.h"

#include <QDir>

namespace saltlift {

namespace {

Result<PlanRequest> withKnownNames(const Result<PlanRequest> &request, const Fleet &fleet, const PlanOptions &inherited)
{
    const auto error = request ? checkNames(*request, fleet, inherited) : std::nullopt;
    return error ? *error : request;
}

// Versions are settled beforehand for a saved plan, a retry and a roll back, whose fleet may be only their own hosts.
Result<Plan> checked(Plan plan, const PlanInputs &inputs)
{
    std::optional<Error> error;
    if (inputs.request.versions.isEmpty() && inputs.request.parentRun.isEmpty())
        error = checkNamedWaves(plan.options.namedWaves, inputs.fleet);
    else if (inputs.request.isRetry)
        error = checkTimeIsLeft(plan);
    return error ? *error : Result<Plan>(std::move(plan));
}

void joinFailedChange(Plan &repair, Store &store)
{
    for (const PlannedHost &planned : std::as_const(repair.hosts)) {
        const auto history = planned.intent == Intent::Change ? store.history(planned.host.name) : Error();
        if (!history || history->isEmpty() || !isFailure(history->first().result.outcome))
            continue;
        const auto runs = store.runs();
        const QString ticket = runs ? ticketOf(changeWith(*runs, history->first().run)) : QString();
        return follow(repair, history->first().run, ticket);
    }
}

} // namespace

PlanRequest Engine::Private::completed(PlanRequest request) const
{
    request.author = operatorName();
    if (!known.name().title.isEmpty())
        request.fleet = known.name().title;
    request.now = environment.clock.now();
    for (const Stage stage : {Stage::Masters, Stage::Syndics, Stage::Minions})
        request.durations.insert(stage, environment.store.durations(request.kind, stage));
    return request;
}

Task<Result<Plan>> Engine::Private::plan(Fleet fleet, Result<PlanRequest> request)
{
    const int number = ++plansAsked;
    inputs.reset();
    if (const auto error = request ? validate(request->options) : request.error())
        co_return *error;
    const auto failures = environment.store.openFailures();
    if (!failures)
        co_return failures.error();
    request->failures = *failures;
    if (QString &folder = request->options.wheels; !folder.isEmpty()) {
        folder = QDir(folder).absolutePath();
        const auto wheels = listFiles(folder, "*.whl");
        if (!wheels)
            co_return wheels.error();
        request->wheels = *wheels;
    }
    if (QString &folder = request->options.packages; !folder.isEmpty()) {
        folder = QDir(folder).absolutePath();
        const auto localPackages = readPackageFolder(folder);
        if (!localPackages)
            co_return localPackages.error();
        request->localPackages = *localPackages;
    }
    const auto rehearsals =
        environment.store.rehearsalsSince(environment.clock.now().addSecs(-Seconds(rehearsalLifetime).count()));
    if (!rehearsals)
        co_return rehearsals.error();
    Scanner scanner(environment, std::move(fleet));
    known.follow(scanner);
    const PlanRequest whole = completed(*request);
    const auto progress = [this](const PlanProgress &now) { emit engine.planProgressed(now); };
    PlanInputs made = co_await gatherPlanInputs(environment, scanner, whole, progress);
    made.preflightResults.rehearsals = *rehearsals;
    if (number == plansAsked)
        inputs = made;
    co_return checked(makePlan(made.fleet, made.request, made.preflightResults), made);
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

void Engine::recheck(const Plan &saved, RunKind kind, const Done<Plan> &done, const PlanOptions &newOverride)
{
    if (saved.traits().fixesFindings)
        return d->fail(
            {"bad-plan", tr("A repair is chosen from the hosts' state at the time, and cannot be saved for later.")},
            done);
    PlanRequest request = requestAgain(saved, saved.traits().goesBack ? saved.kind : kind);
    request.isFromFile = true;
    if (!newOverride.overrideReason.isEmpty()) {
        request.options.overrideReason = newOverride.overrideReason;
        request.options.accept = newOverride.accept;
        request.shown.reset();
    }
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
    d->deliver(d->plan(fleet, request), done);
}

void Engine::planRollback(const QStringList &runs, const QStringList &names, const PlanOptions &options,
                          const Done<Plan> &done)
{
    QList<RunState> upgrades;
    for (const QString &id : runs) {
        const auto stored = runToRollBack(id);
        if (!stored)
            return d->fail(stored.error(), done);
        upgrades.emplaceBack(*stored);
    }
    Fleet fleet = d->known.fleetAround(upgrades.first().plan());
    for (const RunState &later : upgrades.mid(1)) {
        for (const Host &host : hostsOf(later.plan()))
            fleet.add(host);
    }
    const auto request = requestRollback(upgrades, names, options);
    d->deliver(d->plan(fleet, withKnownNames(request, fleet, rollbackOptions(upgrades.last().plan()))), done);
}

std::optional<Result<Plan>> Engine::planAgain(RunKind kind, const QStringList &names, const PlanOptions &options)
{
    if (!d->inputs)
        return std::nullopt;
    PlanRequest request = d->inputs->request;
    request.kind = kind;
    if (options.overrideReason != request.options.overrideReason || options.accept != request.options.accept)
        request.shown.reset();
    request.options = options;
    for (QString *folder : {&request.options.wheels, &request.options.packages}) {
        if (!folder->isEmpty())
            *folder = QDir(*folder).absolutePath();
    }
    request.now = d->environment.clock.now();
    if (request.parentRun.isEmpty())
        request.names = d->known.chosen(names);
    if (const auto error = checkNames(request, d->inputs->fleet, d->inputs->request.options))
        return *error;
    if (const auto error = validate(options))
        return *error;
    auto plan = d->inputs->planAgain(request);
    return plan ? std::optional(checked(std::move(*plan), *d->inputs)) : std::nullopt;
}

Plan Engine::planRepair(const QStringList &names, const QList<Choice> &choices, const PlanOptions &options)
{
    Plan plan = makeRepairPlan(
        d->known.fleet(),
        d->completed(
            {.kind = RunKind::Repair, .names = d->known.known(names), .options = options, .choices = choices}));
    joinFailedChange(plan, d->environment.store);
    return plan;
}

} // namespace saltlift
