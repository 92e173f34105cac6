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

    /// Builds a fleet from records that are already assessed.
    static Fleet of(const HostRecords &records);

    /// The wanted release. If empty, it is the newest of each master's major version. It applies from the next
    /// assess().
    void setTarget(const QString &target) { m_target = target; }
    const QString &target() const { return m_target; }

    /// Does nothing if a host of that name is there.
    void add(const Host &host);
    const HostRecords &records() const { return m_records; }
    const HostRecord *find(const QString &name) const;
    /// The host must be in the fleet.
    const HostRecord &at(const QString &name) const { return m_records.at(m_indexes.value(name, -1)); }

    /// Records the scan and finds the host's masters. Call assess() afterwards to update the findings.
    void recordScan(const QString &name, const ScanResult &scanResult);
    void recordPing(const QString &name, PingResult ping, const Version &answered, bool lacksGrains = false);
    /// `error` is empty if the question to the master worked.
    void setBus(const QString &master, const Message &error, bool carriesAnswers);
    /// Records that none of the master's minions answers, and that nothing on the minions explains it.
    void setPublishesNothing(const QString &master);
    void setNodeGroups(const QString &name, const QStringList &groups);
    void setTargetAnswers(const QString &master, const Result<TargetAnswers, Message> &answers)
    {
        m_targetAnswers.insert(master, answers);
    }
    /// Each master's answers to the target words that it was last asked about.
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
    /// The same with the master's own host last, since that often runs a minion too.
    QList<const HostRecord *> minionsAndSelf(const HostRecord &master) const
    {
        return minionsOf(master.host.name) << &master;
    }
    /// Whether each host is a minion of the other, as is common with redundant masters. One of them has to go first.
    bool arePeers(const QString &a, const QString &b) const;
    bool hasAccepted(const QString &master, const QString &minionId) const;
    /// The name in the minion's configuration that means only this master. Empty if there is none.
    QString nameFor(const HostRecord &minion, const QString &master) const;
    /// The name of the fleet's first entry for the same machine. Usually that is `name` itself.
    QString firstNameOf(const QString &name) const;
    /// The other entries with the host's minion id, including other entries for the same machine.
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

/// The release that a master's daemon has loaded. It is an estimate if the daemon is down or runs old code.
std::optional<Release> masterRelease(const HostRecord &master);

/// The oldest release among a host's masters, if any is known.
std::optional<Release> oldestMasterRelease(const HostRecord &record, const Fleet &fleet);

/// Whether a master that demands this minimum_auth_version refuses the minion on that release.
bool isShutOut(const Facts &minion, const Release &release, int minimumAuthVersion);

/// The minimum_auth_version that a master will have on that release, unless a run lowers it.
int minimumAuthVersionAfter(const Facts &master, const Release &release);

} // namespace saltlift
