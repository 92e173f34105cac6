#pragma once

#include "models/job/step.h"

namespace saltlift {

/// The steps that keep the maintainer scripts of Salt's packages from failing, and from leaving files with the wrong
/// owner. They go just before Salt's packages are installed at that version.
Steps scriptGuards(const Facts &facts, const Version &version);

} // namespace saltlift
