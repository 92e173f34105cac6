#pragma once

#include "models/plan/inputs/preflight_results.h"
#include "models/run/run_host.h"

namespace saltlift {

/// What a host shows now, and what it has on record from before its change.
struct HealthObservations {
    Observations now;
    QMap<QString, Observations> records; ///< By run.
};

/// What the compile after an install has shown besides whether the states compile.
struct HighstateOutline {
    QMap<QString, std::pair<qint64, qint64>> sizes; ///< The states of each file, before the install and after it.
    QList<StateManagedItem> managed;
};

struct HealthVerdict {
    Proof proof{ProofKind::Health};
    Messages warnings;
    std::optional<CheckResult> check;
    bool mayRecover = false;
};

/// The kinds of observation to collect on the host.
QStringList healthKindsOf(const RunHost &host, HealthMoment moment);
/// The runs whose records the host is compared with: this run if it had a job, and an earlier run in which it failed.
QStringList healthRecordsOf(const RunHost &host);
/// The proxy minions among `answers`, as observations.
QList<Observation> proxyObservations(const AnsweredVersions &answers, const Version &installed);

HealthVerdict judgeHealth(const RunHost &host, HealthObservations look, const HighstateOutline &highstate,
                          HealthMoment moment);

} // namespace saltlift
