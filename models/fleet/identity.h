#pragma once

#include "models/fleet/fleet.h"

namespace saltlift {

/// Which host an answer under a minion id came from. A master knows minions only by their ids.
enum class Attribution { ThisHost, AnotherHost, CannotTell };

Attribution attributionOf(const HostRecord &record, const Fleet &fleet, const QString &master);

std::optional<Finding> duplicateId(const HostRecord &record, const Fleet &fleet);
std::optional<Finding> listedTwice(const HostRecord &record);

/// Whether a minion with that id would have this digest in the names of its event sockets, under any hash_type.
bool isDigestOf(const QString &digest, const QString &id);

} // namespace saltlift
