#pragma once

#include "models/fleet/host_record.h"

namespace saltlift {

// A foreign minion is one on which Saltlift's scripts cannot run: Windows, macOS, BSD or a proxy.

/// Decides by the grain "kernel". A minion without that grain counts as Linux.
bool isForeign(const QMap<QString, QStringList> &grains);

/// Makes up just enough facts for the checks of upgrade order, version difference and minimum_auth_version.
Facts foreignFacts(const Host &host, const Hosts &masters, const QMap<QString, QStringList> &grains,
                   const Version &version);

Findings foreignFindings(const HostRecord &record);

/// Why a plan leaves the host out.
Message notUpgradedText(const Facts &facts);

} // namespace saltlift
