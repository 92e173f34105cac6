#pragma once

#include "models/plan/checks/preflight.h"
#include "models/plan/planner.h"
#include "models/plan/steps/install_steps.h"

namespace saltlift {

/// The operations from which each kind of run builds its plan. One that returns false has held the host back.
class PlanBuilder
{
public:
    using OrderCheck = std::function<std::optional<Check>(const PlannedHost &)>;

    PlanBuilder(const Fleet &hosts, const PlanRequest &asked, const PreflightResults &results);

    const Fleet &fleet;
    const PlanRequest &request;
    const PreflightResults &preflightResults;
    const Overrides overrides;
    Plan plan;

    /// Calls `planHost` for each host that is reachable and not left out, masters first.
    void planEachHost(void (*planHost)(PlanBuilder &, PlannedHost &, const Facts &));
    /// Sets the host's version and the edits of its pins.
    bool chooseVersion(PlannedHost &planned, const Facts &facts);
    /// Like chooseVersion(), but refuses an older version, and one that the operator's folder of packages lacks.
    bool chooseNewerVersion(PlannedHost &planned, const Facts &facts);
    /// The guard of the host's install, and the check that says whether it may roll back.
    std::pair<std::optional<steps::ArmGuard>, Checks> guardFor(const PlannedHost &planned, const Facts &facts) const;
    /// Makes the job use the operator's folder if that has its packages, and runs preflight.
    void completeJob(PlannedHost &planned, const Facts &facts, const Checks &moreChecks = {}) const;

    /// Null if the host is not in the plan, or does not change.
    const PlannedHost *changing(const QString &name) const;
    const PlannedHost *find(const QString &name) const { return m_byName.value(name); }
    /// Calls checkOrder() with the versions that the plan gives the other hosts.
    std::optional<Check> orderOf(const PlannedHost &planned) const;
    void holdBackOutOfOrder(const OrderCheck &check);
    /// For each host that changes, adds the check of order and asks for the proof of health.
    void addOrderAndHealth(const OrderCheck &check);
    void requireHealth(PlannedHost &planned) const;
    /// For a run that changes nothing, and so needs no order.
    void putAllInOneWave();
    Plan finish();

private:
    std::optional<Release> defaultFor(const HostRecord &record);
    QStringList unplannedMinions() const;

    QHash<QString, const PlannedHost *> m_byName;
    QHash<QStringList, std::optional<Release>> m_defaults; ///< By a minion's masters.
};

/// Whether the host has its version fully installed.
bool isAtTarget(const PlannedHost &planned, const Facts &facts);
/// Whether a daemon must be restarted or a pin moved, although the host is at its version.
bool needsRestartOrPins(const PlannedHost &planned, const Facts &facts);
void markAsCurrent(PlannedHost &planned);

} // namespace saltlift
