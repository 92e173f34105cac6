#pragma once

#include "models/rehearsal/state_causes.h"
#include "models/run/job/job_result.h"
#include "models/run/run_host.h"

namespace saltlift {

/// The result of a host in a rehearsal. `failure` is why its job failed, if it did.
HostResult judgeRehearsal(const RunHost &host, const JobEnding &ending, const Message &failure);

/// What the rehearsal in an upgrade's job has found, if it got that far.
std::optional<Rehearsal> rehearsalInJob(const PlannedHost &planned, const JobEnding &ending);

/// The verdict with its worst causes, in a few sentences.
Message verdictText(const Rehearsal &rehearsal, const Version &to);

/// The proof of the states, from a comparison of how they compile now and before the install.
Proof proveStates(const Result<Rehearsal, Message> &compared, const Version &to);

RehearsalTally tallyOf(const RunState &run);

} // namespace saltlift
