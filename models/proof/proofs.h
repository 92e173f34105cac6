#pragma once

#include "models/base/duration.h"
#include "models/fleet/fleet.h"
#include "models/proof/host_result.h"

namespace saltlift {

// The proofs of packages, services and answers. Each is judged from what the host or its master says; an exit code
// proves nothing.

/// What was known about a host's daemons before the scan that is being judged.
struct Daemons {
    QStringList keptStopped;     ///< Units that were stopped on purpose.
    QStringList oldProcesses;    ///< What ran when the job began to install.
    QStringList provenProcesses; ///< What ran when the host was last proven.
};

Proof provePackages(const Facts &facts, const QStringList &packages, const Version &target);
Proof proveDatabase(const Facts &facts);
/// `earlier` is a scan of the host from before the wait. A unit that has restarted since then did not stay up.
Proof proveServices(const Facts &facts, const Facts &earlier, const Daemons &daemons);
/// Judges the last ping of the host's minion.
Proof proveAnswer(const HostRecord &record, const Fleet &fleet, const Version &target);
/// The Answer proof for a host with no running minion, or with no master to ask. Otherwise returns nothing.
std::optional<Proof> answerWithoutAsking(const HostRecord &record, const Version &target,
                                         const QStringList &keptStopped);

/// The processes of the daemons that are up.
QStringList processesOf(const Facts &facts);
/// Whether the same daemons are up as when the host was proven, and no others are wanted.
bool isAsProven(const Facts &facts, const Daemons &daemons);

/// How much longer the host's youngest unit must stay up: for `stayUp`, or until it has outlived its previous process.
/// Processes that are already proven need not wait.
Seconds timeLeftToStayUp(const Facts &facts, Seconds stayUp, const QStringList &provenProcesses = {});

/// A remaining finding that a repair should fix and that no proof covers, such as stray processes. Empty if none is
/// left.
Message unrepairedFinding(const HostRecord &record);

/// The outcome that follows from the proofs. For a success, each proof must be passed or excused.
HostResult judge(const Version &target, Outcome success, const Proofs &proofs);

} // namespace saltlift
