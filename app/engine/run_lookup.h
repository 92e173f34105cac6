#pragma once

#include "app/store/store.h"
#include "models/run/run_state.h"

namespace saltlift {

/// Such as "ada@laptop".
QString operatorName();

/// Gives the run with that id, or for an empty id the latest one for which `fits` holds.
Result<Run> findRun(Store &store, const QString &id, const std::function<bool(const RunSummary &)> &fits,
                    const QString &messageIfNone);

} // namespace saltlift
