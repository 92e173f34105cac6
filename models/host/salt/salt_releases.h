#pragma once

#include "models/base/version.h"

#include <QDate>

namespace saltlift {

/// What Saltlift knows of a release of Salt by its number.
struct ReleaseTraits {
    Release since;
    int authVersion = 2;        ///< The sign-in protocol that its minion speaks.
    int minimumAuthVersion = 0; ///< The oldest protocol that its master accepts by default.
    int pythonEra = 0;          ///< Changes whenever the bundled Python's minor version changes.
    QDate supportEnds;          ///< The end of security fixes; invalid if not known.
};

ReleaseTraits traitsOf(const Release &release);

/// From this major version on, a master starts with an empty grains cache.
constexpr int firstMajorWithNewGrainsCache = 3008;

} // namespace saltlift
