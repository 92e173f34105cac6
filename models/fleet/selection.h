#pragma once

#include "models/fleet/fleet.h"
#include "models/targeting/target.h"

namespace saltlift {

// Which hosts a target chooses. Names are matched here. Grains, pillar, addresses and node groups are matched by each
// host's master, and by what the inventory and the scan say only where that has nothing to go by.

/// The words of these targets that only a master can match as Salt does.
QStringList wordsForMasters(const QList<Target> &targets);
/// The same, but none once every master has answered them, or has failed to.
QStringList wordsToAsk(const QList<Target> &targets, const Fleet &fleet);
/// Whether an inventory that somebody wrote has each grain and group that the target names.
bool isDeclaredByInventory(const Target &target, const Fleet &fleet);

/// Those of `names` that match, in their order. The error BadTarget says what could not be evaluated, and for whom.
Result<QStringList> selectHosts(const Target &target, const Fleet &fleet, const QStringList &names);

/// The node groups that have the host, by its masters' answers.
QStringList nodeGroupsOf(const HostRecord &record, const Fleet &fleet,
                         const QHash<QString, QMultiHash<QString, QString>> &groupsByIdByMaster);

} // namespace saltlift
