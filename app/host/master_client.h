#pragma once

#include "app/host/host_client.h"
#include "models/master_proof.h"

#include <QSet>

namespace saltlift {

/// What to ask a master for, around its install.
struct SnapshotRequest {
    QStringList ids;
    QStringList pillarIds;
    QString baseline;    ///< The name of the file on the master. If empty, pillar values and files are left out.
    bool record = false; ///< Write that file, and do not compare with it.
};

struct RollCall {
    Answers answers;
    QSet<QString> lackingGrains; ///< Those that answered without knowing their own system.
};

/// What a master knows of its minions, as Salt prints it.
struct MinionListing {
    QByteArray keysJson; ///< Empty if the host is no master.
    QByteArray grainsJson;
    QStringList connected;
    QStringList syndics;
    QString ownMinionId;
};

/// Questions to a master, each about many minions at once. Minions go by their ids, and silent ones are left out. If
/// the master itself gives no answer, that is an error.
class MasterClient
{
public:
    template <typename T>
    using Done = HostClient::Done<T>;

    MasterClient(Transport &transport, QObject *context) : m_client(transport, context) {}

    void askVersions(const Host &master, const QStringList &ids, Done<Answers> done) const;
    void callRoll(const Host &master, const QStringList &ids, Done<RollCall> done) const;
    void askActivity(const Host &master, const QStringList &ids, Done<BusReport> done) const;
    /// Whether highstate is disabled on each minion.
    void askSuspended(const Host &master, const QStringList &ids, Done<QMap<QString, bool>> done) const;
    void takeSnapshot(const Host &master, const SnapshotRequest &request, Done<BusSnapshot> done) const;
    /// Whether a minion that is connected to another of its masters can sign in to the one that it calls `master`.
    void signIn(const Host &minion, const QString &master, Done<bool> done) const;
    void forgetBaseline(const Host &master, const QString &name, std::function<void()> done) const;
    /// Runs a function with at most one argument, and gives the minions that did not confirm it.
    void tell(const Host &master, const QStringList &call, const QStringList &ids, Done<QStringList> done) const;
    void listMinions(const Host &master, Done<MinionListing> done) const;

private:
    /// `tag` marks what salt prints.
    template <typename T>
    void askMinions(const Host &master, const QStringList &words, const char *tag, const QStringList &ids, Done<T> done,
                    T (*read)(const Lines &)) const;

    HostClient m_client;
};

} // namespace saltlift
