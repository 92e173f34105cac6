#include "app/store/tables/run_index.h"

#include "models/json/stored_json.h"
#include "models/run/schedule/wave_gate.h"

namespace saltlift {

QVariant storedTime(const QDateTime &time)
{
    return time.isValid() ? QVariant(time.toMSecsSinceEpoch()) : QVariant();
}

QDateTime timeOfStored(const QVariant &stored)
{
    return stored.isNull() ? QDateTime() : QDateTime::fromMSecsSinceEpoch(stored.toLongLong(), Qt::UTC);
}

RunIndex::RunIndex(const Run &run) : m_state(Run{.id = run.id, .plan = run.plan})
{
    catchUp(run.events);
}

void RunIndex::catchUp(const Events &events)
{
    for (const Event &event : events)
        apply(event);
    m_changedHosts.clear();
    m_summaryChanged = false;
}

void RunIndex::apply(const Event &event)
{
    m_state.apply(event);
    if (event.is<events::Started, events::Resumed, events::LimitsChanged>())
        markAllHosts();
    if (const int index = m_state.indexOf(event.host());
        index >= 0 && event.is<events::HostEnded, events::Rejoined, events::LeftOut>())
        m_changedHosts.insert(index);
    m_summaryChanged |= !event.is<events::PhaseChanged, events::JobPrepared>();
}

void RunIndex::markAllHosts()
{
    for (int index = 0; index < m_state.hosts().size(); ++index)
        m_changedHosts.insert(index);
    m_summaryChanged = true;
}

std::optional<Error> RunIndex::save(Database &database)
{
    for (const int index : std::exchange(m_changedHosts, {})) {
        if (auto error = saveHost(database, index))
            return error;
    }
    return std::exchange(m_summaryChanged, false) ? saveSummary(database) : std::nullopt;
}

std::optional<Error> RunIndex::saveHost(Database &database, int index) const
{
    const HostRun &host = m_state.hosts().at(index);
    const PlannedHost &planned = m_state.plan().hosts.at(index);
    if (!host.result)
        return database.execute("DELETE FROM outcomes WHERE run = ? AND host = ?", {run(), planned.host.name});

    // A host that had nothing to do says nothing of how long the work takes.
    const bool timed = host.watched && isSuccess(host.result->outcome) && host.result->outcome != Outcome::Current;
    const QDateTime time = host.finished.isValid() ? host.finished : m_state.started();
    const QByteArray json = eventToJson(events::HostEnded{.result = *host.result});
    return database.execute(
        "INSERT INTO outcomes (run, host, kind, stage, from_version, time, seconds, json) VALUES (?,?,?,?,?,?,?,?) "
        "ON CONFLICT (run, host) DO UPDATE SET time = excluded.time, seconds = excluded.seconds, json = excluded.json",
        {run(), planned.host.name, idOf(m_state.plan().kind), idOf(planned.stage), planned.from.text(),
         storedTime(time), timed ? QVariant(host.started.secsTo(host.finished)) : QVariant(), QString::fromUtf8(json)});
}

std::optional<Error> RunIndex::saveSummary(Database &database) const
{
    int succeeded = 0;
    for (size_t i = 0; i < enumIds<Outcome>.size(); ++i) {
        if (const auto outcome = static_cast<Outcome>(i); isSuccess(outcome))
            succeeded += m_state.count(outcome);
    }
    return database.execute(
        "UPDATE runs SET who = ?, started = ?, finished = ?, succeeded = ?, failed = ?, skipped = "
        "?, status = ?, soak_end = ? WHERE id = ?",
        {m_state.startedBy(), storedTime(m_state.started()), storedTime(m_state.finished()), succeeded,
         m_state.failures(), m_state.count(Outcome::Skipped),
         m_state.isFinished() && !m_state.commandFailure().isEmpty() ? commandFailedStatus : idOf(m_state.status()),
         storedTime(soakEnd(m_state, m_state.currentWave())), run()});
}

} // namespace saltlift
