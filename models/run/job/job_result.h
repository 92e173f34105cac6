#pragma once

#include "models/fleet/fleet.h"
#include "models/run/event.h"

namespace saltlift {

/// How a job ended, as the job reports it.
struct JobEnding {
    bool completed = false; ///< It got to its end, whether or not a step failed.
    bool hostBusy = false;  ///< Another job held the host, so nothing ran.
    std::optional<int> failedStep;
    bool reboots = false;
    bool restartUnsafe = false; ///< A new process of Salt does not start.
    QStringList keptStopped;
    QStringList leftovers;
    QStringList oldProcesses; ///< The daemons' processes when it began to install.
    bool suspendedStates = false;
    Rehearsal rehearsal;
};

struct JobReport {
    enum class State { Absent, Running, Finished, Died };
    State state = State::Absent;
    bool withdrawn = false; ///< It is absent, and its id can no longer be started.
    Seconds age{0};
    QString startBootId;
    bool rebootedSince = false;
    qint64 logOffset = 0; ///< Later than was asked for if the host skipped ahead.
    qint64 logSize = 0;
    QByteArray log;
    JobEnding ending;
    std::optional<GuardRecord> guard;

    bool succeeded() const { return state == State::Finished && ending.completed && !ending.failedStep; }
    /// Whether the guard has rolled the host back, or has tried to.
    bool triedRollback() const
    {
        return guard && (guard->state == GuardState::Reverted || guard->state == GuardState::Stuck);
    }
};

/// Whether the job gave up before it had changed anything.
bool changedNothing(const PlannedHost &planned, const JobEnding &ending);

/// For a job that did not succeed: what went wrong, and the most relevant lines of the host's log.
Message failureOf(const PlannedHost &planned, const JobReport &report, const QString &log);

/// The phase of a host whose job has begun that step.
Phase phaseAtStep(const Steps &steps, int step, Phase before);

/// Adds to a failure which version the host really runs, whatever it has unpacked.
void noteWhatRuns(HostResult &result, const PlannedHost &planned, const Facts &facts);

/// The result of a host whose guard has rolled it back or tried to. `record` is from a later probe.
HostResult judgeAutoRollback(const PlannedHost &planned, const HostRecord &record, const GuardRecord &guard);

/// The result of a download. `record` is from a probe after the job.
HostResult judgeDownload(const PlannedHost &planned, const HostRecord &record);

/// How long the host may not respond while its job is watched. A job can end in a reboot before its end has been read.
Seconds timeToRespond(const PlannedHost &planned, const Timeouts &timeouts);

} // namespace saltlift
