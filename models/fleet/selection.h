#pragma once

#include "models/fleet/fleet.h"
#include "models/targeting/target.h"

namespace saltlift {

// These functions find the hosts that a target matches. Names are matched locally. Each host's master matches grains,
// pillar, addresses and node groups. The inventory and the scan are used only where the master has no data.

/// The words of these targets that only a master can match as Salt does.
QStringList wordsForMasters(const QList<Target> &targets);
/// Like wordsForMasters(), but empty once every master has answered these words or has failed to.
QStringList wordsToAsk(const QList<Target> &targets, const Fleet &fleet);
/// Whether a hand-written inventory has every grain and group that the target names.
bool isDeclaredByInventory(const Target &target, const Fleet &fleet);

/// Those of `names` that match, in their order. The error BadTarget says what could not be evaluated, and for whom.
Result<QStringList> selectHosts(const Target &target, const Fleet &fleet, const QStringList &names);

/// The node groups that contain the host, according to its masters.
QStringList nodeGroupsOf(const HostRecord &record, const Fleet &fleet,
                         const QHash<QString, QMultiHash<QString, QString>> &groupsByIdByMaster);

} // namespace saltlift
