#include "models/fleet/saved/saved_fleet.h"

#include "models/host/address.h"

#include <QFileInfo>

namespace saltlift {

FleetName FleetName::ofFile(const QString &path)
{
    const QFileInfo file(path);
    return {file.absoluteFilePath(), file.fileName()};
}

// The source comes before the name, since a master asks for its password before its fleet has one.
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
