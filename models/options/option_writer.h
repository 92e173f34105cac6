#pragma once

#include "models/options/option_reader.h"

namespace saltlift {

/// The options that differ from the defaults, as OptionReader reads them.
OptionTexts textsOf(PlanOptions options);

/// Resets the options that apply to one run only.
PlanOptions reusableOptions(PlanOptions options);

/// Keeps only the options that apply to one run.
PlanOptions optionsOfOneRun(PlanOptions options);

/// Resets the window, the waves and the commands. A rehearsal reads pins as if they were moved, but does not edit them.
PlanOptions optionsOfRehearsal(PlanOptions options);

} // namespace saltlift
