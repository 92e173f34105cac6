#include "app/engine/run/concurrent_repair.h"

#include "app/engine/run/leases.h"
#include "models/base/text.h"
#include "models/base/tr.h"
#include "models/run/schedule/steering.h"

using namespace std::chrono_literals;

namespace saltlift {

namespace {

// Another fleet may use the same names.
bool sharesHosts(const Plan &repair, const Plan &other)
{
    const QMap<QString, Host> held = hostsToLease(other);
    return std::ranges::any_of(hostsToLease(repair), [&](const Host &host) {
        const auto found = held.constFind(host.name);
        return found != held.cend() && found->address == host.address && found->port == host.port;
    });
}

Result<QList<Run>> rolloutsInProgress(Store &store)
{
    const auto summaries = store.runs();
    if (!summaries)
        return summaries.error();
    QList<Run> runs;
    for (const RunSummary &summary : *summaries) {
        if (!summary.driven || summary.finished.isValid() || summary.kind == RunKind::Repair)
            continue;
        const auto run = store.run(summary.id);
        if (!run)
            return run.error();
        runs << *run;
    }
    return runs;
}

std::optional<Error> checkHostsAreFree(const Plan &repair, const RunState &run)
{
    QStringList used;
    for (const PlannedHost &planned : repair.hosts) {
        if (planned.intent == Intent::Change && isInUseBy(run, planned.host.name))
            used << planned.host.name;
    }
    if (used.isEmpty())
        return std::nullopt;
    return Error{ErrorId::Leased,
                 Tr::tr("Run %1 of %2 is in progress, and still needs: %3. Leave those hosts out of the run "
                        "or of the repair.")
                     .arg(run.id(), run.startedBy(), someOf(used))};
}

} // namespace

Task<Result<ConcurrentRun>> joinConcurrentRun(Store &store, Clock &clock, const Plan &repair)
{
    auto runs = rolloutsInProgress(store);
    if (!runs)
        co_return runs.error();
    const auto run = std::ranges::find_if(*runs, [&](const Run &other) { return sharesHosts(repair, other.plan); });
    if (run == runs->end())
        co_return ConcurrentRun();
    if (const auto error = checkHostsAreFree(repair, RunState(*run)))
        co_return *error;

    const std::shared_ptr<QLockFile> turn = co_await takeRepairLock(store, clock, run->id);
    const auto events = store.eventsFrom(run->id, 0);
    if (!events)
        co_return events.error();
    run->events = *events;
    const RunState state(*run);
    if (const auto error = checkHostsAreFree(repair, state))
        co_return *error;
    if (state.isFinished())
        co_return ConcurrentRun();
    const QStringList leased = hostsToLease(run->plan).keys();
    co_return ConcurrentRun{run->id, run->plan.options.ticket, {leased.begin(), leased.end()}, turn};
}

// If no lock file can be made, this goes on without one. The store then fails too, with a clearer message.
Task<std::shared_ptr<QLockFile>> takeRepairLock(Store &store, Clock &clock, QString run)
{
    for (;;) {
        auto lock = store.lock(run + " turn");
        if (lock || lock.error().id != ErrorId::RunDriven)
            co_return lock ? std::move(*lock) : nullptr;
        co_await clock.sleep(500ms);
    }
}

} // namespace saltlift
