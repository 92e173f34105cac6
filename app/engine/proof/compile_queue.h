#pragma once

#include "app/async/condition.h"
#include "app/host/host_client.h"
#include "models/run/schedule/scheduler.h"

#include <QScopeGuard>

namespace saltlift {

/// Has hosts compare their states after an install. It limits how many compiles one master serves at once, and counts
/// the compiles in other hosts' jobs too.
class CompileQueue
{
public:
    CompileQueue(const HostClient &hosts, Clock &clock, const RunState &state)
        : m_hosts(hosts), m_clock(clock), m_state(state), m_ended(clock)
    {}

    /// The compiles that run or wait here. The waiting ones have priority over new jobs.
    const Compiles &wanted() const { return m_wanted; }

    Task<HostReply<ComparedStates>> compare(const PlannedHost &planned)
    {
        const QStringList masters = planned.masters;
        const auto count = [&masters](Compiles &compiles, int change) {
            for (const QString &master : masters)
                compiles[master] += change;
        };
        count(m_wanted, +1);
        const auto leave = qScopeGuard([&] { count(m_wanted, -1); });
        while (!hasRoom(masters))
            co_await m_ended.wait(m_clock.after(Milliseconds(500)));
        count(m_compiling, +1);
        const auto end = qScopeGuard([&] {
            count(m_compiling, -1);
            m_ended.wakeAll();
        });
        co_return co_await m_hosts.compareStates(planned.host, planned.to);
    }

private:
    bool hasRoom(const QStringList &masters) const
    {
        const Compiles inJobs = compilesInJobs(m_state);
        return std::ranges::all_of(masters, [&](const QString &master) {
            return m_compiling.value(master) + inJobs.value(master) < m_state.plan().options.compileLimit();
        });
    }

    const HostClient &m_hosts;
    Clock &m_clock;
    const RunState &m_state;
    Compiles m_wanted;
    Compiles m_compiling;
    Condition m_ended;
};

} // namespace saltlift
