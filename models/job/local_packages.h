#pragma once

#include "models/base/result.h"
#include "models/job/step.h"

namespace saltlift {

/// A package of Salt in the folder that the operator gave with --packages.
struct LocalPackage {
    QString file;
    QString digest;
    bool isRpm = false;
    QString name;
    Version version;
    QString architecture;
    qint64 fileKiB = 0;
    qint64 installedKiB = 0;
    QStringList needs; ///< The other Salt packages that it depends on.
};

using LocalPackages = QList<LocalPackage>;

/// An error if a package needs one that is not there in its version, or if two files hold the same package.
std::optional<Error> checkComplete(const LocalPackages &localPackages);

bool anyFits(const LocalPackages &localPackages, const Facts &facts);

/// The facts as if the host's repositories offered the folder's packages. With `only`, they offer no other upgrade.
Facts withLocalPackages(Facts facts, const LocalPackages &localPackages, bool only);

/// The names of the host's packages that the folder lacks in that version.
QStringList missingFrom(const LocalPackages &localPackages, const Facts &facts, const Version &version);

/// The step that sends the host its packages in those versions. It leaves out a version that lacks any package.
Step takePackagesStep(const LocalPackages &localPackages, const Facts &facts, const QList<Version> &versions);

} // namespace saltlift
