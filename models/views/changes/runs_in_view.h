#pragma once

#include "models/change/host_outcome.h"

#include <QSet>

#include <memory>

namespace saltlift {

/// Whether anything is moving a run on.
enum class Driver { Nobody, ThisWindow, AnotherProcess };

/// The runs that the window shows together: those of one change, and any others that it has in progress.
struct RunsInView {
    QList<std::shared_ptr<const RunState>> runs; ///< The oldest first.
    QHash<QString, Driver> drivers;

    const RunState *find(const QString &id) const;
    Driver driverOf(const RunState &run) const { return run.isFinished() ? Driver::Nobody : drivers.value(run.id()); }
    /// The one that is steered, retried and reported: one in progress, or else the latest, and a repair only if there
    /// is no other such. Null if there are no runs.
    const RunState *mainRun() const;
    /// The host's part in the run that is at it or has it yet to come, or else in the one whose outcome stands.
    HostInRun partOf(const QString &host) const;
    /// Whether a run in progress keeps a repair from the host.
    bool isInUse(const QString &host) const;
    /// Whether a repair has proven the host since the main run gave up on it, and that could take it back.
    bool mayRejoin(const HostInRun &part) const;
};

} // namespace saltlift
