#include "models/job/local_packages.h"

#include "models/base/tr.h"

#include <algorithm>

namespace saltlift {

namespace {

// The package's architecture as the kernel names it. Empty if the package fits any architecture.
QString processorOf(const LocalPackage &package)
{
    static const QHash<QString, QString> byDebianName{
        {"amd64", "x86_64"}, {"arm64", "aarch64"}, {"i386", "i686"}, {"armhf", "armv7l"}, {"ppc64el", "ppc64le"}};
    const bool any = package.architecture == u"all" || package.architecture == u"noarch";
    return any ? QString() : byDebianName.value(package.architecture, package.architecture);
}

bool areOfSameBuild(const LocalPackage &one, const LocalPackage &other)
{
    return one.isRpm == other.isRpm && one.version == other.version &&
           (processorOf(one).isEmpty() || processorOf(other).isEmpty() || processorOf(one) == processorOf(other));
}

bool fits(const LocalPackage &package, const Facts &facts)
{
    return package.isRpm == (facts.manager != PackageManager::Apt) &&
           std::ranges::find(facts.packages, package.name, &Package::name) != facts.packages.end() &&
           (processorOf(package).isEmpty() || processorOf(package) == facts.architecture);
}

const LocalPackage *fileOf(const LocalPackages &localPackages, const Facts &facts, const QString &name,
                           const Version &version)
{
    const auto found = std::ranges::find_if(localPackages, [&](const LocalPackage &package) {
        return package.name == name && package.version == version && fits(package, facts);
    });
    return found == localPackages.end() ? nullptr : &*found;
}

} // namespace

std::optional<Error> checkComplete(const LocalPackages &localPackages)
{
    for (const LocalPackage &package : localPackages) {
        QStringList missing = package.needs;
        for (const LocalPackage &other : localPackages) {
            if (!areOfSameBuild(package, other))
                continue;
            missing.removeAll(other.name);
            if (other.name == package.name && other.digest != package.digest) {
                return Error{ErrorId::BadPackages,
                             Tr::tr("%1 and %2 both hold %3 %4, and differ. Keep one of them.")
                                 .arg(package.file, other.file, package.name, package.version.text())};
            }
        }
        if (!missing.isEmpty()) {
            return Error{ErrorId::BadPackages, Tr::tr("%1 needs %2 %3, which is not in its folder.")
                                                   .arg(package.file, missing.first(), package.version.text())};
        }
    }
    return std::nullopt;
}

bool anyFits(const LocalPackages &localPackages, const Facts &facts)
{
    return std::ranges::any_of(localPackages, [&facts](const LocalPackage &package) { return fits(package, facts); });
}

Facts withLocalPackages(Facts facts, const LocalPackages &localPackages, bool only)
{
    // A version with only some of its packages counts too, so that the plan says what is missing instead of ignoring
    // it.
    QList<Version> versions;
    for (const LocalPackage &package : localPackages) {
        if (fits(package, facts))
            versions << package.version;
    }
    if (!missingFrom(localPackages, facts, facts.installed()).isEmpty())
        versions.removeAll(facts.installed());
    for (Package &package : facts.packages) {
        const auto isOther = [&](const Version &version) { return only && version != package.version; };
        package.offered.removeIf(isOther);
        package.cached.removeIf(isOther);
        package.offered << versions;
    }
    return facts;
}

QStringList missingFrom(const LocalPackages &localPackages, const Facts &facts, const Version &version)
{
    QStringList names;
    for (const Package &package : facts.packages) {
        if (!fileOf(localPackages, facts, package.name, version))
            names << package.name;
    }
    return names;
}

Step takePackagesStep(const LocalPackages &localPackages, const Facts &facts, const QList<Version> &versions)
{
    steps::TakePackages step;
    for (const Version &version : versions) {
        if (!missingFrom(localPackages, facts, version).isEmpty())
            continue;
        for (const Package &package : facts.packages) {
            const LocalPackage &file = *fileOf(localPackages, facts, package.name, version);
            step.files << LocalFile{file.digest, file.file};
            step.fileKiB += version == versions.first() ? file.fileKiB : 0;
            step.installedKiB += version == versions.first() ? file.installedKiB : 0;
        }
    }
    return step;
}

} // namespace saltlift
