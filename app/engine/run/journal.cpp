#include "app/engine/run/journal.h"

namespace saltlift {

Journal::Journal(Store &store, Clock &clock, const Run &run)
    : m_store(store), m_clock(clock), m_state(run), m_changed(clock)
{}

Journal::Stored Journal::record(Events events, Store::Durability durability)
{
    if (!m_problem.isEmpty() || events.isEmpty())
        return {m_problem.isEmpty()};
    const QDateTime now = m_clock.now();
    for (Event &event : events)
        event.time = now;
    if (const auto error = m_store.append(m_state.id(), events, durability))
        return fail(*error);
    return catchUp();
}

Journal::Stored Journal::record(const Event &event, Store::Durability durability)
{
    return record(Events{event}, durability);
}

Journal::Stored Journal::catchUp()
{
    if (!m_problem.isEmpty())
        return {false};
    const auto events = m_store.eventsFrom(m_state.id(), count());
    if (!events)
        return fail(events.error());
    for (const Event &event : *events)
        m_state.apply(event);
    if (!events->isEmpty()) {
        m_changed.wakeAll();
        emit appended(*events);
    }
    return {m_problem.isEmpty()};
}

Journal::Stored Journal::setPhase(int host, Phase phase)
{
    if (const HostRun &run = m_state.hosts().at(host); run.phase == phase || run.result)
        return {m_problem.isEmpty()};
    return record(events::PhaseChanged{.host = m_state.plan().hosts.at(host).host.name, .phase = phase});
}

void Journal::note(const QString &host, const Message &text)
{
    record(events::Noted{.host = host, .text = text});
}

void Journal::log(int host, qint64 readUpTo, const QString &text)
{
    const QString &name = m_state.plan().hosts.at(host).host.name;
    if (const auto error = m_store.appendLog(m_state.id(), name, m_state.hosts().at(host).jobId, readUpTo, text))
        fail(*error);
    else if (!text.isEmpty())
        emit logged(name, text);
}

Journal::Stored Journal::fail(const Error &error)
{
    if (m_problem.isEmpty())
        m_problem = error.message;
    m_changed.wakeAll();
    return {false};
}

} // namespace saltlift
