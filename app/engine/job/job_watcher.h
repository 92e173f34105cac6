#pragma once

#include "app/engine/run/run_context.h"

namespace saltlift {

/// A job's last report, or why there will be none.
using WatchedJob = Result<JobReport, Message>;

inline bool isAbsent(const WatchedJob &job)
{
    return job && job->state == JobReport::State::Absent;
}

/// Whether a start request that has not reached the host yet may still start the job.
enum class LateStart { Allowed, Withdrawn };

/// Follows the log of the host's job, if it has one, until the job ends, is overdue, or the host has not responded for
/// too long. Watching again after a lost connection or a restart is the same as watching.
Task<WatchedJob> watchJob(RunContext &run, RunHost host, LateStart lateStart);

} // namespace saltlift
