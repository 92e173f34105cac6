#pragma once

#include "models/base/version.h"
#include "models/host/finding.h"
#include "models/proof/health.h"
#include "models/proof/outcome.h"
#include "models/rehearsal/rehearsal.h"

namespace saltlift {

struct HostResult {
    Outcome outcome = Outcome::Unknown;
    Message reason;
    QList<Proof> proofs;
    Version installed; ///< As last seen; empty if the host was not responding.
    Findings findings;
    QStringList keptStopped;          ///< Units that were stopped on purpose, and stay so.
    QStringList leftovers;            ///< New configuration kept aside as .dpkg-dist or .rpmnew.
    std::optional<qint64> agentGapMs; ///< How long the agent's unit was not active.
    QStringList processes;            ///< The daemons' processes that the proofs are about.
    bool awaitsMaster = false;        ///< Unknown only until its master is rolled back too.
    bool outOfTime = false;           ///< Skipped only because it would not have finished by the end of the window.
    std::optional<Rehearsal> rehearsal;
    bool reverted = false;  ///< It failed, and its guard has put the old version back.
    bool agentDown = false; ///< Set only for a failure.
    Version running;        ///< For a failure: the version of the agent, if it is up.
    Messages warnings;      ///< What is new on the host, and is not enough to fail it.
    bool rebooted = false;
    std::optional<CheckResult> check; ///< The operator's own check.

    QList<ProofKind> missingProofs() const;
    /// A success that lacks no proof except States or Health. A canary must reach this.
    bool isProven() const;
    /// Whether the host rolled back by itself, and has no error that needs the operator.
    bool isSafe() const;
    bool operator==(const HostResult &) const = default;
};

} // namespace saltlift
