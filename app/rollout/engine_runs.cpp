// Starting, resuming and steering runs.

#include "app/rollout/engine_private.h"
#include "app/rollout/requests.h"
#include "models/follow_ups.h"

#include <QRandomGenerator>

namespace saltlift {

void Engine::Private::drive(Run run, bool takeOver, const Done<QString> &done)
{
    if (driver || claiming)
        return later<QString>(done, Error{"run-driven", tr("Another run is under way here.")});
    auto lock = store.lock(run.id);
    if (!lock)
        return later<QString>(done, lock.error());
    run.plan = known.withPasswords(run.plan);
    claiming = true;
    auto *leases = new Leases(transport, run.id, run.plan, operatorName(), &engine);
    const auto held = std::make_shared<std::unique_ptr<QLockFile>>(std::move(*lock));
    const auto claimed = [=, this](const std::optional<Error> &refusal) mutable {
        claiming = false;
        const bool fresh = run.events.isEmpty();
        const Event first{.kind = fresh ? EventKind::Started : EventKind::Resumed,
                          .time = QDateTime::currentDateTimeUtc(),
                          .who = operatorName()};
        Events opening{first};
        if (takeOver)
            opening << Event{.kind = EventKind::Noted,
                             .time = first.time,
                             .who = first.who,
                             .text = tr("%1 chose to take the hosts over from any other run.").arg(first.who)};
        const auto error = refusal ? refusal
                           : fresh ? store.createRun({run.id, run.plan, opening})
                                   : store.append(run.id, opening, Store::Durability::PowerCut);
        // Read back, since another process may have appended a request meanwhile.
        const auto events = error ? Result<Events>(*error) : store.eventsFrom(run.id, 0);
        if (!events) {
            held->reset();
            return leases->release([=] {
                leases->deleteLater();
                done(events.error());
            });
        }
        run.events = *events;
        open(run, leases, std::move(*held));
        done(run.id);
    };
    QTimer::singleShot(0, leases, [=] { leases->acquire(takeOver, !run.events.isEmpty(), claimed); });
}

void Engine::Private::open(const Run &run, Leases *leases, std::unique_ptr<QLockFile> lock)
{
    driver = new RunDriver(transport, store, run, known.fleetOf(hostsOf(run.plan)), leases, std::move(lock), &engine);
    known.follow(driver->scanner());
    connect(&driver->journal(), &Journal::appended, &engine, &Engine::eventsAppended);
    connect(&driver->journal(), &Journal::logged, &engine, &Engine::logAppended);
    connect(driver, &RunDriver::progressed, &engine, &Engine::progressed);
    connect(driver, &RunDriver::closed, &engine, [this, id = run.id](const QString &problem) {
        std::exchange(driver, nullptr)->deleteLater();
        known.save();
        emit engine.runClosed(id, problem);
    });
    // Whoever resumes the run after a crash starts from what is stored.
    known.save();
    emit engine.runOpened(run);
    driver->begin();
}

void Engine::start(const Plan &plan, bool takeOver, const Done<QString> &done)
{
    const QString id = QDateTime::currentDateTimeUtc().toString("yyyyMMdd-HHmmss-") +
                       QStringLiteral("%1").arg(QRandomGenerator::global()->bounded(0x10000), 4, 16, QChar('0'));
    d->drive({id, plan}, takeOver, done);
}

void Engine::resume(const QString &run, bool takeOver, const Done<QString> &done)
{
    if (const auto stored = runToResume(run))
        d->drive(*stored, takeOver, done);
    else
        d->later<QString>(done, stored.error());
}

Result<Run> Engine::runToResume(const QString &id)
{
    auto stored = runUnderWay(id);
    if (!stored && id.isEmpty())
        stored = d->store.run({});
    if (stored && !RunState(*stored).canResume())
        return Error{"nothing-to-do", tr("Run %1 has finished, and left nothing to resume.").arg(stored->id)};
    return stored;
}

Result<Run> Engine::runToRetry(const QString &id)
{
    // A repair of what failed comes between a run and its retry.
    const auto fits = [](const RunSummary &summary) {
        return summary.kind != RunKind::Repair || summary.succeeded < summary.hosts;
    };
    const auto run = findRun(d->store, id, fits, {});
    return run || run.error().id != "no-such-run" ? run : d->store.run(id);
}

Result<Run> Engine::runToRollBack(const QString &id)
{
    // An upgrade that found every host current has nothing to take back.
    const auto changedHosts = [this](const RunSummary &summary) {
        const auto run = summary.kind == RunKind::Upgrade ? d->store.run(summary.id) : Error{};
        return run && std::ranges::find(run->events, EventKind::JobPrepared, &Event::kind) != run->events.end();
    };
    return findRun(d->store, id, changedHosts, tr("There is no upgrade to roll back."));
}

Result<Run> Engine::runUnderWay(const QString &id)
{
    return findRun(
        d->store, id, [](const RunSummary &summary) { return !summary.finished.isValid(); },
        tr("No run is under way."));
}

bool Engine::isDriving() const
{
    return d->driver || d->claiming;
}

std::optional<Error> Engine::request(const QString &run, Event event)
{
    Journal *own =
        d->driver && (run.isEmpty() || d->driver->journal().state().id() == run) ? &d->driver->journal() : nullptr;
    std::optional<RunState> other;
    if (!own) {
        const auto stored = runUnderWay(run);
        if (!stored)
            return stored.error();
        other.emplace(*stored);
    }
    const RunState &state = own ? own->state() : *other;
    const auto request = completeRequest(state, std::move(event));
    if (!request)
        return request.error();
    auto error = d->store.append(state.id(), {*request}, Store::Durability::PowerCut);
    if (own)
        own->catchUp();
    return error;
}

} // namespace saltlift
