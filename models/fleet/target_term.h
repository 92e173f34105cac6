#pragma once

#include "models/base/result.h"
#include "models/fleet/host.h"

#include <functional>

namespace saltlift {

/// Undecided is a regular expression that gave up. It must not turn into a match under "not".
enum class TermMatch { No, Yes, Undecided };

using TargetTerm = std::function<TermMatch(const Host &)>;

/// One word of a target, such as "web*" or "G@os:Debian". The error is the cause.
Result<TargetTerm, QString> parseTargetTerm(const QString &word);

} // namespace saltlift
