#pragma once

#include "models/fleet/fleet.h"

namespace saltlift {

/// The version at which to fix Salt's packages: forward if every master is known to allow it, else the one last fully
/// installed. Empty if no safe version are available.
Version versionToRepairTo(const HostRecord &record, const Fleet &fleet);

/// For a host that is newer than its master: the version in its package log, or else the master's. Empty if neither
/// are available.
Version versionToGoBackTo(const HostRecord &record, const Fleet &fleet);

/// Whether each archive that it takes to get Salt's packages to that version is in a repository or on the host.
bool isAvailable(const Facts &facts, const Version &version);

/// Whether getting the package to that version takes its archive.
bool needsArchive(const Package &package, const Version &version);

} // namespace saltlift
