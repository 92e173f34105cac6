#pragma once

#include "tests/simulator/estate.h"

namespace saltlift::simulator {

/// Does what the job's script would do on the machine, step by step, and leaves its log and its result.
Task<> runJob(Estate &estate, Clock &clock, Machine &machine, Job &job);

} // namespace saltlift::simulator
