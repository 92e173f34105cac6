#include "app/engine/plan/change_planner.h"

#include "app/engine/plan/gather_inputs.h"
#include "app/engine/run_lookup.h"
#include "app/host/delivery.h"
#include "app/packages/package_folder.h"
#include "app/store/store.h"
#include "models/base/tr.h"
#include "models/change/change.h"
#include "models/change/follow_ups.h"
#include "models/fleet/selection.h"
#include "models/json/plan_json.h"
#include "models/plan/review/option_names.h"
#include "models/plan/steps/rehearsal_plan.h"
#include "models/plan/waves/named_waves.h"

#include <QDir>

namespace saltlift {

namespace {

Result<PlanRequest> withKnownNames(const Result<PlanRequest> &request, const Fleet &fleet, const PlanOptions &inherited)
{
    const auto error = request ? checkNames(*request, fleet, inherited) : std::nullopt;
    return error ? *error : request;
}

// A saved plan, a retry and a roll back have fixed versions, and their fleet may hold only their own hosts. So named
// waves are checked only for a new plan.
Result<Plan> checkedPlan(Plan plan, const PlanInputs &inputs)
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

Result<QStringList> refuseNoMatch(const Result<QStringList> &names, const ChangeRequest &request)
{
    if (names && names->isEmpty() && request.matching)
        return Error{ErrorId::BadTarget,
                     Tr::tr("\"%1\" matches none of these hosts.").arg(request.matching->words().join(' '))};
    return names;
}

PlanOptions withAbsoluteFolders(PlanOptions options)
{
    for (QString *folder : {&options.wheels, &options.packages}) {
        if (!folder->isEmpty())
            *folder = QDir(*folder).absolutePath();
    }
    return options;
}

// Fills in the wheels and the packages of the folders that the options name.
std::optional<Error> readLocalFiles(PlanRequest &request)
{
    request.options = withAbsoluteFolders(request.options);
    if (!request.options.wheels.isEmpty()) {
        const auto wheels = listFiles(request.options.wheels, "*.whl");
        if (!wheels)
            return wheels.error();
        request.wheels = *wheels;
    }
    if (!request.options.packages.isEmpty()) {
        const auto packages = readPackageFolder(request.options.packages);
        if (!packages)
            return packages.error();
        request.localPackages = *packages;
    }
    return std::nullopt;
}

} // namespace

Task<Result<Plan>> ChangePlanner::plan(ChangeRequest request)
{
    m_inputs.reset();
    if (const auto *saved = std::get_if<Plan>(&request.basis))
        co_return co_await planSaved(*saved, request);
    if (const auto *retry = std::get_if<RetryOf>(&request.basis))
        co_return co_await planRetry(retry->run, request.options);
    if (const auto *rollback = std::get_if<RollbackOf>(&request.basis))
        co_return co_await planRollback(rollback->runs, request);
    if (request.kind == RunKind::Repair)
        co_return planRepair(request.hosts, request.choices, request.options);
    co_return co_await planNew(request);
}

Task<Result<Plan>> ChangePlanner::planNew(const ChangeRequest &request)
{
    const Target target = request.matching.value_or(Target());
    const Result<QStringList> matched = co_await m_known.select(target, request.hosts);
    const Result<QStringList> names = refuseNoMatch(matched, request);
    if (!names)
        co_return names.error();
    const PlanRequest named{.kind = request.kind, .names = *names, .options = request.options};
    const Result<PlanRequest> known = withKnownNames(named, m_known.fleet(), {});
    co_return co_await askHostsAndPlan(m_known.fleet(), known);
}

Task<Result<Plan>> ChangePlanner::planSaved(const Plan &saved, const ChangeRequest &request)
{
    if (saved.kind == RunKind::Repair)
        co_return Error{ErrorId::BadPlan,
                        Tr::tr("A repair is chosen from the hosts' state at the time, and cannot be saved for later.")};
    PlanRequest again = requestAgain(saved, saved.kind == RunKind::Rollback ? saved.kind : request.kind);
    again.isFromFile = true;
    if (!request.options.overrideReason.isEmpty()) {
        again.options.overrideReason = request.options.overrideReason;
        again.options.accept = request.options.accept;
        again.shown.reset();
    }
    Result<Plan> plan = co_await askHostsAndPlan(m_known.fleetAround(saved), again);
    if (plan) {
        plan->approvedDigest = digest(saved);
        plan->changes = changesBetween(saved, *plan);
    }
    co_return plan;
}

Task<Result<Plan>> ChangePlanner::planRetry(const QString &run, const PlanOptions &options)
{
    const auto stored = m_environment.store.run(run);
    if (!stored)
        co_return stored.error();
    const Fleet fleet = m_known.fleetAround(stored->plan);
    const auto request = withKnownNames(requestRetry(RunState(*stored), options), fleet, stored->plan.options);
    if (!request || request->kind != RunKind::Repair)
        co_return co_await askHostsAndPlan(fleet, request);
    co_await m_known.scan(request->names, false);
    co_return planRepair(request->names, request->choices, request->options);
}

Task<Result<Plan>> ChangePlanner::planRollback(const QStringList &runs, const ChangeRequest &request)
{
    QList<RunState> upgrades;
    for (const QString &id : runs) {
        const auto stored = m_environment.store.run(id);
        if (!stored)
            co_return stored.error();
        upgrades.emplaceBack(*stored);
    }
    Fleet fleet = m_known.fleetAround(upgrades.first().plan());
    for (const RunState &later : upgrades.mid(1)) {
        for (const Host &host : hostsOf(later.plan()))
            fleet.add(host);
    }
    const auto rollback = withKnownNames(requestRollback(upgrades, request.hosts, request.options), fleet,
                                         rollbackOptions(upgrades.last().plan()));
    co_return co_await askHostsAndPlan(fleet, rollback);
}

// This does not scan, so the steps are those that the operator sees. Each host is probed just before its job, and is
// skipped if it needs other steps by then.
Plan ChangePlanner::planRepair(const QStringList &names, const QList<Choice> &choices, const PlanOptions &options)
{
    Plan plan =
        makePlan(m_known.fleet(),
                 completeWithContext(
                     {.kind = RunKind::Repair, .names = m_known.known(names), .options = options, .choices = choices}),
                 {});
    joinFailedChange(plan, m_environment.store);
    return plan;
}

PlanRequest ChangePlanner::completeWithContext(PlanRequest request) const
{
    request.author = operatorName();
    if (!m_known.name().title.isEmpty())
        request.fleet = m_known.name().title;
    request.now = m_environment.clock.now();
    for (const Stage stage : {Stage::Masters, Stage::Syndics, Stage::Minions})
        request.durations.insert(stage, m_environment.store.durations(request.kind, stage));
    return request;
}

Task<Result<Plan>> ChangePlanner::askHostsAndPlan(Fleet fleet, Result<PlanRequest> request)
{
    if (const auto error = request ? validate(request->options) : request.error())
        co_return *error;
    if (const auto error = readLocalFiles(*request))
        co_return *error;
    const auto failures = m_environment.store.openFailures();
    if (!failures)
        co_return failures.error();
    request->failures = *failures;
    const auto rehearsals = m_environment.store.rehearsalsSince(oldestUsableRehearsal(m_environment.clock.now()));
    if (!rehearsals)
        co_return rehearsals.error();
    Scanner scanner(m_environment, std::move(fleet));
    m_known.follow(scanner);
    const PlanRequest whole = completeWithContext(*request);
    m_inputs = co_await gatherPlanInputs(scanner, whole, m_progress);
    m_inputs->preflightResults.rehearsals = *rehearsals;
    co_return checkedPlan(makePlan(m_inputs->fleet, m_inputs->request, m_inputs->preflightResults), *m_inputs);
}

std::optional<Result<Plan>> ChangePlanner::planWithoutAsking(const ChangeRequest &request)
{
    if (request.kind == RunKind::Repair && request.basis.index() == 0)
        return planRepair(request.hosts, request.choices, request.options);
    const Fleet &fleet = m_known.fleet();
    const Target target = request.matching.value_or(Target());
    if (!m_inputs || !wordsToAsk({target}, fleet).isEmpty() ||
        (fleet.masters().isEmpty() && !isDeclaredByInventory(target, fleet)))
        return std::nullopt;
    PlanRequest again = m_inputs->request;
    // A retry and a roll back keep their hosts.
    if (again.parentRun.isEmpty()) {
        const auto names = refuseNoMatch(selectHosts(target, fleet, m_known.chosen(request.hosts)), request);
        if (!names)
            return names.error();
        again.names = *names;
    }
    if (request.options.overrideReason != again.options.overrideReason ||
        request.options.accept != again.options.accept)
        again.shown.reset();
    again.kind = request.kind;
    again.options = withAbsoluteFolders(request.options);
    again.now = m_environment.clock.now();
    if (const auto error = checkNames(again, m_inputs->fleet, m_inputs->request.options))
        return *error;
    if (const auto error = validate(again.options))
        return *error;
    auto plan = m_inputs->planAgain(again);
    return plan ? std::optional(checkedPlan(std::move(*plan), *m_inputs)) : std::nullopt;
}

} // namespace saltlift
