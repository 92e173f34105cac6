#include "models/job/move_source.h"

#include "models/base/tr.h"

namespace saltlift {

namespace {

// These come from Salt's install guide. The key is that of "Salt Project Packaging", made in 2023.
constexpr auto saltsHost = "https://packages.broadcom.com/artifactory/";
constexpr auto saltsFingerprint = "10857FFDD3F91EAE577A21D664CBBC8173D76B3F";

} // namespace

Steps moveSourceSteps(const Facts &facts)
{
    const auto release = facts.installed().release();
    if (facts.retiredSources.isEmpty() || !release)
        return {};
    const QString host = saltsHost;
    const PackageSource own{host + (facts.manager == PackageManager::Apt ? "saltproject-deb" : "saltproject-rpm/"),
                            "stable main", host + "api/security/keypair/SaltProjectKey/public", saltsFingerprint};
    return {steps::MoveSource{own, release->majorVersion, facts.retiredSources}};
}

Steps withSource(Steps steps, const PackageSource &source)
{
    const auto replace = [](QString &own, const QString &given) { own = given.isEmpty() ? own : given; };
    for (Step &step : steps) {
        if (auto *move = step.as<steps::MoveSource>()) {
            replace(move->source.address, source.address);
            replace(move->source.suite, source.suite);
            replace(move->source.key, source.key);
            replace(move->source.fingerprint, source.plainFingerprint());
        }
    }
    return steps;
}

QString sourceDiff(const steps::MoveSource &step, PackageManager manager)
{
    const PackageSource &source = step.source;
    const QString major = QString::number(step.majorVersion);
    QStringList lines;
    QString file;
    for (const PinLine &line : step.retired) {
        if (std::exchange(file, line.path) != line.path)
            lines << file;
        lines << "- " + line.text;
    }
    if (manager == PackageManager::Apt) {
        lines << Tr::tr("/etc/apt/sources.list.d/salt.sources, unless a source has that address")
              << "+ URIs: " + source.address << "+ Suites: " + source.suite.section(' ', 0, 0);
        if (source.suite.contains(' '))
            lines << "+ Components: " + source.suite.section(' ', 1);
        lines << Tr::tr("/etc/apt/preferences.d/salt-current, unless Salt is pinned")
              << "+ Pin: version " + major + ".*";
    } else {
        lines << (manager == PackageManager::Dnf ? "/etc/yum.repos.d" : "/etc/zypp/repos.d") +
                     QStringLiteral("/salt-current.repo")
              << "+ baseurl=" + source.address;
        if (manager == PackageManager::Dnf)
            lines << Tr::tr("+ exclude= each major version after %1").arg(major);
    }
    lines << Tr::tr("+ the key %1, from %2").arg(source.fingerprint, source.key);
    return lines.join('\n');
}

} // namespace saltlift
