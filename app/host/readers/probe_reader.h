#pragma once

#include "app/host/readers/reply.h"
#include "models/host/facts/facts.h"

namespace saltlift {

/// The facts in the probe's reply. Tags that it does not know are passed over.
/// `earlier` are the facts whose stamp the probe was given, if any.
Facts readFacts(const Lines &lines, const Facts *earlier = nullptr);

// These read the parts of the probe's reply for readFacts.
void readPackages(const Lines &lines, Facts &facts);
void readUnits(const Lines &lines, Facts &facts);

} // namespace saltlift
