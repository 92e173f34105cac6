#include "models/run/job/guards.h"

#include "models/run/evidence/host_evidence.h"
#include "models/run/job/job_result.h"

namespace saltlift {

namespace {

const GuardRecord *guardOfJob(const HostRecord *record, const HostRun &host)
{
    const Facts *facts = record ? record->facts() : nullptr;
    return facts && facts->guard && facts->guard->job == host.jobId ? &*facts->guard : nullptr;
}

// Another fleet may have a host of that name.
bool isSeenSince(const HostRecord *record, const Host &host, const QDateTime &time)
{
    return record && record->host.address == host.address && record->host.port == host.port && record->facts() &&
           record->seen.time > time;
}

HostResult resultAfter(const GuardRecord &guard, const PlannedHost &planned, const HostRecord &record,
                       const HostResult &earlier)
{
    HostResult result = earlier;
    if (guard.hasGivenUp()) {
        result = judgeAutoRollback(planned, record, guard);
        result.reason = MESSAGE("after-run", "After the run had ended: %1").arg(result.reason);
        result.rehearsal = earlier.rehearsal;
    } else if (guard.hasRestartedAgent()) {
        addWarnings(result,
                    {MESSAGE("agent-ended-once", "%1 ended by itself once, and was started again.").arg(guard.unit)});
    } else if (guard.state == GuardState::Unproven && isSuccess(result.outcome) && record.has(Severity::Error)) {
        addWarnings(result, {describe(guard)});
    }
    return result;
}

} // namespace

QStringList activeGuards(const RunState &state, const Fleet &fleet)
{
    QStringList names;
    for (int index = 0; index < state.hosts().size(); ++index) {
        const QString &name = state.plan().hosts.at(index).host.name;
        if (const GuardRecord *guard = guardOfJob(fleet.find(name), state.hosts().at(index));
            guard && guard->isAtWork())
            names << name;
    }
    return names;
}

Events guardEventsAfterRun(const RunState &state, const Fleet &fleet, const QDateTime &now)
{
    Events events;
    QStringList left;
    for (const QString &name : state.activeGuards()) {
        const int index = state.indexOf(name);
        const PlannedHost &planned = state.plan().hosts.at(index);
        const HostRun &host = state.hosts().at(index);
        const HostRecord *record = fleet.find(name);
        const bool seen = isSeenSince(record, planned.host, state.finished());
        // If the guard of this job is gone, a later job has replaced it.
        const GuardRecord *guard = seen ? guardOfJob(record, host) : nullptr;
        if (!seen || (guard && guard->isAtWork()))
            left << name;
        if (!guard || !host.result)
            continue;
        const HostResult result = resultAfter(*guard, planned, *record, *host.result);
        if (result.reason != host.result->reason)
            events << Event(events::HostEnded{.host = name, .result = result}, now);
    }
    if (!events.isEmpty() || left != state.activeGuards())
        events << Event(events::GuardsSeen{.hosts = left}, now);
    return events;
}

Message activeGuardsText(const RunState &state)
{
    if (state.activeGuards().isEmpty())
        return {};
    return MESSAGE("guards-still-watching", "Guards were still watching on %1. A later scan adds what they did.")
        .arg(listOf(state.activeGuards(), 3));
}

} // namespace saltlift
