#pragma once

#include "models/job/step.h"

namespace saltlift {

/// Replaces the host's retired sources. Nothing if it has none.
Steps moveSourceSteps(const Facts &facts);

/// The same steps, with that source in place of Salt's own.
Steps withSource(Steps steps, const PackageSource &source);

QString sourceDiff(const steps::MoveSource &step, PackageManager manager);

} // namespace saltlift
