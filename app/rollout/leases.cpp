#include "app/rollout/leases.h"

#include "models/follow_ups.h"

#include <QSet>

namespace saltlift {

Leases::Leases(Transport &transport, const QString &run, const Plan &plan, const QString &holder, QObject *parent)
    : QObject(parent), m_client(transport, this), m_claim{run, holder}, m_timer(this)
{
    QSet<QString> wanted;
    for (const PlannedHost &planned : plan.hosts) {
        if (planned.intent == Intent::Change)
            wanted += QSet<QString>(planned.masters.begin(), planned.masters.end()) << planned.host.name;
    }
    for (const Host &host : hostsOf(plan)) {
        if (wanted.contains(host.name))
            m_hosts.insert(host.name, host);
    }
    // Renewing a large fleet takes a while, and should stay a small part of the work.
    m_claim.lifetime = std::max(plan.options.patience.lease, Seconds(m_hosts.size() / 4));
    m_timer.setInterval(std::chrono::milliseconds(m_claim.lifetime) / 3);
    connect(&m_timer, &QTimer::timeout, this, [this] { confirm(m_hosts.keys(), [] {}); });
}

QString Leases::refusal(const QString &host, const Rival &rival)
{
    const QString since = rival.since.toString(QStringLiteral("yyyy-MM-dd HH:mm:ss t"));
    return (rival.tookOver ? tr("%1 was taken over by %2 at %3, for run %4.")
                           : tr("%1 is held by %2 since %3, for run %4."))
        .arg(host, rival.holder, since, rival.run);
}

void Leases::acquire(bool takeOver, const std::function<void(QString)> &done)
{
    const auto refusals = std::make_shared<QMap<QString, QString>>();
    Claim first = m_claim;
    first.takeOver = takeOver;
    const auto claimOne = [=, this](const Host &host, const Then &then) {
        m_client.claim(host, first, [=, this](const HostReply<std::optional<Rival>> &reply) {
            if (reply && *reply)
                refusals->insert(host.name, refusal(host.name, **reply));
            else if (reply)
                m_held << host.name;
            then();
        });
    };
    forEachAtMost(manyAtOnce, m_hosts, claimOne, [=, this] {
        if (!refusals->isEmpty())
            return release([=] { done(refusals->first()); });
        m_timer.start();
        done({});
    });
}

void Leases::confirm(const QStringList &names, const Then &done)
{
    const auto confirmOne = [this](const QString &name, const Then &then) {
        if (!m_hosts.contains(name) || !m_timer.isActive())
            return then();
        m_renewals.fresh(name, std::bind_front(&Leases::renew, this, name), then);
    };
    forEachAtMost(manyAtOnce, names, confirmOne, done);
}

void Leases::renew(const QString &name, const Then &done)
{
    ++m_renewing;
    m_client.claim(m_hosts.value(name), m_claim, [=, this](const HostReply<std::optional<Rival>> &reply) {
        if (reply && *reply)
            emit lost(refusal(name, **reply));
        else if (reply)
            m_held << name;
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
