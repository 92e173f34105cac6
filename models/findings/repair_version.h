#pragma once

#include "models/fleet/fleet.h"

namespace saltlift {

/// The version at which to repair Salt's packages: the newer one if every master is known to allow it, or else the one
/// that was last fully installed. Empty if no safe version is available.
Version versionToRepairTo(const HostRecord &record, const Fleet &fleet);

/// For a host that is newer than its master: the version in its package log, or else the master's. Empty if neither is
/// available.
Version versionToGoBackTo(const HostRecord &record, const Fleet &fleet);

/// Whether every archive that is needed to install that version is in a repository or on the host.
bool isAvailable(const Facts &facts, const Version &version);

/// Whether the package's archive is needed to bring it to that version.
bool needsArchive(const Package &package, const Version &version);

} // namespace saltlift
