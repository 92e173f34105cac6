#pragma once

#include "models/plan/option_reader.h"

namespace saltlift {

/// The options that differ from the defaults, as OptionReader reads them.
OptionTexts textsOf(PlanOptions options);

/// Without those that are about one night.
PlanOptions lastingOptions(PlanOptions options);

/// Only those.
PlanOptions optionsOfOneNight(PlanOptions options);

} // namespace saltlift
