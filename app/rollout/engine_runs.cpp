// Starting, resuming and steering runs.

#include "app/rollout/engine_private.h"
#include "app/rollout/requests.h"
#include "app/rollout/run_driver.h"
#include "models/plan/follow_ups.h"
#include "models/run/steering.h"

namespace saltlift {

namespace {

// Stores that the run starts or goes on. Gives all its events, since another process may have appended a request.
Result<Events> recordOpening(Store &store, const Run &run, bool takeOver, const QDateTime &now)
{
    const bool fresh = run.events.isEmpty();
    const QString who = operatorName();
    Events opening{{.kind = fresh ? EventKind::Started : EventKind::Resumed, .time = now, .who = who}};
    if (takeOver)
        opening << Event{.kind = EventKind::Noted,
                         .time = now,
                         .who = who,
                         .text = Engine::tr("%1 chose to take the hosts over from any other run.").arg(who)};
    const auto error = fresh ? store.createRun({run.id, run.plan, opening})
                             : store.append(run.id, opening, Store::Durability::PowerCut);
    return error ? Result<Events>(*error) : store.eventsFrom(run.id, 0);
}

} // namespace

void Engine::Private::launch(const Result<Run> &run, bool takeOver, const Done<QString> &done)
{
    if (!run)
        return fail(run.error(), done);
    if (busy)
        return fail({"run-driven", tr("Another run is in progress here.")}, done);
    auto lock = environment.store.lock(run->id);
    if (!lock)
        return fail(lock.error(), done);
    busy = true;
    tasks.start(drive({run->id, known.withPasswords(run->plan), run->events}, takeOver, std::move(*lock), done));
}

Task<> Engine::Private::drive(Run run, bool takeOver, std::unique_ptr<QLockFile> lock, Done<QString> done)
{
    co_await environment.clock.sleep(Milliseconds(0));
    Leases leases(environment, run.id, run.plan, operatorName());
    const std::optional<Error> refusal = co_await leases.acquire(takeOver, !run.events.isEmpty());
    const auto events = refusal ? *refusal : recordOpening(environment.store, run, takeOver, environment.clock.now());
    if (!events) {
        co_await leases.release();
        lock.reset();
        busy = false;
        done(events.error());
        co_return;
    }
    run.events = *events;
    const QString problem = co_await driveOpenRun(run, leases, done);
    lock.reset();
    busy = false;
    known.save();
    emit engine.runClosed(run.id, problem);
}

Task<QString> Engine::Private::driveOpenRun(const Run &run, Leases &leases, const Done<QString> &done)
{
    RunDriver driver(environment, run, known.fleetOf(hostsOf(run.plan)), leases);
    known.follow(driver.scanner());
    connect(&driver.journal(), &Journal::appended, &engine, &Engine::eventsAppended);
    connect(&driver.journal(), &Journal::logged, &engine, &Engine::logAppended);
    connect(&driver, &RunDriver::progressed, &engine, &Engine::progressed);
    journal = &driver.journal();
    // Whoever resumes the run after a crash starts from what is stored.
    known.save();
    emit engine.runOpened(run);
    done(run.id);
    co_return co_await driver.drive();
}

void Engine::start(const Plan &plan, bool takeOver, const Done<QString> &done)
{
    const QString id = d->environment.clock.now().toString("yyyyMMdd-HHmmss-") +
                       QStringLiteral("%1").arg(d->environment.random.bounded(0x10000), 4, 16, QChar('0'));
    d->launch(Run{id, plan}, takeOver, done);
}

void Engine::resume(const QString &run, bool takeOver, const Done<QString> &done)
{
    d->launch(runToResume(run), takeOver, done);
}

Result<Run> Engine::runToResume(const QString &id)
{
    auto stored = runUnderWay(id);
    if (!stored && id.isEmpty())
        stored = d->environment.store.run({});
    if (stored && !RunState(*stored).canResume())
        return Error{"nothing-to-do", tr("Run %1 has finished, and left nothing to resume.").arg(stored->id)};
    return stored;
}

Result<Run> Engine::runToRetry(const QString &id)
{
    // A repair of what failed comes between a run and its retry.
    const auto fits = [](const RunSummary &summary) {
        return !traitsOf(summary.kind).fixesFindings || summary.succeeded < summary.hosts;
    };
    const auto run = findRun(d->environment.store, id, fits, {});
    return run || run.error().id != "no-such-run" ? run : d->environment.store.run(id);
}

Result<Run> Engine::runToRollBack(const QString &id)
{
    // An upgrade that found every host current has nothing to take back.
    const auto changedHosts = [this](const RunSummary &summary) {
        const auto run = traitsOf(summary.kind).goesUp ? d->environment.store.run(summary.id) : Error{};
        return run && std::ranges::find(run->events, EventKind::JobPrepared, &Event::kind) != run->events.end();
    };
    return findRun(d->environment.store, id, changedHosts, tr("There is no upgrade to roll back."));
}

Result<Run> Engine::runUnderWay(const QString &id)
{
    return findRun(
        d->environment.store, id, [](const RunSummary &summary) { return !summary.finished.isValid(); },
        tr("No run is in progress."));
}

bool Engine::isDriving() const
{
    return d->busy;
}

std::optional<Error> Engine::request(const QString &run, Event event)
{
    Journal *own = d->journal && (run.isEmpty() || d->journal->state().id() == run) ? d->journal.data() : nullptr;
    std::optional<RunState> other;
    if (!own) {
        const auto stored = runUnderWay(run);
        if (!stored)
            return stored.error();
        other.emplace(*stored);
    }
    const RunState &state = own ? own->state() : *other;
    event.who = operatorName();
    event.time = d->environment.clock.now();
    const auto request = completeRequest(state, std::move(event));
    if (!request)
        return request.error();
    auto error = d->environment.store.append(state.id(), {*request}, Store::Durability::PowerCut);
    if (own)
        own->catchUp();
    return error;
}

} // namespace saltlift
