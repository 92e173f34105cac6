#pragma once

#include "models/fleet/fleet.h"

namespace saltlift {

/// Every finding of a host, the worst first.
Findings diagnose(const HostRecord &record, const Fleet &fleet);

inline void addIfFound(Findings &findings, const std::optional<Finding> &finding)
{
    if (finding)
        findings << *finding;
}

Findings packageFindings(const Facts &facts);
Findings agentFindings(const HostRecord &record, const Fleet &fleet);

/// Reports a running daemon that would not survive a restart.
std::optional<Finding> restartUnsafe(const Unit &unit, const HostRecord &record, const Fleet &fleet);

/// Reports a Salt job that has run for so long that it has probably hung.
std::optional<Finding> hungJob(const Facts &facts);
/// Reports other programs that come before Salt's own on the path.
std::optional<Finding> shadowedPrograms(const Facts &facts);
/// Whether somebody has switched the unit off on purpose, so that only the operator may choose to start it.
bool isSwitchedOff(const Unit &unit);

/// If the unit's last process exited by itself soon after its start, the new one must stay up longer. Returns that
/// time, or else 0.
std::chrono::seconds timeToOutlive(const Unit &unit);

/// Says that a temporary setting could not be put back; empty if there is no such setting.
Message undoFailure(const Facts &facts);

bool answersWithOtherRelease(const HostRecord &record);

/// The packages as the package manager lists them, one on each line.
Message packageEvidence(const Facts &facts);

} // namespace saltlift
