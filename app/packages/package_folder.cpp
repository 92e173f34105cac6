#include "app/packages/package_folder.h"

#include "models/base/text.h"
#include "models/base/tr.h"

#include <QCryptographicHash>
#include <QDirIterator>
#include <QRegularExpression>

namespace saltlift {

namespace {

constexpr qint64 largestPackage = qint64{1} << 30;
constexpr qsizetype mostFiles = 1000;

bool isSaltPackage(const QString &name)
{
    static const QRegularExpression names(QStringLiteral(R"(\A(?:(?:python3\d*-|venv-)?salt(?:-[a-z-]+)?)\z)"));
    return names.match(name).hasMatch();
}

Result<LocalPackage, QString> readPackage(const QString &path)
{
    // A link may lead to a device or a pipe, which never ends.
    if (!QFileInfo(path).isFile())
        return Tr::tr("It is not a plain file.");
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly))
        return file.errorString();
    if (file.size() > largestPackage)
        return Tr::tr("It is larger than 1 GiB.");
    auto package = path.endsWith(u".rpm", Qt::CaseInsensitive) ? readRpm(file) : readDeb(file);
    if (!package || !isSaltPackage(package->name))
        return package;
    QCryptographicHash digest(QCryptographicHash::Sha256);
    if (!file.seek(0) || !digest.addData(&file))
        return file.errorString();
    package->digest = digest.result().toHex();
    package->fileKiB = file.size() / 1024;
    package->needs.removeIf([&](const QString &name) { return !isSaltPackage(name) || name == package->name; });
    return package;
}

} // namespace

Result<LocalPackages> readPackageFolder(const QString &folder)
{
    QStringList paths;
    for (QDirIterator entries(folder, {"*.deb", "*.rpm"}, QDir::Files | QDir::System, QDirIterator::Subdirectories);
         entries.hasNext();) {
        paths << entries.next();
        if (paths.size() > mostFiles)
            return Error{ErrorId::BadPackages, Tr::tr("%1 holds more than %2 packages.").arg(folder).arg(mostFiles)};
    }
    paths.sort();
    LocalPackages packages;
    for (const QString &path : std::as_const(paths)) {
        auto package = readPackage(path);
        if (!package)
            return Error{ErrorId::BadPackages,
                         Tr::tr("%1 cannot be used. %2").arg(path, printableLine(package.error()))};
        package->file = QDir(folder).relativeFilePath(path);
        if (isSaltPackage(package->name) && !path.endsWith(u".src.rpm"))
            packages << *package;
    }
    if (packages.isEmpty())
        return Error{ErrorId::BadPackages, Tr::tr("%1 is not a folder with debs or rpms of Salt.").arg(folder)};
    const auto error = checkComplete(packages);
    return error ? *error : Result<LocalPackages>(packages);
}

} // namespace saltlift
