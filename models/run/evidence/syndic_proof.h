#pragma once

#include "models/plan/inputs/preflight_results.h"
#include "models/run/run_host.h"

namespace saltlift {

/// A syndic's unit can be active while it forwards nothing, and its own master cannot tell. The proof is that a minion
/// behind it answers a master above it.
struct ForwardingQuestion {
    QStringList masters; ///< Those above it that can be asked.
    QStringList ids;     ///< A few that they reach only through the syndic. Empty if there is nothing to prove.
};

/// `answers` are those that came through the host's own master.
ForwardingQuestion forwardingQuestion(const RunHost &host, const AnsweredVersions &answers);

/// Replaces the proof of the syndic's own master when none of the minions has answered a master above it.
Proof unforwardedProof(const RunHost &syndic, const ForwardingQuestion &question);

} // namespace saltlift
