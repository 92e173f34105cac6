#pragma once

#include "models/base/duration.h"
#include "models/fleet/fleet.h"
#include "models/proof/host_result.h"

namespace saltlift {

// The proofs of packages, services and answers. Each is judged from what the host or its master says; an exit code
// proves nothing.

/// What is known of a host's daemons from before the look that is being judged.
struct Daemons {
    QStringList keptStopped;     ///< Units that were stopped on purpose.
    QStringList oldProcesses;    ///< What ran when the job began to install.
    QStringList provenProcesses; ///< What ran when the host was last proven.
};

Proof provePackages(const Facts &facts, const QStringList &packages, const Version &target);
Proof proveDatabase(const Facts &facts);
/// `earlier` is a look at the same host from before the wait; a unit that has restarted since did not stay up.
Proof proveServices(const Facts &facts, const Facts &earlier, const Daemons &daemons);
/// From the last question about the host's minion.
Proof proveAnswer(const HostRecord &record, const Fleet &fleet, const Version &target);
/// The answer's proof where there is nobody to ask, or nobody to ask through; otherwise nothing.
std::optional<Proof> answerWithoutAsking(const HostRecord &record, const Version &target,
                                         const QStringList &keptStopped);

/// The processes of the daemons that are up.
QStringList processesOf(const Facts &facts);
/// Whether the same daemons are up as when the host was proven, and no others are wanted.
bool isAsProven(const Facts &facts, const Daemons &daemons);

/// How much longer the youngest of the host's units must stay up: for `stayUp`, or until it has outlived the process
/// before it. Those that were proven before need not.
Seconds timeLeftToStayUp(const Facts &facts, Seconds stayUp, const QStringList &provenProcesses = {});

/// What a repair sets out to fix and the proofs do not cover, such as stray processes. Empty if nothing is left.
Message unrepairedFinding(const HostRecord &record);

/// The outcome that follows from the proofs. A success takes each of them passed or excused.
HostResult judge(const Version &target, Outcome success, const Proofs &proofs);

} // namespace saltlift
