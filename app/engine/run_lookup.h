#pragma once

#include "app/store/store.h"
#include "models/run/run_state.h"

namespace saltlift {

/// Such as "ada@laptop".
QString operatorName();

/// The run of that id, or if it is empty the latest for which `fits` holds. `lack` is the message if there is none.
Result<Run> findRun(Store &store, const QString &id, const std::function<bool(const RunSummary &)> &fits,
                    const QString &lack);

} // namespace saltlift
