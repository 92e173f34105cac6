#pragma once

#include "tests/simulator/estate.h"

namespace saltlift::simulator {

/// From the words of the step.
void armGuard(Estate &estate, Clock &clock, Machine &machine, Job &job, const QStringList &words);

/// Does what the guard's unit would, from its start or a boot until its end.
Task<> runGuard(Estate &estate, Clock &clock, Machine &machine, Job &job);

/// Whether the job counts as running for its guard's sake.
bool guardIsAtWork(const Job &job);

/// The record, as a reply has it; empty with no guard.
QString guardLines(const Job *job);

} // namespace saltlift::simulator
