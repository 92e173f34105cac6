#pragma once

#include "app/inventory/inventory.h"

namespace saltlift {

/// What a master knows of its minions.
struct MasterListing {
    Host master;           ///< As it was reached.
    QByteArray keysJson;   ///< From salt-key --list all --out=json.
    QByteArray grainsJson; ///< From salt-run cache.grains '*' --out=json.
    QStringList connected; ///< Lines of "id address", or bare addresses, seen on the publish port. May be empty.
    QString ownMinionId;   ///< Of the minion on the master itself. If empty, it is worked out from the grains.
    QMap<QString, QStringList> nodeGroups; ///< The minions of each.
};

/// The master first, then every accepted minion, dead and uncached ones too. Minions get the master's user, port, key
/// and jump host. A master that is its own minion appears once, under its minion id.
Result<Inventory> hostsFromMaster(const MasterListing &listing);

} // namespace saltlift
