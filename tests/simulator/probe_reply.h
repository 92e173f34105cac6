#pragma once

#include "tests/simulator/estate.h"

namespace saltlift::simulator {

/// What the probe would print on the machine, with "|" between the fields.
QString probeReply(const Machine &machine, Estate &estate, const Clock &clock);

} // namespace saltlift::simulator
