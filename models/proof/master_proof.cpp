#include "models/proof/master_proof.h"

namespace saltlift {

namespace {

Message changeOfKeys(const Baseline &before, const MasterFacts &now)
{
    if (!before.accepted)
        return {};
    QStringList lost;
    for (const auto &[id, key] : before.accepted->asKeyValueRange()) {
        if (!now.keyEnds.contains(id) || now.keyEnds.value(id) != key)
            lost << id;
    }
    if (!lost.isEmpty())
        return MESSAGE("accepted-keys-lost", "The master no longer accepts the keys that it had for: %1.")
            .arg(listOf(lost));
    QStringList gained = now.keyEnds.keys();
    gained.removeIf([&](const QString &id) { return before.accepted->contains(id); });
    if (!gained.isEmpty())
        return MESSAGE("accepted-keys-added", "The master accepts keys that it did not before the install: %1.")
            .arg(listOf(gained));
    return now.key == before.masterKey
               ? QString()
               : MESSAGE("master-key-changed", "The master's own key is not the one that it had.");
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

// The checks are ordered so that a cause is reported before its effects.
Message MasterEvidence::regression(const Facts &facts) const
{
    if (const Message keys = changeOfKeys(m_before, facts.master.value_or(MasterFacts())); !keys.isEmpty())
        return keys;
    const ServedChanges served = m_seen.served.value_or(ServedChanges());
    if (!served.unreadable.isEmpty())
        return MESSAGE("master-cannot-read", "The master's user can no longer read: %1.")
            .arg(listOf(served.unreadable));
    if (!served.unserved.isEmpty())
        return MESSAGE("files-no-longer-served", "The file server lists these files, and no longer serves them: %1.")
            .arg(listOf(served.unserved));
    if (!served.pillar.isEmpty())
        return MESSAGE("pillar-differs-from-before", "The pillar of %1 differs from before the install, under: %2.")
            .arg(served.pillar.firstKey(), listOf(served.pillar.first()));
    if (wantsFiles() && m_seen.files)
        return MESSAGE("file-list-changed", "The file server's listing has changed, from %1 to %2.")
            .arg(m_before.files, *m_seen.files);
    for (const QString &id : pillarIds()) {
        if (m_seen.pillarKeys.contains(id))
            return MESSAGE("pillar-keys-changed", "The pillar keys of %1 have changed, from [%2] to [%3].")
                .arg(id, listOf(m_before.pillarKeys.value(id)), listOf(m_seen.pillarKeys.value(id)));
    }
    return {};
}

Proof MasterEvidence::proof(const Facts &facts, bool mayGoUnanswered) const
{
    const auto answer = [this](ProofState state, const Message &text) {
        return Proof{ProofKind::Answer, state, join({text, m_seen.problem})};
    };
    if (const Message changed = regression(facts); !changed.isEmpty()) {
        return {ProofKind::Answer, ProofState::Failed,
                changed + ' ' +
                    MESSAGE("accept-master-changes",
                            "If that is as intended, retry and accept it (--accept-master-changes).")};
    }
    if (const QStringList silent = silentIds(); !silent.isEmpty())
        return answer(ProofState::Failed, MESSAGE("minions-no-longer-answer",
                                                  "These minions answered before the install and no longer do: %1.")
                                              .arg(listOf(silent)));
    if (wantsFiles())
        return answer(ProofState::Failed, MESSAGE("file-list-lost", "The file server no longer lists its files."));
    if (const QStringList ids = pillarIds(); !ids.isEmpty())
        return answer(
            ProofState::Missing,
            MESSAGE("pillar-keys-lost", "These minions gave their pillar keys before the install and no longer do: %1.")
                .arg(listOf(ids)));
    if (!wantsServed().isEmpty())
        return answer(ProofState::Missing, MESSAGE("pillar-not-compared",
                                                   "Pillar could not be compared with that from before the install."));
    if (!m_seen.answers.isEmpty())
        return {ProofKind::Answer, ProofState::Passed,
                MESSAGE("minions-answering", "Minions that answer through this master: %1").arg(m_seen.answers.size())};
    if (!m_signedIn.isEmpty())
        return {
            ProofKind::Answer, ProofState::Passed,
            MESSAGE("minion-could-sign-in", "The master's minions are with other masters, and %1 could sign in to it.")
                .arg(m_signedIn)};
    Proof none = answer(ProofState::Missing, MESSAGE("no-minion-answers", "No minion answers through this master."));
    none.excused = m_seen.problem.isEmpty() && mayGoUnanswered;
    if (m_seen.problem.isEmpty() && !mayGoUnanswered)
        none.detail +=
            ' ' + MESSAGE("accept-answer",
                          "If none can until it is upgraded, retry with --accept answer and a reason (--override).");
    return none;
}

} // namespace saltlift
