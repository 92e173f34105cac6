#include "models/job/local_packages.h"

#include "models/base/tr.h"

#include <algorithm>

namespace saltlift {

namespace {

// As the kernel names it.
QString processorOf(const CarriedPackage &package)
{
    static const QHash<QString, QString> debians{
        {"amd64", "x86_64"}, {"arm64", "aarch64"}, {"i386", "i686"}, {"armhf", "armv7l"}, {"ppc64el", "ppc64le"}};
    const bool any = package.architecture == u"all" || package.architecture == u"noarch";
    return any ? QString() : debians.value(package.architecture, package.architecture);
}

bool goTogether(const CarriedPackage &one, const CarriedPackage &other)
{
    return one.isRpm == other.isRpm && one.version == other.version &&
           (processorOf(one).isEmpty() || processorOf(other).isEmpty() || processorOf(one) == processorOf(other));
}

bool fits(const CarriedPackage &package, const Facts &facts)
{
    return package.isRpm == (facts.manager != PackageManager::Apt) &&
           std::ranges::find(facts.packages, package.name, &Package::name) != facts.packages.end() &&
           (processorOf(package).isEmpty() || processorOf(package) == facts.architecture);
}

const CarriedPackage *fileOf(const Carried &carried, const Facts &facts, const QString &name, const Version &version)
{
    const auto found = std::ranges::find_if(carried, [&](const CarriedPackage &package) {
        return package.name == name && package.version == version && fits(package, facts);
    });
    return found == carried.end() ? nullptr : &*found;
}

} // namespace

std::optional<Error> checkComplete(const Carried &carried)
{
    for (const CarriedPackage &package : carried) {
        QStringList missing = package.needs;
        for (const CarriedPackage &other : carried) {
            if (!goTogether(package, other))
                continue;
            missing.removeAll(other.name);
            if (other.name == package.name && other.digest != package.digest) {
                return Error{"bad-packages", Tr::tr("%1 and %2 both hold %3 %4, and differ. Keep one of them.")
                                                 .arg(package.file, other.file, package.name, package.version.text())};
            }
        }
        if (!missing.isEmpty()) {
            return Error{"bad-packages", Tr::tr("%1 needs %2 %3, which is not in its folder.")
                                             .arg(package.file, missing.first(), package.version.text())};
        }
    }
    return std::nullopt;
}

bool anyFits(const Carried &carried, const Facts &facts)
{
    return std::ranges::any_of(carried, [&facts](const CarriedPackage &package) { return fits(package, facts); });
}

Facts withCarried(Facts facts, const Carried &carried, bool only)
{
    // A version that is there in part counts too, so that the plan says what is missing, and does not pass it over.
    QList<Version> versions;
    for (const CarriedPackage &package : carried) {
        if (fits(package, facts))
            versions << package.version;
    }
    if (!missingFrom(carried, facts, facts.installed()).isEmpty())
        versions.removeAll(facts.installed());
    for (Package &package : facts.packages) {
        const auto isOther = [&](const Version &version) { return only && version != package.version; };
        package.offered.removeIf(isOther);
        package.cached.removeIf(isOther);
        package.offered << versions;
    }
    return facts;
}

QStringList missingFrom(const Carried &carried, const Facts &facts, const Version &version)
{
    QStringList names;
    for (const Package &package : facts.packages) {
        if (!fileOf(carried, facts, package.name, version))
            names << package.name;
    }
    return names;
}

Step takeStep(const Carried &carried, const Facts &facts, const QList<Version> &versions)
{
    QStringList files;
    qint64 fileKiB = 0;
    qint64 installedKiB = 0;
    for (const Version &version : versions) {
        for (const Package &package :
             missingFrom(carried, facts, version).isEmpty() ? facts.packages : QList<Package>()) {
            const CarriedPackage &file = *fileOf(carried, facts, package.name, version);
            files << file.digest + ':' + file.file;
            fileKiB += version == versions.first() ? file.fileKiB : 0;
            installedKiB += version == versions.first() ? file.installedKiB : 0;
        }
    }
    return {Verb::TakePackages, QStringList{QString::number(fileKiB), QString::number(installedKiB)} + files};
}

QStringList packagesToDeliver(const Steps &steps)
{
    const auto step = std::ranges::find(steps, Verb::TakePackages, &Step::verb);
    return step == steps.end() ? QStringList() : step->arguments.mid(2);
}

} // namespace saltlift
