#pragma once

#include "models/plan/plan.h"

#include <QHash>

namespace saltlift {

/// A host that an upgrade or a roll back left failed or unproven, and that no later one has proven.
struct OpenFailure {
    QString run;
    PlannedHost planned; ///< As that run planned it. Its baseline is set if the master has yet to match one.
    QStringList keptStopped;
    QList<Proof> proofs;
    bool blocks = false; ///< It was a master or a canary, so no other host changes until it passes.
};

/// By host name.
using OpenFailures = QHash<QString, OpenFailure>;

} // namespace saltlift
