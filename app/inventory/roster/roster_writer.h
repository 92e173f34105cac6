#pragma once

#include "models/host/host.h"

namespace saltlift {

/// A salt-ssh roster that reads back to the same hosts, without their passwords.
QByteArray writeRoster(const Hosts &hosts);

} // namespace saltlift
