#pragma once

#include "models/host/facts/facts.h"

namespace saltlift {

/// Says which of the host's folders is short of bytes or inodes, or cannot be written; empty if none is.
Message diskShortage(const Facts &facts);

/// The same for the folders that Salt's daemons write to.
Message diskShortageForSalt(const Facts &facts);

/// The same, but only if a daemon can write almost nothing there.
Message diskFullForSalt(const Facts &facts);

} // namespace saltlift
