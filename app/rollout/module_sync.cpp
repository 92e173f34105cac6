#include "app/rollout/module_sync.h"

#include "models/scheduler.h"
#include "models/silence.h"
#include "models/text.h"
#include "models/tr.h"

namespace saltlift {

ModuleSync::ModuleSync(RunContext &run, QObject *parent)
    : QObject(parent), m_run(run), m_closed(!run.plan().isRollout())
{}

void ModuleSync::add(const QStringList &names)
{
    if (m_closed)
        return;
    for (const QString &name : names) {
        const int index = m_run.state().indexOf(name);
        if (!m_run.state().hosts().at(index).jobId.isEmpty() &&
            m_run.fleet().at(name).seen.answered.release() == m_run.plan().hosts.at(index).to.release())
            m_due << name;
    }
    advance();
}

QSet<QString> ModuleSync::provenHosts() const
{
    QSet<QString> names;
    for (const int index : hostsToProveAgain(m_run.state())) {
        if (!m_run.state().hosts().at(index).jobId.isEmpty())
            names << m_run.plan().hosts.at(index).host.name;
    }
    return names;
}

void ModuleSync::advance()
{
    if (m_syncing)
        return;
    if (m_due.isEmpty()) {
        if (m_whenIdle)
            std::exchange(m_whenIdle, {})();
        return;
    }
    // A master's own minion is proven with it, and not by a wave's question, so it goes along with the next hosts.
    const QSet<QString> names = std::exchange(m_due, {}) + (provenHosts() - m_tried);
    m_tried += names;
    m_syncing = true;
    sync(names, [this](const QStringList &) {
        m_syncing = false;
        advance();
    });
}

void ModuleSync::finish(const Then &done)
{
    if (std::exchange(m_closed, true))
        return done();
    m_whenIdle = [=, this] {
        sync(provenHosts() - m_confirmed, [=, this](const QStringList &missed) {
            if (!missed.isEmpty()) {
                const QString text = Tr::tr("These minions did not confirm saltutil.sync_all: %1.").arg(someOf(missed));
                m_run.journal.record({.kind = EventKind::Noted, .text = text});
            }
            done();
        });
    };
    advance();
}

void ModuleSync::sync(const QSet<QString> &names, const std::function<void(QStringList)> &done)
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
    const auto tell = [=, this](const QString &master, const Then &then) {
        const QHash<QString, QString> namesById = namesByIdByMaster.value(master);
        MasterClient(m_run.transport, this)
            .tell(m_run.fleet().at(master).host, {"saltutil.sync_all"}, namesById.keys(),
                  [=, this](const HostReply<QStringList> &missed) {
                      QHash<QString, QString> confirmed = namesById;
                      for (const QString &id : missed ? *missed : namesById.keys())
                          confirmed.remove(id);
                      m_confirmed += QSet<QString>(confirmed.cbegin(), confirmed.cend());
                      then();
                  });
    };
    // A failover minion confirms through only one of its masters.
    forEach(namesByIdByMaster.keys(), tell, [=, this] {
        QStringList missed;
        for (const auto &namesById : namesByIdByMaster) {
            for (const auto &[id, name] : namesById.asKeyValueRange()) {
                if (!m_confirmed.contains(name))
                    missed << id;
            }
        }
        missed.removeDuplicates();
        missed.sort();
        done(missed);
    });
}

} // namespace saltlift
