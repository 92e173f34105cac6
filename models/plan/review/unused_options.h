#pragma once

#include "models/plan/plan.h"

namespace saltlift {

/// A sentence for each option that was given and has no effect on any host of the plan.
QStringList unusedOptions(const Plan &plan);

} // namespace saltlift
