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

bool isSalts(const QString &name)
{
    static const QRegularExpression names(QStringLiteral(R"(\A(?:(?:python3\d*-|venv-)?salt(?:-[a-z-]+)?)\z)"));
    return names.match(name).hasMatch();
}

Result<CarriedPackage, QString> readPackage(const QString &path)
{
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly))
        return file.errorString();
    if (file.size() > largestPackage)
        return Tr::tr("It is larger than 1 GiB.");
    const QByteArray content = file.readAll();
    auto package = path.endsWith(u".rpm", Qt::CaseInsensitive) ? readRpm(content) : readDeb(content);
    if (!package)
        return package;
    package->digest = QCryptographicHash::hash(content, QCryptographicHash::Sha256).toHex();
    package->fileKiB = content.size() / 1024;
    package->needs.removeIf([&](const QString &name) { return !isSalts(name) || name == package->name; });
    return package;
}

} // namespace

Result<Carried> readPackageFolder(const QString &folder)
{
    QStringList paths;
    for (QDirIterator entries(folder, {"*.deb", "*.rpm"}, QDir::Files, QDirIterator::Subdirectories);
         entries.hasNext();) {
        paths << entries.next();
        if (paths.size() > mostFiles)
            return Error{"bad-packages", Tr::tr("%1 holds more than %2 packages.").arg(folder).arg(mostFiles)};
    }
    paths.sort();
    Carried carried;
    for (const QString &path : std::as_const(paths)) {
        auto package = readPackage(path);
        if (!package)
            return Error{"bad-packages", Tr::tr("%1 cannot be used. %2").arg(path, printableLine(package.error()))};
        package->file = QDir(folder).relativeFilePath(path);
        if (isSalts(package->name) && !path.endsWith(u".src.rpm"))
            carried << *package;
    }
    if (carried.isEmpty())
        return Error{"bad-packages", Tr::tr("%1 is not a folder with debs or rpms of Salt.").arg(folder)};
    const auto error = checkComplete(carried);
    return error ? *error : Result<Carried>(carried);
}

} // namespace saltlift
