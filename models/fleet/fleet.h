#pragma once

#include "models/fleet/host_record.h"
#include "models/fleet/master_replies.h"
#include "models/targeting/target_answers.h"

#include <QHash>
#include <QSet>

namespace saltlift {

/// The records of a set of hosts, and who reports to whom among them.
class Fleet
{
public:
    Fleet() = default;
    explicit Fleet(const Hosts &hosts);

    /// From records that are already assessed.
    static Fleet of(const HostRecords &records);

    /// A release; if empty, the newest of the major version that each master runs. It counts from the next assess().
    void setTarget(const QString &target) { m_target = target; }
    const QString &target() const { return m_target; }

    /// Does nothing if a host of that name is there.
    void add(const Host &host);
    const HostRecords &records() const { return m_records; }
    const HostRecord *find(const QString &name) const;
    /// For a name that is known to be there.
    const HostRecord &at(const QString &name) const { return m_records.at(m_indexes.value(name, -1)); }

    /// Takes in a probe's answer, and finds the host's masters. Findings follow with assess().
    void recordScan(const QString &name, const ScanResult &scanResult);
    void recordPing(const QString &name, PingResult ping, const Version &answered, bool lacksGrains = false);
    /// `error` is empty if the question to the master worked.
    void setBus(const QString &master, const Message &error, bool carriesAnswers);
    /// None of the master's minions answers, for no cause of their own.
    void setPublishesNothing(const QString &master);
    void setNodeGroups(const QString &name, const QStringList &groups);
    void setTargetAnswers(const QString &master, const Result<TargetAnswers, Message> &answers)
    {
        m_targetAnswers.insert(master, answers);
    }
    /// To the words that each master was last asked about.
    const MasterReplies<TargetAnswers> &targetAnswers() const { return m_targetAnswers; }
    void setScanning(const QString &name, bool scanning);
    /// Finds the host's masters again.
    void link(const QString &name);
    void setRoute(const QString &name, Route route) { recordNamed(name).host.route = route; }

    /// The hosts that were seen to be masters.
    QStringList masters() const { return m_accepted.keys(); }
    /// The hosts that a host reports to, without itself.
    QList<const HostRecord *> mastersAbove(const HostRecord &record) const;
    QList<const HostRecord *> minionsOf(const QString &master) const;
    /// Whether each reports to the other, as the minions on redundant masters often do. One of them has to go first.
    bool arePeers(const QString &a, const QString &b) const;
    bool hasAccepted(const QString &master, const QString &minionId) const;
    /// What the minion's configuration calls that master, and no other; empty if it has no such name.
    QString nameFor(const HostRecord &minion, const QString &master) const;
    /// The first entry of the fleet for the same machine, which is mostly the name itself.
    QString firstNameOf(const QString &name) const;
    /// The other entries that were seen with the host's minion id, its own other names among them.
    QList<const HostRecord *> withSameId(const HostRecord &record) const;

private:
    friend void assess(Fleet &fleet, const QString &name);

    void findRunningId(HostRecord &record);
    HostRecord &recordNamed(const QString &name) { return m_records[m_indexes.value(name, -1)]; }
    QStringList mastersCalled(const MasterName &name, const HostRecord &minion) const;

    QString m_target;
    HostRecords m_records;
    QHash<QString, qsizetype> m_indexes;
    QMultiHash<QString, QString> m_namesByAddress;
    QMultiHash<QString, QString> m_namesById; ///< By minion id, or for a host with no minion by its host name.
    QMap<QString, QSet<QString>> m_accepted;  ///< Has every host that was seen to be a master.
    MasterReplies<TargetAnswers> m_targetAnswers;
};

/// The release that a master's daemon has loaded, as well as can be told even if it is down or stale.
std::optional<Release> masterRelease(const HostRecord &master);

/// The oldest release among a host's masters, if any is known.
std::optional<Release> oldestMasterRelease(const HostRecord &record, const Fleet &fleet);

/// Whether a master that demands this minimum_auth_version refuses the minion on that release.
bool isShutOut(const Facts &minion, const Release &release, int minimumAuthVersion);

/// The minimum_auth_version that a master will have on that release, unless a run lowers it.
int minimumAuthVersionAfter(const Facts &master, const Release &release);

} // namespace saltlift
