#pragma once

#include "models/base/message.h"
#include "models/fleet/fleet.h"

namespace saltlift {

/// Every finding of a host, the worst first.
Findings diagnose(const HostRecord &record, const Fleet &fleet);

Findings packageFindings(const Facts &facts);
Findings agentFindings(const HostRecord &record, const Fleet &fleet);

/// That a daemon which is up would not survive a restart.
std::optional<Finding> restartUnsafe(const Unit &unit, const HostRecord &record, const Fleet &fleet);

/// That a Salt job has run for so long that it has probably hung.
std::optional<Finding> hungJob(const Facts &facts);
/// That other programs come before Salt's own on the path.
std::optional<Finding> shadowedPrograms(const Facts &facts);
/// Whether somebody has switched the unit off, so that starting it needs their word.
bool isSwitchedOff(const Unit &unit);

/// How long the unit must stay up to have outlived a last process that ended by itself soon after its start; else 0.
std::chrono::seconds timeToOutlive(const Unit &unit);

/// Says that a temporary setting could not be put back; empty if there is no such setting.
Message undoFailure(const Facts &facts);

bool answersWithOtherRelease(const HostRecord &record);

/// The packages as their manager lists them, one a line.
Message packageEvidence(const Facts &facts);

} // namespace saltlift
