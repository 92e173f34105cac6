#pragma once

#include "models/base/message.h"
#include "models/fleet/host_record.h"

namespace saltlift {

// Minions on which Saltlift's scripts cannot run: Windows, macOS, BSD and proxies.

/// By grains, of which "kernel" tells. With none, a minion is taken for one on Linux.
bool isForeign(const QMap<QString, QStringList> &grains);

/// Enough for the rules of order, skew and shut-out.
Facts foreignFacts(const Host &host, const Hosts &masters, const QMap<QString, QStringList> &grains,
                   const Version &version);

Findings foreignFindings(const HostRecord &record);

/// Why a plan leaves the host out.
Message notUpgradedText(const Facts &facts);

} // namespace saltlift
