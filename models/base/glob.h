#pragma once

#include <QStringView>

namespace saltlift {

/// As fnmatch does it, which Salt and the package managers use. Qt's wildcards stop at slashes and backtrack without
/// bound.
bool globMatches(QStringView pattern, QStringView text);

} // namespace saltlift
