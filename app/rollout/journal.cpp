#include "app/rollout/journal.h"

namespace saltlift {

Journal::Journal(Store &store, const Run &run, QObject *parent)
    : QObject(parent), m_store(store), m_state(run), m_count(run.events.size())
{}

bool Journal::record(Events events, Store::Durability durability)
{
    if (m_broken)
        return false;
    const QDateTime now = QDateTime::currentDateTimeUtc();
    for (Event &event : events)
        event.time = now;
    if (const auto error = m_store.append(m_state.id(), events, durability))
        return fail(*error);
    return catchUp();
}

bool Journal::catchUp()
{
    if (m_broken)
        return false;
    const auto events = m_store.eventsFrom(m_state.id(), m_count);
    if (!events)
        return fail(events.error());
    m_count += events->size();
    for (const Event &event : *events)
        m_state.apply(event);
    if (!events->isEmpty())
        emit appended(*events);
    return true;
}

void Journal::setPhase(int host, Phase phase)
{
    if (const HostRun &run = m_state.hosts().at(host); run.phase != phase && !run.result)
        record({.kind = EventKind::PhaseChanged, .host = m_state.plan().hosts.at(host).host.name, .phase = phase});
}

void Journal::log(int host, qint64 readUpTo, const QString &text)
{
    const QString &name = m_state.plan().hosts.at(host).host.name;
    if (const auto error = m_store.appendLog(m_state.id(), name, m_state.hosts().at(host).jobId, readUpTo, text))
        fail(*error);
    else if (!text.isEmpty())
        emit logged(name, text);
}

bool Journal::fail(const Error &error)
{
    if (!std::exchange(m_broken, true))
        emit broke(error.message);
    return false;
}

} // namespace saltlift
