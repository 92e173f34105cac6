#pragma once

#include <QStringList>

namespace saltlift {

/// The ids of the checks whose blocks --accept can name.
inline const QStringList overridableChecks{"account", "check",   "foreign-program", "group",     "not-at-boot",
                                           "order",   "owners",  "provable",        "rehearsal", "restart-unsafe",
                                           "route",   "runners", "shut-out"};
/// The ids of the proofs that --accept can excuse.
inline const QStringList excusableProofs{"answer", "states", "health"};

} // namespace saltlift
