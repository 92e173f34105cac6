#pragma once

#include "app/engine/job/final_checks.h"
#include "models/run/job/job_result.h"

namespace saltlift {

// The parts from which each kind of run makes a host's turn.

struct HostTurn {
    RunContext &run;
    PingQueue &pings;
    RunHost host;
};

/// The last report of a job that has ended, or else the host's result.
using JobEnd = Result<JobReport, HostResult>;
/// Gives the result of a host that turns out to need no job. If it gives nothing, the host is checked again.
using WithoutJob = Task<std::optional<HostResult>> (*)(HostTurn, bool mayCheckAgain);

/// Delivers the files, checks the host again, starts its job once, and watches that to its end. It goes on from
/// wherever the run's events left the host.
Task<JobEnd> runJob(HostTurn turn, std::span<const FinalCheck> checks, WithoutJob withoutJob);
/// Empty if the job succeeded.
Message failureOfJob(const HostTurn &turn, const JobReport &report);
HostResult failedUnchanged(const RunHost &host, const Message &reason);

Task<std::optional<HostResult>> proveUntouched(HostTurn turn, bool mayCheckAgain);
/// For a job that may have changed the host. If the host fails, this waits for its guard.
Task<HostResult> proveChange(HostTurn turn, const JobReport &report);

} // namespace saltlift
