#pragma once

#include "app/host/host_client.h"
#include "models/proof/master_proof.h"
#include "models/targeting/target_answers.h"

#include <QSet>

namespace saltlift {

/// What to ask a master for, around its install.
struct SnapshotRequest {
    QStringList ids;
    QStringList pillarIds;
    QString baseline;    ///< The name of the file on the master. If empty, pillar values and files are left out.
    bool record = false; ///< Write that file, and do not compare with it.
};

struct PingReplies {
    AnsweredVersions answers;
    QSet<QString> lackingGrains; ///< Those that answered without knowing their own system.
};

/// What a master knows of its minions, as Salt prints it.
struct MinionListing {
    QByteArray keysJson; ///< Empty if the host is no master.
    QByteArray grainsJson;
    QStringList connected;
    QStringList syndics;
    QString ownMinionId;
    QMap<QString, QStringList> nodeGroups;
};

/// Questions to a master, each about many minions at once. Minions go by their ids, and silent ones are left out. If
/// the master itself gives no answer, that is an error.
class MasterClient
{
public:
    template <typename T>
    using Asked = HostClient::Asked<T>;

    MasterClient(Transport &transport, Clock &clock) : m_client(transport, clock) {}

    Asked<AnsweredVersions> askVersions(const Host &master, const QStringList &ids) const;
    Asked<PingReplies> ping(const Host &master, const QStringList &ids, bool withGrains) const;
    Asked<BusReport> askActivity(const Host &master, const QStringList &ids) const;
    /// For each minion, a text that is equal for minions to which the top file gives the same SLS files.
    Asked<QMap<QString, QString>> askTops(const Host &master, const QStringList &ids) const;
    /// Whether highstate is disabled on each minion.
    Asked<QMap<QString, bool>> askSuspended(const Host &master, const QStringList &ids) const;
    Asked<BusSnapshot> takeSnapshot(const Host &master, const SnapshotRequest &request) const;
    /// Whether a minion that is connected to another of its masters can sign in to the one that it calls `master`.
    Asked<bool> signIn(const Host &minion, const QString &master) const;
    Asked<Lines> forgetBaseline(const Host &master, const QString &name) const;
    /// Runs a function, and gives the minions that did not confirm it.
    Asked<QStringList> tell(const Host &master, const QStringList &ids, const char *function,
                            const char *argument = "") const;
    Asked<MinionListing> listMinions(const Host &master) const;
    /// The minions that each word of a target matches, by Salt's own matchers, and those of each node group.
    Asked<TargetAnswers> match(const Host &master, const QStringList &words) const;
    /// The command, encrypted for each minion whose key the master could use.
    Asked<QMap<QString, QString>> seal(const Host &master, const QString &command, const QStringList &ids) const;
    /// False if it is certain that no state names Salt's packages or a pin.
    Asked<bool> statesMentionSalt(const Host &master) const;

private:
    /// `tag` marks what salt prints.
    template <typename T>
    Asked<T> askMinions(const Host &master, const QStringList &words, const char *tag, const QStringList &ids,
                        T (*read)(const Lines &)) const;

    HostClient m_client;
};

} // namespace saltlift
