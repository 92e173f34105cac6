#pragma once

#include "models/change/fix.h"

namespace saltlift {

/// A fix goes only into a folder that is new or empty, so that it never changes a state tree.
std::optional<Error> checkFixFolder(const QString &folder);

/// Writes the modules with their licence, the profile, and a page on what to do and on what is left.
std::optional<Error> writeFix(const QString &folder, const Fix &fix, const QByteArray &profile,
                              const RunState &rehearsal);

/// What was written, in a sentence.
QString fixText(const QString &folder, const Fix &fix);

} // namespace saltlift
