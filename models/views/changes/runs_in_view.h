#pragma once

#include "models/change/host_outcome.h"

#include <QSet>

#include <memory>

namespace saltlift {

/// The process that is executing a run.
enum class Driver { Nobody, ThisWindow, AnotherProcess };

/// The runs that the window shows together: those of one change, and any others that it has in progress.
struct RunsInView {
    QList<std::shared_ptr<const RunState>> runs; ///< The oldest first.
    QHash<QString, Driver> drivers;

    const RunState *find(const QString &id) const;
    Driver driverOf(const RunState &run) const { return run.isFinished() ? Driver::Nobody : drivers.value(run.id()); }
    /// The run that is steered, retried and reported. A run in progress is preferred, then one that is not a repair,
    /// then the latest. Null if there are no runs.
    const RunState *mainRun() const;
    /// The host's part in a run in progress that has not finished with it, or else in the run that decides its outcome.
    HostInRun partOf(const QString &host) const;
    /// Whether a run in progress prevents a repair of the host.
    bool isInUse(const QString &host) const;
    /// Whether the main run can take the host back, because it was skipped or has since been repaired.
    bool mayRejoin(const HostInRun &part) const;
};

} // namespace saltlift
