#pragma once

#include "models/base/result.h"
#include "models/host/host.h"

#include <functional>

namespace saltlift {

/// Undecided means that a grain is not known locally, or that a regular expression hit its limit. It must not turn into
/// a match under "not".
enum class TermMatch { No, Yes, Undecided };

using TargetTerm = std::function<TermMatch(const Host &)>;

/// One word of a target, such as "web*" or "G@os:Debian". The error is the cause.
Result<TargetTerm, QString> parseTargetTerm(const QString &word);

/// The letter before the word's @, or a null character for a glob.
QChar matcherOf(const QString &word);
/// Whether the host has the grain that a word with G@ or P@ is about, with any value.
bool hasGrainOf(const Host &host, const QString &word);

} // namespace saltlift
