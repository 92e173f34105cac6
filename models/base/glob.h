#pragma once

#include <QStringView>

namespace saltlift {

/// Matches like fnmatch, which Salt and the package managers use. Qt's wildcards do not match slashes, and can
/// backtrack without limit.
bool globMatches(QStringView pattern, QStringView text);

} // namespace saltlift
