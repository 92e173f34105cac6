#pragma once

#include "tests/simulator/promises.h"

namespace saltlift::simulator {

/// Things that happen to the machines behind Saltlift's back, for as long as the task lives.
Task<> causeMishaps(Clock &clock, Dice &dice, Estate &estate, Promises &promises);

/// What people would do by hand before they try again: start stopped daemons, and lift holds.
void tidyUp(Estate &estate);

} // namespace saltlift::simulator
