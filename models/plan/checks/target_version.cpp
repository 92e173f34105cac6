#include "models/plan/checks/target_version.h"

namespace saltlift {

namespace {

// The available versions and the installed one, oldest first.
QList<Version> knownVersions(const Facts &facts)
{
    QList<Version> versions = facts.available();
    if (!versions.contains(facts.installed())) {
        const auto later = std::ranges::find_if(versions, [&](const Version &version) {
            return std::is_gt(version.compare(facts.installed(), facts.order()));
        });
        versions.insert(later, facts.installed());
    }
    return versions;
}

} // namespace

Result<Version, Check> targetVersion(const Facts &facts, const PlanOptions &options,
                                     const std::optional<Release> &byDefault)
{
    // SUSE numbers its packages differently, so a version of Salt's own packages does not apply to them.
    const QString forSuse = options.target.isEmpty() ? QStringLiteral("latest") : QStringLiteral("stays");
    const QString wanted =
        options.familyTargets.value(facts.family(), facts.family() == Family::Suse ? forSuse : options.target);
    if (wanted == "stays")
        return facts.installed();
    const QList<Version> versions = knownVersions(facts);
    const auto release = wanted.isEmpty()     ? byDefault
                         : wanted == "latest" ? newestFinal(facts, std::nullopt)
                                              : Release::parse(wanted);
    const auto newest = std::ranges::find(versions.rbegin(), versions.rend(), release, &Version::release);
    const bool namesPackage = wanted.contains('-') || wanted.contains('+');
    if (namesPackage && versions.contains(Version(wanted)))
        return Version(wanted);
    if (release && newest != versions.rend() && (!namesPackage || !options.familyTargets.contains(facts.family())))
        return *newest;

    const QStringList errors = facts.refreshErrors + facts.repositoryErrors;
    Messages offered;
    for (auto version = versions.rbegin(); version != versions.rend(); ++version)
        offered << version->text();
    return Check{
        "target", Verdict::Block,
        MESSAGE("version-not-available", "Salt %1 is not available; the host has %2.")
            .arg(wanted.isEmpty() && release ? release->toString() : wanted, listOf(offered)),
        errors.isEmpty()
            ? MESSAGE("refresh-or-add-repository", "Refresh the package lists, or add a repository that has it.")
            : MESSAGE("package-manager-says", "Its package manager says: %1").arg(errors.first())};
}

} // namespace saltlift
