#pragma once

#include "models/repair/triage.h"
#include "models/views/details/detail.h"

#include <functional>

namespace saltlift {

/// What the hosts of a cause have, and the exact steps of their repair. `find` gives a host's record, or null.
Details causeDetails(const CauseGroup &group, const std::function<const HostRecord *(const QString &)> &find);

} // namespace saltlift
