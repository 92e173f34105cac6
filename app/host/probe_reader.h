#pragma once

#include "app/host/reply.h"
#include "models/facts.h"

namespace saltlift {

/// The facts in the probe's reply. Tags that it does not know are passed over.
Facts readFacts(const Lines &lines);

// Its parts, one for each half of the probe.
void readPackages(const Lines &lines, Facts &facts);
void readUnits(const Lines &lines, Facts &facts);

} // namespace saltlift
