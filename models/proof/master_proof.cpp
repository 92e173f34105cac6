#include "models/proof/master_proof.h"

#include "models/base/text.h"
#include "models/base/tr.h"

namespace saltlift {

namespace {

QString changeOfKeys(const Baseline &before, const MasterFacts &now)
{
    if (!before.accepted)
        return {};
    QStringList lost;
    for (const auto &[id, key] : before.accepted->asKeyValueRange()) {
        if (!now.keyEnds.contains(id) || now.keyEnds.value(id) != key)
            lost << id;
    }
    if (!lost.isEmpty())
        return Tr::tr("The master no longer accepts the keys that it had for: %1.").arg(someOf(lost));
    QStringList gained = now.keyEnds.keys();
    gained.removeIf([&](const QString &id) { return before.accepted->contains(id); });
    if (!gained.isEmpty())
        return Tr::tr("The master accepts keys that it did not before the install: %1.").arg(someOf(gained));
    return now.key == before.masterKey ? QString() : Tr::tr("The master's own key is not the one that it had.");
}

} // namespace

void MasterEvidence::add(const BusSnapshot &snapshot)
{
    m_seen.answers.insert(snapshot.answers);
    m_seen.pillarKeys.insert(snapshot.pillarKeys);
    if (wantsFiles() && snapshot.files)
        m_seen.files = snapshot.files;
    if (snapshot.served)
        m_seen.served = snapshot.served;
    m_seen.problem = snapshot.problem;
}

QStringList MasterEvidence::silentIds() const
{
    QStringList ids = m_before.answering;
    ids.removeIf([this](const QString &id) { return m_seen.answers.contains(id) || m_elsewhere.contains(id); });
    return ids;
}

QStringList MasterEvidence::pillarIds() const
{
    QStringList ids = m_before.pillarKeys.keys();
    ids.removeIf([this](const QString &id) {
        return m_seen.pillarKeys.contains(id) ? m_seen.pillarKeys.value(id) == m_before.pillarKeys.value(id)
                                              : m_elsewhere.contains(id);
    });
    return ids;
}

bool MasterEvidence::wantsFiles() const
{
    return !m_before.files.isEmpty() && m_seen.files != m_before.files;
}

QString MasterEvidence::wantsServed() const
{
    return m_seen.served && m_seen.served->isEmpty() ? QString() : m_before.onMaster;
}

// Causes come before what follows from them.
QString MasterEvidence::regression(const Facts &facts) const
{
    if (const QString keys = changeOfKeys(m_before, facts.master.value_or(MasterFacts())); !keys.isEmpty())
        return keys;
    const ServedChanges served = m_seen.served.value_or(ServedChanges());
    if (!served.unreadable.isEmpty())
        return Tr::tr("The master's user can no longer read: %1.").arg(someOf(served.unreadable));
    if (!served.unserved.isEmpty())
        return Tr::tr("The file server lists these files, and no longer serves them: %1.").arg(someOf(served.unserved));
    if (!served.pillar.isEmpty())
        return Tr::tr("The pillar of %1 differs from before the install, under: %2.")
            .arg(served.pillar.firstKey(), someOf(served.pillar.first()));
    if (wantsFiles() && m_seen.files)
        return Tr::tr("The file server's listing has changed, from %1 to %2.").arg(m_before.files, *m_seen.files);
    for (const QString &id : pillarIds()) {
        if (m_seen.pillarKeys.contains(id))
            return Tr::tr("The pillar keys of %1 have changed, from [%2] to [%3].")
                .arg(id, someOf(m_before.pillarKeys.value(id)), someOf(m_seen.pillarKeys.value(id)));
    }
    return {};
}

Proof MasterEvidence::proof(const Facts &facts, bool mayGoUnanswered) const
{
    const auto answer = [this](ProofState state, const QString &text) {
        return Proof{ProofKind::Answer, state, (text + ' ' + m_seen.problem).trimmed()};
    };
    if (const QString changed = regression(facts); !changed.isEmpty()) {
        return {ProofKind::Answer, ProofState::Failed,
                changed + ' ' + Tr::tr("If that is as intended, retry and accept it (--accept-master-changes).")};
    }
    if (const QStringList silent = silentIds(); !silent.isEmpty())
        return answer(ProofState::Failed,
                      Tr::tr("These minions answered before the install and no longer do: %1.").arg(someOf(silent)));
    if (wantsFiles())
        return answer(ProofState::Failed, Tr::tr("The file server no longer lists its files."));
    if (const QStringList ids = pillarIds(); !ids.isEmpty())
        return answer(
            ProofState::Missing,
            Tr::tr("These minions gave their pillar keys before the install and no longer do: %1.").arg(someOf(ids)));
    if (!wantsServed().isEmpty())
        return answer(ProofState::Missing, Tr::tr("Pillar could not be compared with that from before the install."));
    if (!m_seen.answers.isEmpty())
        return {ProofKind::Answer, ProofState::Passed,
                Tr::tr("Minions that answer through this master: %1").arg(m_seen.answers.size())};
    if (!m_signedIn.isEmpty())
        return {ProofKind::Answer, ProofState::Passed,
                Tr::tr("The master's minions are with other masters, and %1 could sign in to it.").arg(m_signedIn)};
    Proof none = answer(ProofState::Missing, Tr::tr("No minion answers through this master."));
    none.excused = m_seen.problem.isEmpty() && mayGoUnanswered;
    if (m_seen.problem.isEmpty() && !mayGoUnanswered)
        none.detail +=
            ' ' + Tr::tr("If none can until it is upgraded, retry with --accept answer and a reason (--override).");
    return none;
}

} // namespace saltlift
