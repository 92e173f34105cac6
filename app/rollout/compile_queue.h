#pragma once

#include "app/async/condition.h"
#include "app/host/host_client.h"

#include <QScopeGuard>

namespace saltlift {

/// Has hosts compare their states after an install, only so many against one master at once.
class CompileQueue
{
public:
    CompileQueue(const HostClient &hosts, Clock &clock, int atOnce) : m_hosts(hosts), m_atOnce(atOnce), m_ended(clock)
    {}

    Task<HostReply<ComparedStates>> compare(const PlannedHost &planned)
    {
        const QString master = planned.masters.value(0, planned.host.name);
        while (m_compiling.value(master) >= m_atOnce)
            co_await m_ended.wait();
        ++m_compiling[master];
        const auto leave = qScopeGuard([&] {
            --m_compiling[master];
            m_ended.wakeAll();
        });
        co_return co_await m_hosts.compareStates(planned.host, planned.to);
    }

private:
    const HostClient &m_hosts;
    int m_atOnce;
    QHash<QString, int> m_compiling;
    Condition m_ended;
};

} // namespace saltlift
