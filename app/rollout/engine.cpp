#include "app/rollout/engine.h"

#include "app/rollout/discovery.h"
#include "app/rollout/planning.h"
#include "app/rollout/requests.h"
#include "app/rollout/run_driver.h"
#include "models/follow_ups.h"
#include "models/plan_json.h"
#include "models/preflight.h"

#include <QPointer>
#include <QRandomGenerator>

namespace saltlift {

struct Engine::Private {
    Engine &engine;
    Transport &transport;
    Store &store;
    std::shared_ptr<Scanner> scanner; ///< Shared with the scans under way, which outlive a change of fleet.
    RunDriver *driver = nullptr;
    bool claiming = false;

    /// Callbacks always come from the event loop, even when the answer is known at once.
    template <typename T>
    void later(const Done<T> &done, const Result<T> &result)
    {
        QTimer::singleShot(0, &engine, [done, result] { done(result); });
    }

    const HostRecord *inFleet(const Host &host) const
    {
        const HostRecord *record = scanner->fleet().find(host.name);
        return record && record->host.address == host.address && record->host.port == host.port ? record : nullptr;
    }

    QStringList known(QStringList names) const
    {
        names.removeDuplicates();
        names.removeIf([this](const QString &name) { return !scanner->fleet().find(name); });
        return names;
    }

    /// A stored plan holds no passwords, so its hosts take those of the fleet's.
    Plan withPasswords(Plan plan) const
    {
        const auto lend = [this](Host &host) {
            if (const HostRecord *record = inFleet(host)) {
                host.password = record->host.password;
                host.sudoPassword = record->host.sudoPassword;
            }
        };
        for (PlannedHost &planned : plan.hosts)
            lend(planned.host);
        std::ranges::for_each(plan.witnesses, lend);
        return plan;
    }

    /// The hosts of a plan, with what the fleet has lately seen of them.
    Fleet fleetOf(const Hosts &hosts) const
    {
        Fleet fleet(hosts);
        const QDateTime recently = QDateTime::currentDateTimeUtc().addSecs(-3600);
        for (const Host &host : hosts) {
            if (const HostRecord *record = inFleet(host); record && record->seen.time > recently)
                fleet.see(host.name, record->seen);
        }
        for (const Host &host : hosts)
            fleet.assess(host.name);
        return fleet;
    }

    /// Plans and runs scan for themselves, so that a change of fleet cannot pull hosts from under them.
    void share(Scanner &other)
    {
        connect(&other, &Scanner::changed, &engine, [this](const HostRecords &records) {
            HostRecords strangers;
            for (const HostRecord &record : records) {
                if (inFleet(record.host))
                    scanner->adopt(record);
                else if (!scanner->fleet().find(record.host.name))
                    strangers << record;
            }
            scanner->flush();
            if (!strangers.isEmpty())
                emit engine.recordsChanged(strangers);
        });
    }

    PlanRequest completed(PlanRequest request) const
    {
        request.author = operatorName();
        request.now = QDateTime::currentDateTimeUtc();
        for (const Stage stage : {Stage::Masters, Stage::Syndics, Stage::Minions})
            request.durations.insert(stage, store.durations(request.kind, stage));
        return request;
    }

    void plan(const Fleet &fleet, const Result<PlanRequest> &request, const Done<Plan> &done)
    {
        if (const auto error = request ? validate(request->options) : request.error())
            return later<Plan>(done, *error);
        auto *planning = new Planning(transport, fleet, completed(*request), &engine);
        share(planning->scanner());
        QTimer::singleShot(0, planning, [planning, done] { planning->make(done); });
    }

    Fleet fleetAround(const Plan &plan) const
    {
        Fleet fleet = fleetOf(hostsOf(withPasswords(plan)));
        for (const HostRecord &record : scanner->fleet().records())
            fleet.add(record.host);
        return fleet;
    }

