#pragma once

#include "app/host/readers/reply.h"
#include "models/host/facts/guard_record.h"

namespace saltlift {

/// Nothing if the reply has no record of a guard, or one in a state that this release does not know.
std::optional<GuardRecord> guardIn(const Lines &lines);

} // namespace saltlift
