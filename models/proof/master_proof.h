#pragma once

#include "models/fleet/master_replies.h"
#include "models/host/facts/facts.h"
#include "models/proof/baseline.h"
#include "models/proof/proof.h"

#include <QSet>

namespace saltlift {

/// How what a master serves differs from its baseline, as worked out on the master. It holds names, and no value.
struct ServedChanges {
    QStringList unreadable;            ///< Paths that its user could read before.
    QMap<QString, QStringList> pillar; ///< By minion id, the top-level keys under which something differs.

    QStringList unserved; ///< Files that it still lists, and no longer gives out.

    bool isEmpty() const { return unreadable.isEmpty() && pillar.isEmpty() && unserved.isEmpty(); }
};

/// What was seen through a master at one moment. A missing part was not asked for, or was not available.
struct BusSnapshot {
    AnsweredVersions answers;
    std::optional<QString> files; ///< As Baseline::files.
    QMap<QString, QStringList> pillarKeys;
    std::optional<ServedChanges> served;
    Message problem; ///< Why a part is missing.
};

/// Adds up what is seen through a master over several passes: on a large fleet some minion misses each question.
class MasterEvidence
{
public:
    /// With no baseline, any one answer will do.
    explicit MasterEvidence(const std::optional<Baseline> &before) : m_before(before.value_or(Baseline())) {}

    void add(const BusSnapshot &snapshot);
    /// A failover minion has answered through another of its masters.
    void addElsewhere(const QString &id) { m_elsewhere << id; }
    /// Such a minion has signed in to this master on request.
    void addSignIn(const QString &host) { m_signedIn = host; }

    bool anyAnswered() const { return !m_seen.answers.isEmpty() || !m_signedIn.isEmpty(); }
    const AnsweredVersions &answers() const { return m_seen.answers; }
    // These four say what must still be asked for.
    QStringList silentIds() const;
    QStringList pillarIds() const;
    bool wantsFiles() const;
    /// The name of the baseline on the master. Empty once everything in it has matched.
    QString wantsServed() const;

    /// `facts` are the master's, from after its install.
    Proof proof(const Facts &facts, bool mayGoUnanswered) const;

private:
    Message regression(const Facts &facts) const;

    Baseline m_before;
    BusSnapshot m_seen;
    QSet<QString> m_elsewhere;
    QString m_signedIn;
};

} // namespace saltlift
