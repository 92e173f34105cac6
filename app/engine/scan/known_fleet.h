#pragma once

#include "app/engine/scan/scanner.h"
#include "models/fleet/saved/saved_fleet.h"
#include "models/targeting/target.h"

namespace saltlift {

/// The open fleet, with the latest that any scan, plan or run has seen of each host. That is kept across restarts.
class KnownFleet : public QObject
{
    Q_OBJECT

public:
    explicit KnownFleet(Environment &environment);
    ~KnownFleet() override;

    void setHosts(const Hosts &hosts, const FleetName &name);
    const FleetName &name() const { return m_name; }
    std::optional<Error> setTarget(const QString &target);
    /// Stores the lasting options of a plan, for the next plan.
    void remember(const PlanOptions &options);
    /// Records the fleet's counts after that run. With no run, it records them only if they have changed.
    void addMilestone(const QString &run);
    void setProbesAtOnce(qsizetype most);
    void overrideRoute(Route route) { m_route = route; }
    const Fleet &fleet() const { return m_scanner->fleet(); }
    /// Each name that is in the fleet, once.
    QStringList known(QStringList names) const;
    /// The same, but no names mean all hosts.
    QStringList chosen(const QStringList &names) const;

    Task<> scan(QStringList names, bool refreshLists);
    /// Those of the hosts that the target chooses; no names mean all.
    Task<Result<QStringList>> select(Target target, const QStringList &names);
    /// Copies what another scanner sees. Plans and runs have their own scanners, so that they keep their hosts when the
    /// operator opens another fleet.
    void follow(const Scanner &other);
    /// Stores what has been seen, which otherwise happens within half a minute.
    void save();

    /// A stored plan holds no passwords, so its hosts take the fleet's. Its minions also take an overridden route.
    Plan withAccess(Plan plan) const;
    /// These hosts, with what has lately been seen of them.
    Fleet fleetOf(const Hosts &hosts) const;
    /// The hosts of a plan, and the rest of the fleet as if never seen.
    Fleet fleetAround(const Plan &plan) const;

signals:
    void changed(const saltlift::HostRecords &records);
    void notStored(const QString &message);

private:
    const HostRecord *inFleet(const Host &host) const;
    void noteUnsaved(const HostRecords &records);
    Task<> saveLater();
    /// Adds to finished runs what their guards have done since.
    std::optional<Error> recordGuardResults(const HostRecords &seen);
    std::optional<Error> changeSettings(const std::function<void(FleetSettings &)> &change);

    Environment &m_environment;
    FleetName m_name;
    std::shared_ptr<Scanner> m_scanner; ///< Shared with the scans in progress, which outlive a change of fleet.
    qsizetype m_probesAtOnce = manyAtOnce;
    std::optional<Route> m_route;
    QSet<QString> m_unsaved;
    TaskGroup m_saving;
};

} // namespace saltlift
