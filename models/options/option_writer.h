#pragma once

#include "models/options/option_reader.h"

namespace saltlift {

/// The options that differ from the defaults, as OptionReader reads them.
OptionTexts textsOf(PlanOptions options);

/// Without those that are about one night.
PlanOptions lastingOptions(PlanOptions options);

/// Only those.
PlanOptions optionsOfOneNight(PlanOptions options);

/// Without the window, the waves and the commands. Pins are read as if they were moved, and stay as they are.
PlanOptions optionsOfRehearsal(PlanOptions options);

} // namespace saltlift
