#pragma once

#include "models/base/message.h"
#include "models/run/run_state.h"

namespace saltlift {

/// What a run does next. Recording `events` and acting on the rest changes the state, so ask again afterwards.
struct NextActions {
    Events events;               ///< Skipped hosts, a halt, a wish for approval.
    QList<int> start;            ///< Indexes of hosts.
    std::optional<int> openWave; ///< Run the command before it, then record it as opened.
    std::optional<int> closeWave;
    std::optional<int> recheck; ///< Prove the hosts before this wave again, then record that.
    bool heldByBudget = false;  ///< More hosts would start if those that wait for their answer had it.
    bool finish = false;

    bool isIdle() const
    {
        return events.isEmpty() && start.isEmpty() && !openWave && !closeWave && !recheck && !finish;
    }
};

/// For each master, how many hosts compile their states against it, or are about to.
using Compiles = QHash<QString, int>;
/// Those of the hosts' jobs.
Compiles compilesInJobs(const RunState &state);

/// `inProofs` are the compiles that the events do not show.
NextActions nextActions(const RunState &state, const QDateTime &now, const Compiles &inProofs = {});

/// The time to allow for a host: its estimate, or more if hosts of its stage have taken longer in this run.
Seconds timeToAllow(const RunState &state, int host);

/// Whether the host would finish by the end of the maintenance window if it started now.
bool fitsInWindow(const RunState &state, int host, const QDateTime &now);
/// The reason to give for a host that would not.
Message outOfTime(const RunState &state, int host);

/// The wave's waiting hosts that are in a group whose places are all taken by hosts that failed.
QStringList hostsBlockedByGroupFailures(const RunState &state, int wave);

/// Why no further host may start; empty if they may.
Message reasonToStop(const RunState &state);
/// For the end of a run: the hosts that have succeeded, and those that only their master's roll back could let in.
QList<int> hostsToProveAgain(const RunState &state);

} // namespace saltlift