    void drive(Run run, bool takeOver, const Done<QString> &done);
    void open(const Run &run, Leases *leases, std::unique_ptr<QLockFile> lock);
};

void Engine::Private::drive(Run run, bool takeOver, const Done<QString> &done)
{
    if (driver || claiming)
        return later<QString>(done, Error{"run-driven", tr("Another run is under way here.")});
    auto lock = store.lock(run.id);
    if (!lock)
        return later<QString>(done, lock.error());
    run.plan = withPasswords(run.plan);
    claiming = true;
    auto *leases = new Leases(transport, run.id, run.plan, operatorName(), &engine);
    const auto held = std::make_shared<std::unique_ptr<QLockFile>>(std::move(*lock));
    const auto claimed = [=, this](const QString &refusal) mutable {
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
        const auto error = !refusal.isEmpty() ? Error{"leased", refusal}
                           : fresh            ? store.createRun({run.id, run.plan, opening})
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
    QTimer::singleShot(0, leases, [=] { leases->acquire(takeOver, claimed); });
}

void Engine::Private::open(const Run &run, Leases *leases, std::unique_ptr<QLockFile> lock)
{
    driver = new RunDriver(transport, store, run, fleetOf(hostsOf(run.plan)), leases, std::move(lock), &engine);
    share(driver->scanner());
    connect(&driver->journal(), &Journal::appended, &engine, &Engine::eventsAppended);
    connect(&driver->journal(), &Journal::logged, &engine, &Engine::logAppended);
    connect(driver, &RunDriver::progressed, &engine, &Engine::progressed);
    connect(driver, &RunDriver::closed, &engine, [this, id = run.id](const QString &problem) {
        std::exchange(driver, nullptr)->deleteLater();
        emit engine.runClosed(id, problem);
    });
    emit engine.runOpened(run);
    driver->begin();
}

Engine::Engine(Transport &transport, Store &store, QObject *parent)
    : QObject(parent), d(std::make_unique<Private>(Private{*this, transport, store}))
{
    setHosts({});
}

Engine::~Engine()
{
    qDeleteAll(findChildren<QObject *>(Qt::FindDirectChildrenOnly));
}

void Engine::setHosts(const Hosts &hosts)
{
    Fleet fleet(hosts);
    const auto sightings = d->store.sightings(hosts);
    for (auto sighting = sightings.begin(); sighting != sightings.end(); ++sighting)
        fleet.see(sighting.key(), *sighting);
    for (const Host &host : hosts)
        fleet.assess(host.name);

    if (d->scanner)
        d->scanner->disconnect(this);
    auto *scanner = new Scanner(d->transport, fleet, this);
    d->scanner = {scanner, [guard = QPointer<Scanner>(scanner)](Scanner *) {
                      if (guard)
                          guard->deleteLater();
                  }};
    connect(scanner, &Scanner::changed, this, [this](HostRecords records) {
        emit recordsChanged(records);
        // The last scan is only a convenience at start-up, so a store that cannot take it is no reason to stop.
        records.removeIf([](const HostRecord &record) { return record.scanning || !record.seen.time.isValid(); });
        if (!records.isEmpty())
            d->store.saveSightings(records);
    });
    if (!hosts.isEmpty())
        emit recordsChanged(fleet.records());
}

HostRecords Engine::records() const
{
    return d->scanner->fleet().records();
}

void Engine::scan(const QStringList &names, bool refreshLists, std::function<void()> done)
{
    const QStringList chosen = names.isEmpty() ? d->scanner->names() : d->known(names);
    d->scanner->scan(chosen, refreshLists,
                     [this, keep = d->scanner, done = std::move(done)] { QTimer::singleShot(0, this, done); });
}

void Engine::discover(const Host &master, Done<Hosts> done)
{
    auto *discovery = new Discovery(d->transport, this, std::move(done));
    connect(discovery, &Discovery::accessFailed, this, &Engine::accessFailed);
    connect(discovery, &Discovery::noted, this, &Engine::notice);
    discovery->ask(master);
}

void Engine::plan(RunKind kind, const QStringList &names, const PlanOptions &options, const Done<Plan> &done)
{
    const QStringList chosen = names.isEmpty() ? d->scanner->names() : d->known(names);
    d->plan(d->scanner->fleet(), PlanRequest{.kind = kind, .names = chosen, .options = options}, done);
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
    d->plan(d->fleetAround(saved), request, [saved, done](Result<Plan> plan) {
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
        return d->plan(d->fleetAround(stored->plan), request, done);
    scan(request->names, false, [=, this] { done(planRepair(request->names, request->choices, request->options)); });
}

void Engine::planRollback(const QString &run, const QStringList &names, const PlanOptions &options,
                          const Done<Plan> &done)
{
    const auto stored = runToRollBack(run);
    if (!stored)
        return d->later<Plan>(done, stored.error());
    d->plan(d->fleetAround(stored->plan), requestRollback(RunState(*stored), names, options), done);
}

Plan Engine::planRepair(const QStringList &names, const QList<Choice> &choices, const PlanOptions &options)
{
    return makeRepairPlan(
        d->scanner->fleet(),
        d->completed({.kind = RunKind::Repair, .names = d->known(names), .options = options, .choices = choices}));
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

void Engine::pruneHosts(const QStringList &names, Seconds age, const Done<int> &done)
{
    const auto pruned = std::make_shared<int>(0);
    const auto missed = std::make_shared<QStringList>();
    const auto prune = [=, this](const QString &name, const Then &then) {
        HostClient(d->transport, this).prune(d->scanner->fleet().at(name).host, age, [=](const HostReply<int> &count) {
            if (count)
                *pruned += *count;
            else
                *missed << name;
            then();
        });
    };
    forEach(names.isEmpty() ? d->scanner->names() : d->known(names), prune, [=, this] {
        const Error error{
            "unreachable",
            tr("Job folders removed: %1. These hosts were out of reach: %2.").arg(*pruned).arg(someOf(*missed))};
        d->later<int>(done, missed->isEmpty() ? Result<int>(*pruned) : error);
    });
}

} // namespace saltlift
