// Starting, resuming and steering runs.

#include "app/engine/engine_private.h"
#include "app/engine/run/concurrent_repair.h"
#include "app/engine/run/run_driver.h"
#include "app/engine/run_lookup.h"
#include "models/change/follow_ups.h"
#include "models/plan/steps/rehearsal_plan.h"
#include "models/run/schedule/steering.h"

namespace saltlift {

namespace {

bool isUnfinished(const RunSummary &summary)
{
    return !summary.finished.isValid();
}

// Stores that the run starts or goes on. Gives all its events, since another process may have appended a request.
Result<Events> recordOpening(Store &store, const Run &run, bool takeOver, const QDateTime &now)
{
    const bool fresh = run.events.isEmpty();
    const QString who = operatorName();
    Events opening{fresh ? Event(events::Started{who}, now) : Event(events::Resumed{who}, now)};
    if (takeOver)
        opening << Event(
            events::Noted{.text = MESSAGE("took-over", "%1 chose to take the hosts over from any other run.").arg(who),
                          .who = who},
            now);
    const auto error = fresh ? store.createRun({run.id, run.plan, opening, run.change})
                             : store.append(run.id, opening, Store::Durability::PowerCut);
    return error ? Result<Events>(*error) : store.eventsFrom(run.id, 0);
}

// Without a repair, the host would be skipped when it rejoins, and its failure would no longer count in the budget.
std::optional<Error> checkIsRepaired(Store &store, const RunState &run, const QString &host)
{
    const auto history = store.history(host);
    if (!history)
        return history.error();
    const HostRun &hostRun = run.hosts().at(run.indexOf(host));
    // A skipped host does not count as a failure, and is checked again before its job.
    if (hostRun.result->outcome == Outcome::Skipped)
        return std::nullopt;
    const HostHistoryEntry last = history->value(0);
    if (last.kind == RunKind::Repair && isSuccess(last.result.outcome) &&
        last.time > std::max(hostRun.finished, hostRun.failedLater))
        return std::nullopt;
    return Error{ErrorId::NotNow, Engine::tr("%1 can rejoin once a repair has proven it. Repair it first.").arg(host)};
}

} // namespace

void Engine::Private::launch(const Result<Run> &run, bool takeOver, const Done<QString> &done)
{
    if (!run)
        return fail(run.error(), done);
    const bool repair = run->plan.kind == RunKind::Repair;
    if (!repair && engine.isDriving())
        return fail({ErrorId::RunDriven, tr("Another run is in progress here.")}, done);
    auto lock = environment.store.lock(run->id);
    if (!lock)
        return fail(lock.error(), done);
    if (repair)
        repairs << run->id;
    else
        rollout = run->id;
    tasks.start(
        drive({run->id, known.withAccess(run->plan), run->events, run->change}, takeOver, std::move(*lock), done));
}

Task<> Engine::Private::drive(Run run, bool takeOver, std::unique_ptr<QLockFile> lock, Done<QString> done)
{
    const QString id = run.id;
    co_await environment.clock.sleep(Milliseconds(0));
    while (repairs.indexOf(id) > 0)
        co_await runEnded.wait();
    const Result<QString> problem = co_await openAndDrive(std::move(run), takeOver, done);
    lock.reset();
    journals.remove(id);
    if (!repairs.removeOne(id))
        rollout.clear();
    lastProblem = problem ? *problem : QString();
    runEnded.wakeAll();
    if (problem)
        emit engine.runClosed(id, *problem);
    else
        done(problem.error());
}

Task<Result<QString>> Engine::Private::openAndDrive(Run run, bool takeOver, const Done<QString> &done)
{
    const bool fresh = run.events.isEmpty();
    Result<ConcurrentRun> concurrent = ConcurrentRun();
    if (run.plan.kind == RunKind::Repair && !takeOver)
        concurrent = co_await joinConcurrentRun(environment.store, environment.clock, run.plan);
    if (!concurrent)
        co_return concurrent.error();
    if (fresh && !concurrent->run.isEmpty())
        follow(run.plan, concurrent->run, concurrent->ticket);

    Scanner scanner(environment, known.fleetOf(hostsOf(run.plan)));
    scanner.environment().routes.learn(run.plan);
    Leases leases(scanner.environment(), concurrent->run.isEmpty() ? run.id : concurrent->run, run.plan,
                  operatorName());
    leases.keep(concurrent->leased);
    const std::optional<Error> refusal = co_await leases.acquire(takeOver, !fresh);
    const auto events = refusal ? *refusal : recordOpening(environment.store, run, takeOver, environment.clock.now());
    if (!events) {
        co_await leases.release();
        co_return events.error();
    }
    run.events = *events;
    if (fresh && run.plan.kind == RunKind::Upgrade && run.plan.parentRun.isEmpty() && run.plan.jobs() > 0)
        known.remember(run.plan.options);
    const QString problem = co_await driveOpenRun(run, scanner, leases, done);
    known.save();
    if (run.plan.traits().changesHosts)
        known.addMilestone(run.id);
    co_return problem;
}

Task<QString> Engine::Private::driveOpenRun(const Run &run, Scanner &scanner, Leases &leases, const Done<QString> &done)
{
    RunDriver driver(scanner, run, leases);
    known.follow(scanner);
    connect(&driver.journal(), &Journal::appended, &engine,
            [this, &run](const Events &events) { emit engine.eventsAppended(run.id, events); });
    connect(&driver.journal(), &Journal::logged, &engine,
            [this, &run](const QString &host, const QString &text) { emit engine.logAppended(run.id, host, text); });
    connect(&driver, &RunDriver::progressed, &engine, &Engine::progressed);
    journals.insert(run.id, &driver.journal());
    // Whoever resumes the run after a crash starts from what is stored.
    known.save();
    known.addMilestone({});
    emit engine.runOpened(run);
    done(run.id);
    const Message problem = co_await driver.drive();
    co_return problem.text();
}

void Engine::start(const Plan &plan, bool takeOver, const Done<QString> &done)
{
    if (const auto error = checkIsRehearsed(plan))
        return d->fail(*error, done);
    d->launch(Run{d->newId(), plan, {}, d->saveChange(plan, d->newId())}, takeOver, done);
}

QString Engine::Private::newId()
{
    return environment.clock.now().toString("yyyyMMdd-HHmmss-") +
           QStringLiteral("%1").arg(environment.random.bounded(0x10000), 4, 16, QChar('0'));
}

void Engine::resume(const QString &run, bool takeOver, const Done<QString> &done)
{
    d->launch(runToResume(run), takeOver, done);
}

Result<Run> Engine::runToResume(const QString &id)
{
    auto stored = findRun(d->environment.store, id, isUnfinished, {});
    if (!stored && id.isEmpty())
        stored = d->environment.store.run({});
    if (stored && !RunState(*stored).canResume())
        return Error{ErrorId::NothingToDo, tr("Run %1 has finished, and left nothing to resume.").arg(stored->id)};
    return stored;
}

Result<Run> Engine::runToRetry(const QString &id)
{
    // A repair of what failed, or a rehearsal, comes between a run and its retry.
    const auto fits = [](const RunSummary &summary) {
        return summary.kind != RunKind::Rehearsal &&
               (summary.kind != RunKind::Repair || summary.succeeded < summary.hosts);
    };
    const auto run = findRun(d->environment.store, id, fits, {});
    return run || run.error().id != ErrorId::NoSuchRun ? run : d->environment.store.run(id);
}

Result<Run> Engine::runToRollBack(const QString &id)
{
    // An upgrade that found every host current has nothing to roll back.
    const auto changedHosts = [this](const RunSummary &summary) {
        const auto run = summary.kind == RunKind::Upgrade ? d->environment.store.run(summary.id) : Error{};
        return run && std::ranges::any_of(run->events, &Event::is<events::JobPrepared>);
    };
    return findRun(d->environment.store, id, changedHosts, tr("There is no upgrade to roll back."));
}

Result<Run> Engine::runUnderWay(const QString &id)
{
    // A repair that runs during an upgrade is the later run, but the operator's requests are meant for the upgrade.
    const auto isRollout = [](const RunSummary &summary) {
        return summary.driven && isUnfinished(summary) && summary.kind != RunKind::Repair;
    };
    auto run = findRun(d->environment.store, id, isRollout, {});
    if (run || !id.isEmpty())
        return run;
    return findRun(d->environment.store, id, isUnfinished, tr("No run is in progress."));
}

bool Engine::isDriving() const
{
    return !d->rollout.isEmpty() || !d->repairs.isEmpty();
}

std::optional<Error> Engine::request(const QString &run, Event event)
{
    Journal *own = d->journals.value(run);
    std::optional<RunState> other;
    if (!own) {
        const auto stored = runUnderWay(run);
        if (!stored)
            return stored.error();
        other.emplace(*stored);
    }
    const RunState &state = own ? own->state() : *other;
    event.time = d->environment.clock.now();
    const auto request = completeRequest(state, std::move(event), operatorName());
    if (!request)
        return request.error();
    if (auto error = request->is<events::Rejoined>() ? checkIsRepaired(d->environment.store, state, request->host())
                                                     : std::nullopt)
        return error;
    auto error = d->environment.store.append(state.id(), {*request}, Store::Durability::PowerCut);
    if (own)
        own->catchUp();
    return error;
}

} // namespace saltlift
