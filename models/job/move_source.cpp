#include "models/job/move_source.h"

#include "models/base/tr.h"

namespace saltlift {

namespace {

// From Salt's install guide. The key is that of "Salt Project Packaging", made in 2023.
constexpr auto saltsHost = "https://packages.broadcom.com/artifactory/";
constexpr auto saltsFingerprint = "10857FFDD3F91EAE577A21D664CBBC8173D76B3F";

} // namespace

Steps moveSourceSteps(const Facts &facts)
{
    const auto release = facts.installed().release();
    if (facts.retiredSources.isEmpty() || !release)
        return {};
    const QString host = saltsHost;
    Step step{Verb::MoveSource,
              {host + (facts.manager == PackageManager::Apt ? "saltproject-deb" : "saltproject-rpm/"), "stable main",
               host + "api/security/keypair/SaltProjectKey/public", saltsFingerprint,
               QString::number(release->majorVersion)}};
    for (const PinLine &line : facts.retiredSources)
        step.arguments << line.path + ':' + line.text;
    return {step};
}

Steps withSource(Steps steps, const PackageSource &source)
{
    const QStringList given{source.address, source.suite, source.key, source.plainFingerprint()};
    for (Step &step : steps) {
        for (qsizetype at = 0; step.verb == Verb::MoveSource && at < given.size(); ++at) {
            if (!given.at(at).isEmpty())
                step.arguments[at] = given.at(at);
        }
    }
    return steps;
}

QString sourceDiff(const Step &step, PackageManager manager)
{
    const QStringList &words = step.arguments;
    QStringList lines;
    QString file;
    for (const QString &line : words.mid(5)) {
        if (std::exchange(file, line.section(':', 0, 0)) != line.section(':', 0, 0))
            lines << file;
        lines << "- " + line.section(':', 1);
    }
    if (manager == PackageManager::Apt) {
        lines << Tr::tr("/etc/apt/sources.list.d/salt.sources, unless a source has that address")
              << "+ URIs: " + words.value(0) << "+ Suites: " + words.value(1).section(' ', 0, 0);
        if (words.value(1).contains(' '))
            lines << "+ Components: " + words.value(1).section(' ', 1);
        lines << Tr::tr("/etc/apt/preferences.d/salt-current, unless Salt is pinned")
              << "+ Pin: version " + words.value(4) + ".*";
    } else {
        lines << (manager == PackageManager::Dnf ? "/etc/yum.repos.d" : "/etc/zypp/repos.d") +
                     QStringLiteral("/salt-current.repo")
              << "+ baseurl=" + words.value(0);
        if (manager == PackageManager::Dnf)
            lines << Tr::tr("+ exclude= each major version after %1").arg(words.value(4));
    }
    lines << Tr::tr("+ the key %1, from %2").arg(words.value(3), words.value(2));
    return lines.join('\n');
}

} // namespace saltlift
