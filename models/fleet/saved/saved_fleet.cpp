#include "models/fleet/saved/saved_fleet.h"

#include "models/host/address.h"

#include <QFileInfo>

namespace saltlift {

FleetName FleetName::ofFile(const QString &path)
{
    const QFileInfo file(path);
    return {file.absoluteFilePath(), file.fileName()};
}

// The key prefers the source to the name, since the master's password is needed before the fleet has a name.
FleetName SavedFleet::fleetName() const
{
    return {sourceMaster ? formatAddress(*sourceMaster) : sourceFile.isEmpty() ? name : sourceFile, name};
}

PlanOptions FleetSettings::optionsForPlan(bool likeLast) const
{
    PlanOptions options = likeLast ? lastPlan : PlanOptions();
    options.target = target;
    return options;
}

} // namespace saltlift
