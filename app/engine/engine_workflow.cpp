#include "app/async/awaited_callback.h"
#include "app/engine/engine_private.h"
#include "app/engine/run_lookup.h"
#include "models/plan/steps/rehearsal_plan.h"
#include "models/run/schedule/scheduler.h"

namespace saltlift {

namespace {

Task<Proposal> propose(ChangePlanner &planner, const ChangeRequest &request, bool mayAskHosts)
{
    std::optional<Result<Plan>> plan;
    if (mayAskHosts)
        plan = co_await planner.plan(request);
    else
        plan = planner.planWithoutAsking(request);
    co_return Proposal{plan.value_or(Error()), {}, !plan};
}

} // namespace

// The window, the command line and the simulator all make a change through this: plan it, ask the operator, run it.
Task<Result<QString>> Engine::Private::carryOut(ChangeRequest request, std::shared_ptr<Operator> decider)
{
    ChangePlanner planner = newPlanner();
    const QString ownChange = newId();
    Result<Plan> first = co_await planner.plan(request);
    Proposal proposal{std::move(first)};
    const std::function review = [&](std::function<void(Answer)> answer) {
        decider->review(proposal, std::move(answer));
    };
    for (;;) {
        const QString change = proposal.plan ? saveChange(*proposal.plan, ownChange) : QString();
        const Answer answer = co_await awaitCallback<Answer>(environment.clock, review);
        if (const auto *leave = std::get_if<answers::Leave>(&answer))
            co_return leave->why;
        if (const auto *revise = std::get_if<answers::Revise>(&answer)) {
            request = revise->request;
            proposal = co_await propose(planner, request, revise->mayAskHosts);
            continue;
        }
        if (!proposal.plan)
            co_return proposal.plan.error();

        const answers::Proceed proceed = std::get<answers::Proceed>(answer);
        const bool rehearses = proceed.rehearseAgain || hostsNotRehearsed(*proposal.plan) > 0;
        const Run run{newId(), rehearses ? rehearsalOf(*proposal.plan) : *proposal.plan, {}, change};
        const std::function<void(Done<QString>)> start = [&](const Done<QString> &done) {
            launch(run, proceed.takeOver, done);
        };
        const Result<QString> started = co_await awaitCallback<Result<QString>>(environment.clock, start);
        if (!started) {
            proposal.refusal = started.error();
            continue;
        }
        if (!rehearses)
            co_return started;
        const std::optional<Error> interruption = co_await awaitRehearsal(run.id);
        if (interruption)
            proposal = Proposal{*interruption};
        else
            proposal = co_await propose(planner, request, true);
    }
}

Task<std::optional<Error>> Engine::Private::awaitRehearsal(QString run)
{
    while (rollout == run)
        co_await runEnded.wait();
    const auto stored = environment.store.run(run);
    if (!stored)
        co_return stored.error();
    const RunState state(*stored);
    if (!state.isFinished())
        co_return Error{ErrorId::RunBroken, lastProblem};
    if (!state.stoppedBy().isEmpty() || !state.haltReason().isEmpty())
        co_return Error{ErrorId::NotRehearsed, reasonToStop(state).text()};
    co_return std::nullopt;
}

// An error is ignored here. If the store cannot save the change, it cannot save the run either, and reports that then.
QString Engine::Private::saveChange(const Plan &plan, const QString &newChange)
{
    if (!plan.parentRun.isEmpty())
        return {};
    const QDateTime now = environment.clock.now();
    Change change{newChange, known.name().key, plan.author, now, plan.kind, {}, plan.options};
    for (const PlannedHost &planned : plan.hosts)
        change.hosts << planned.host.name;
    const std::optional<Change> draft = plan.kind == RunKind::Repair ? std::nullopt : engine.draft();
    if (draft && draft->isContinuedBy(plan.options))
        change.id = draft->id;
    std::ignore = environment.store.saveChange(change);
    return change.id;
}

ChangePlanner Engine::Private::newPlanner()
{
    return {environment, known, [this](const PlanProgress &progress) { emit engine.planProgressed(progress); }};
}

Task<Result<Plan>> Engine::Private::planOnly(ChangeRequest request)
{
    ChangePlanner planner = newPlanner();
    co_return co_await planner.plan(request);
}

void Engine::carryOut(const ChangeRequest &request, const std::shared_ptr<Operator> &decider, const Done<QString> &done)
{
    d->deliver(d->carryOut(request, decider), done);
}

void Engine::plan(const ChangeRequest &request, const Done<Plan> &done)
{
    d->deliver(d->planOnly(request), done);
}

std::optional<Change> Engine::draft() const
{
    const QString &fleet = d->known.name().key;
    const auto found = d->environment.store.draft(fleet, oldestUsableRehearsal(d->environment.clock.now()));
    return found && !fleet.isEmpty() ? *found : std::nullopt;
}

} // namespace saltlift
