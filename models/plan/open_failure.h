#pragma once

#include "models/run/run_state.h"

namespace saltlift {

/// A host that an upgrade or a roll back left failed or unproven, and that no later one has proven.
struct OpenFailure {
    QString run;
    PlannedHost planned; ///< As that run planned it. Its baseline is set if the master has yet to match one.
    QStringList keptStopped;
    QList<Proof> proofs;
    bool blocks = false; ///< It was a master or a canary, so nothing else goes until it passes.
};

/// By host name.
using OpenFailures = QHash<QString, OpenFailure>;

/// Nothing unless the run had the host in a wave, began with it, and did not leave it a success.
std::optional<OpenFailure> failureIn(const RunState &run, int index);

} // namespace saltlift
