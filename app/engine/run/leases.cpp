#include "app/engine/run/leases.h"

#include "models/change/follow_ups.h"

namespace saltlift {

QMap<QString, Host> hostsToLease(const Plan &plan)
{
    QSet<QString> wanted;
    for (const PlannedHost &planned : plan.hosts) {
        if (planned.intent == Intent::Change && !planned.onlyProves())
            wanted += QSet<QString>(planned.masters.begin(), planned.masters.end()) << planned.host.name;
    }
    QMap<QString, Host> hosts;
    for (const Host &host : hostsOf(plan)) {
        if (wanted.contains(host.name))
            hosts.insert(host.name, host);
    }
    return hosts;
}

Leases::Leases(Environment &environment, const QString &run, const Plan &plan, const QString &holder)
    : m_environment(environment), m_request{run, holder}, m_hosts(hostsToLease(plan)),
      m_renewals(environment.clock, std::bind_front(&Leases::renew, this)), m_renewing(environment.clock)
{
    // Renewing a large fleet takes a while, and should stay a small part of the work.
    m_request.lifetime = std::max(plan.options.timeouts.lease, Seconds(m_hosts.size() / 4));
}

Message Leases::refusal(const QString &host, const LeaseReply &reply)
{
    if (const auto *failed = std::get_if<LeaseFailed>(&reply))
        return MESSAGE("lease-not-written", "The lease on %1 could not be written. %2").arg(host, failed->cause);
    const auto *other = std::get_if<LeaseHeldByOther>(&reply);
    if (!other)
        return {};
    const QString since = other->since.toString(QStringLiteral("yyyy-MM-dd HH:mm:ss t"));
    return (other->tookOver ? MESSAGE("lease-taken-over", "%1 was taken over by %2 at %3, for run %4.")
                            : MESSAGE("lease-held", "%1 is held by %2 since %3, for run %4."))
        .arg(host, other->holder, since, other->run);
}

Task<std::optional<Error>> Leases::acquire(bool takeOver, bool resumed)
{
    QMap<QString, Error> refusals;
    LeaseRequest first = m_request;
    first.takeOver = takeOver;
    const auto take = [&](const Host &host) -> Task<> {
        const auto reply = co_await m_environment.hosts.lease(host, first);
        if (reply && std::holds_alternative<LeaseHeld>(*reply))
            m_held << host.name;
        else if (reply && std::holds_alternative<LeaseHeldByOther>(*reply))
            refusals.insert(host.name, {ErrorId::Leased, refusal(host.name, *reply).text()});
        else if (reply && !resumed)
            refusals.insert(host.name, {ErrorId::LeaseFailed, refusal(host.name, *reply).text()});
    };
    co_await forEach(m_environment.clock, m_hosts, take);
    if (!refusals.isEmpty()) {
        co_await release();
        co_return refusals.first();
    }
    m_renewing.start(keepRenewing());
    co_return std::nullopt;
}

// A round of renewals does not wait for the previous round, which a slow host may delay.
Task<> Leases::keepRenewing()
{
    for (;;) {
        co_await m_environment.clock.sleep(Milliseconds(m_request.lifetime) / 3);
        m_renewing.start(renewAll(m_hosts.keys()));
    }
}

Task<> Leases::renewAll(QStringList names)
{
    names.removeIf([this](const QString &name) { return !m_hosts.contains(name); });
    return forEach(m_environment.clock, std::move(names), std::bind_front(&SharedCalls::refresh, &m_renewals));
}

Task<Message> Leases::confirm(QStringList names)
{
    co_await renewAll(names);
    const auto refused = std::ranges::find_if(names, [this](const QString &name) { return m_refusals.contains(name); });
    co_return refused == names.end() ? QString() : m_refusals.value(*refused);
}

// A host that is unreachable is judged by the probe that follows.
Task<> Leases::renew(QString name)
{
    if (m_renewing.isEmpty())
        co_return;
    const auto reply = co_await m_environment.hosts.lease(*m_hosts.constFind(name), m_request);
    m_refusals.remove(name);
    if (reply && std::holds_alternative<LeaseHeld>(*reply))
        m_held << name;
    else if (reply)
        m_refusals.insert(name, refusal(name, *reply));
    if (reply && std::holds_alternative<LeaseHeldByOther>(*reply))
        emit lost(m_refusals.value(name));
}

Task<> Leases::release()
{
    m_renewing.cancel();
    // A renewal that arrived after the release would lease the host again.
    co_await m_renewals.join();
    const auto releaseOne = [this](const QString &name) -> Task<> {
        std::ignore = co_await m_environment.hosts.release(*m_hosts.constFind(name), m_request.run);
    };
    const QSet<QString> held = std::exchange(m_held, {}) - m_kept;
    co_await forEach(m_environment.clock, held, releaseOne);
}

} // namespace saltlift
