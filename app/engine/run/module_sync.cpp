#include "app/engine/run/module_sync.h"

#include "models/findings/silence.h"
#include "models/run/schedule/scheduler.h"

namespace saltlift {

void ModuleSync::add(const QStringList &names)
{
    if (m_closed)
        return;
    for (const QString &name : names) {
        const int index = m_run.state().indexOf(name);
        if (m_run.state().hosts().at(index).gotAJob() &&
            m_run.fleet().at(name).seen.answered.release() == m_run.plan().hosts.at(index).to.release())
            m_due << name;
    }
    if (!isBusy())
        m_syncing.start(syncThoseDue());
}

QSet<QString> ModuleSync::provenHosts() const
{
    QSet<QString> names;
    for (const int index : hostsToProveAgain(m_run.state())) {
        if (m_run.state().hosts().at(index).gotAJob())
            names << m_run.plan().hosts.at(index).host.name;
    }
    return names;
}

Task<> ModuleSync::syncThoseDue()
{
    while (!m_due.isEmpty()) {
        // A master's own minion is proven with the master, not by a wave's ping, so it is synced with the next hosts.
        const QSet<QString> names = std::exchange(m_due, {}) + (provenHosts() - m_tried);
        m_tried += names;
        co_await sync(names);
    }
}

Task<> ModuleSync::finish()
{
    if (std::exchange(m_closed, true))
        co_return;
    co_await m_syncing.join();
    const QStringList missed = co_await sync(provenHosts() - m_confirmed);
    if (!missed.isEmpty())
        m_run.journal.note(
            {},
            MESSAGE("sync-not-confirmed", "These minions did not confirm saltutil.sync_all: %1.").arg(listOf(missed)));
}

Task<QStringList> ModuleSync::sync(QSet<QString> names)
{
    // Two masters can each have a minion of the same id.
    QHash<QString, QHash<QString, QString>> namesByIdByMaster;
    for (const QString &name : names) {
        const HostRecord &record = m_run.fleet().at(name);
        for (const QString &master :
             record.facts() && record.facts()->isUp(Role::Minion) ? record.masters : QStringList()) {
            if (canBeAsked(m_run.fleet().at(master)) && m_run.fleet().hasAccepted(master, record.facts()->minionId))
                namesByIdByMaster[master].insert(record.facts()->minionId, name);
        }
    }
    const auto tell = [&](const QString &master) -> Task<> {
        QHash<QString, QString> confirmed = namesByIdByMaster.value(master);
        const auto missed =
            co_await m_run.masters.tell(m_run.fleet().at(master).host, confirmed.keys(), "saltutil.sync_all");
        if (!missed)
            co_return;
        for (const QString &id : *missed)
            confirmed.remove(id);
        m_confirmed += QSet<QString>(confirmed.cbegin(), confirmed.cend());
    };
    co_await forEach(m_run.clock, namesByIdByMaster.keys(), tell);

    // A failover minion confirms through only one of its masters.
    QStringList missed;
    for (const auto &namesById : std::as_const(namesByIdByMaster)) {
        for (const auto &[id, name] : namesById.asKeyValueRange()) {
            if (!m_confirmed.contains(name))
                missed << id;
        }
    }
    missed.removeDuplicates();
    missed.sort();
    co_return missed;
}

} // namespace saltlift
