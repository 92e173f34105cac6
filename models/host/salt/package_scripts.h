#pragma once

#include "models/host/facts/facts.h"

namespace saltlift {

// These functions predict what the maintainer scripts of Salt's own packages do to users and owners. They follow the
// source of those scripts from 3006.11 to 3008.6.

/// The home that Salt's account will have after an install of that version.
QString homeAfter(const Account &account, const Version &version);
bool mayMoveHome(const Facts &facts, const Version &version);
/// Whether the user is root, Salt's account, or the user of one of Salt's daemons.
bool isUserOfSalt(const QString &user, const Facts &facts);

/// The unit's paths whose owner is none of those users, each with that owner.
QMap<QString, QString> unexpectedOwners(const Unit &unit, const Facts &facts);

} // namespace saltlift
