#pragma once

#include "models/base/result.h"
#include "models/job/local_packages.h"

#include <QIODevice>

namespace saltlift {

/// Salt's packages among the debs and rpms in a folder and below it, by their metadata and whatever their files are
/// called. It is an error if there is none, if any is damaged, or if one needs another that is missing.
Result<LocalPackages> readPackageFolder(const QString &folder);

// Each reads a whole file in pieces, and gives its metadata or how it is damaged.
Result<LocalPackage, QString> readDeb(QIODevice &file);
Result<LocalPackage, QString> readRpm(QIODevice &file);

} // namespace saltlift
