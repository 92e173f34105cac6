#include "app/rollout/leases.h"

#include "models/follow_ups.h"

#include <QSet>

namespace saltlift {

Leases::Leases(Transport &transport, const QString &run, const Plan &plan, const QString &holder, QObject *parent)
    : QObject(parent), m_client(transport, this), m_claim{run, holder}, m_timer(this)
{
    QSet<QString> wanted;
    for (const PlannedHost &planned : plan.hosts) {
        if (planned.intent == Intent::Change && !planned.onlyProves())
            wanted += QSet<QString>(planned.masters.begin(), planned.masters.end()) << planned.host.name;
    }
    for (const Host &host : hostsOf(plan)) {
        if (wanted.contains(host.name))
            m_hosts.insert(host.name, host);
    }
    // Renewing a large fleet takes a while, and should stay a small part of the work.
    m_claim.lifetime = std::max(plan.options.patience.lease, Seconds(m_hosts.size() / 4));
    m_timer.setInterval(std::chrono::milliseconds(m_claim.lifetime) / 3);
    connect(&m_timer, &QTimer::timeout, this, [this] { confirm(m_hosts.keys(), {this, [](const QString &) {}}); });
}

QString Leases::refusal(const QString &host, const LeaseReply &reply)
{
    if (const auto *failed = std::get_if<LeaseFailed>(&reply))
        return tr("The lease on %1 could not be written. %2").arg(host, failed->cause).trimmed();
    const auto *rival = std::get_if<Rival>(&reply);
    if (!rival)
        return {};
    const QString since = rival->since.toString(QStringLiteral("yyyy-MM-dd HH:mm:ss t"));
    return (rival->tookOver ? tr("%1 was taken over by %2 at %3, for run %4.")
                            : tr("%1 is held by %2 since %3, for run %4."))
        .arg(host, rival->holder, since, rival->run);
}

void Leases::acquire(bool takeOver, bool resumed, const std::function<void(std::optional<Error>)> &done)
{
    const auto refusals = std::make_shared<QMap<QString, Error>>();
    Claim first = m_claim;
    first.takeOver = takeOver;
    const auto claimOne = [=, this](const Host &host, const Then &then) {
        m_client.claim(host, first, [=, this](const HostReply<LeaseReply> &reply) {
            if (reply && std::holds_alternative<LeaseHeld>(*reply))
                m_held << host.name;
            else if (reply && std::holds_alternative<Rival>(*reply))
                refusals->insert(host.name, {"leased", refusal(host.name, *reply)});
            else if (reply && !resumed)
                refusals->insert(host.name, {"lease-failed", refusal(host.name, *reply)});
            then();
        });
    };
    forEachAtMost(manyAtOnce, m_hosts, claimOne, [=, this] {
        if (!refusals->isEmpty())
            return release([=] { done(refusals->first()); });
        m_timer.start();
        done(std::nullopt);
    });
}

void Leases::confirm(const QStringList &names, const Callback<QString> &done)
{
    const auto confirmOne = [this](const QString &name, const Then &then) {
        if (!m_hosts.contains(name) || !m_timer.isActive())
            return then();
        m_renewals.fresh(name, std::bind_front(&Leases::renew, this, name), then);
    };
    forEachAtMost(manyAtOnce, names, confirmOne, [=, this] {
        const auto refused =
            std::ranges::find_if(names, [this](const QString &name) { return m_refusals.contains(name); });
        done(refused == names.end() ? QString() : m_refusals.value(*refused));
    });
}

// A host that is out of reach is judged by the look at it that follows.
void Leases::renew(const QString &name, const Then &done)
{
    ++m_renewing;
    m_client.claim(m_hosts.value(name), m_claim, [=, this](const HostReply<LeaseReply> &reply) {
        m_refusals.remove(name);
        if (reply && std::holds_alternative<LeaseHeld>(*reply))
            m_held << name;
        else if (reply)
            m_refusals.insert(name, refusal(name, *reply));
        if (reply && std::holds_alternative<Rival>(*reply))
            emit lost(m_refusals.value(name));
        done();
        if (--m_renewing == 0 && m_afterRenewals)
            std::exchange(m_afterRenewals, {})();
    });
}

void Leases::release(const Then &done)
{
    m_timer.stop();
    // A renewal that arrived after the release would claim the host again.
    if (m_renewing > 0) {
        m_afterRenewals = [=, this] { release(done); };
        return;
    }
    const auto releaseOne = [this](const QString &name, const Then &then) {
        m_client.release(m_hosts.value(name), m_claim.run, then);
    };
    forEachAtMost(manyAtOnce, std::exchange(m_held, {}), releaseOne, done);
}

} // namespace saltlift
