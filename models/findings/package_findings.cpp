#include "models/findings/diagnose.h"

#include "models/host/facts/disk_space.h"

namespace saltlift {

namespace {

QString quotedLine(const PinLine &line)
{
    return QStringLiteral("%1:%2: %3").arg(line.path, QString::number(line.number), line.text);
}

std::optional<Finding> busyPackages(const Facts &facts)
{
    if (facts.lockHolder.isEmpty())
        return std::nullopt;
    const QString program = facts.lockHolder.section(' ', 1, 1).section('/', -1);
    const Work work = facts.lockWork.value_or(Work());
    const bool hung = work.suspended || work.age(facts.clock) > std::chrono::minutes(30);
    const Message detail =
        facts.lockWork ? ' ' + MESSAGE("work-description", "It %1.").arg(work.describe(facts.clock)) : QString();
    return Finding{u"packages-busy"_finding, Severity::Warning,
                   MESSAGE("packages-busy", "A package manager is running: %1.").arg(program) + detail,
                   facts.lockHolder,
                   hung ? MESSAGE("package-manager-hung",
                                  "It has probably hung. Look at it there with \"pstree -p %1\". Answer or end what it "
                                  "waits for, not the package manager itself, and then repair the host.")
                              .arg(facts.lockHolder.section(' ', 0, 0))
                        : MESSAGE("let-package-manager-finish", "Let the package manager finish, then scan again.")};
}

Message interruption(const Facts &facts)
{
    const QString tool = facts.manager == PackageManager::Apt ? "dpkg" : "rpm";
    const QList<Package> all = facts.packages + facts.otherBroken;
    for (const PackageState state :
         {PackageState::NeedsReinstall, PackageState::Duplicated, PackageState::NeedsConfiguring}) {
        const auto found = std::ranges::find(all, state, &Package::state);
        if (found == all.end())
            continue;
        if (state == PackageState::NeedsReinstall)
            return MESSAGE("interrupted-unpacking", "%1 was interrupted while unpacking %2.").arg(tool, found->name);
        if (state == PackageState::Duplicated)
            return MESSAGE("interrupted-with-duplicates", "%1 was interrupted and left two versions of %2.")
                .arg(tool, found->name);
        return MESSAGE("interrupted-configuring", "%1 stopped before %2 was configured.").arg(tool, found->name);
    }
    return facts.packagesAgree()
               ? MESSAGE("interrupted-with-journal", "%1 was interrupted and left its journal behind.").arg(tool)
               : MESSAGE("packages-differ", "Salt's packages are at different versions.");
}

// A working dpkg leaves the same traces as a killed one; only the lock tells them apart.
std::optional<Finding> interruptedPackages(const Facts &facts)
{
    if (!facts.lockHolder.isEmpty() || facts.databaseClean())
        return std::nullopt;
    return Finding{facts.manager == PackageManager::Apt ? findingIds::dpkgInterrupted : findingIds::rpmInterrupted,
                   Severity::Error, interruption(facts), packageEvidence(facts)};
}

std::optional<Finding> heldPackages(const Facts &facts)
{
    const QStringList held = facts.heldPackages();
    if (held.isEmpty())
        return std::nullopt;
    return Finding{u"held"_finding, Severity::Warning,
                   MESSAGE("packages-held", "Somebody has put Salt's packages on hold."), held.join(' '),
                   MESSAGE("lift-hold", "Lift the hold, or let a plan lift it for its install only.")};
}

std::optional<Finding> brokenRepository(const Facts &facts)
{
    QStringList errors = facts.refreshErrors + facts.repositoryErrors;
    for (const PinLine &line : facts.retiredSources)
        errors << quotedLine(line);
    if (!facts.retiredSources.isEmpty()) {
        return Finding{u"repo-broken"_finding, Severity::Warning,
                       MESSAGE("retired-source", "The host has a source at an address where Salt no longer publishes."),
                       errors.join('\n'),
                       MESSAGE("replace-source", "Replace it with Salt's current repository, or with your mirror.")};
    }
    if (const auto &work = facts.refreshWork;
        work && (!errors.isEmpty() || work->suspended || work->age(facts.clock) > std::chrono::minutes(10))) {
        return Finding{
            u"repo-broken"_finding, Severity::Warning,
            MESSAGE("refresh-running", "A refresh of the package lists %1. The host may only look up to date.")
                .arg(work->describe(facts.clock)),
            (QStringList{"pid " + work->name} + errors).join('\n'),
            MESSAGE("end-hung-refresh",
                    "If it has hung, end the process %1 there, and check the source that it waits for.")
                .arg(work->name)};
    }
    const bool unlisted = errors.isEmpty() && facts.core() && facts.core()->offered.isEmpty();
    if (errors.isEmpty() && !unlisted)
        return std::nullopt;
    return Finding{
        u"repo-broken"_finding, Severity::Warning,
        MESSAGE("repository-broken",
                "A package repository is missing or cannot be read, so the host may only look up to date."),
        unlisted ? MESSAGE("package-not-listed", "No package list on the host names %1.").arg(facts.core()->name)
                 : errors.join('\n'),
        facts.refreshErrors.isEmpty()
            ? MESSAGE("refresh-or-correct-source",
                      "Refresh the package lists. If that fails, correct or remove the source.")
            : MESSAGE("correct-source",
                      "Correct or remove the source. This finding stays until a scan has refreshed the lists "
                      "(--refresh).")};
}

std::optional<Finding> lowDisk(const Facts &facts)
{
    const Message shortage = diskShortage(facts);
    if (shortage.isEmpty())
        return std::nullopt;
    QStringList disks;
    for (const Disk &disk : facts.disks)
        disks << QStringLiteral("%1: %2 KiB").arg(disk.path, QString::number(disk.freeKiB));
    disks.removeDuplicates();
    return Finding{u"disk-low"_finding, Severity::Warning, shortage, disks.join('\n'),
                   MESSAGE("free-space-first", "Free some space before installing anything.")};
}

std::optional<Finding> noPackages(const Facts &facts)
{
    if (!facts.removed.isEmpty()) {
        Messages names;
        for (const Package &package : facts.removed)
            names << package.name + ' ' + package.version.text();
        const Message when =
            facts.removedAt.isEmpty() ? MESSAGE("unknown-time", "a time that the log no longer has") : facts.removedAt;
        return Finding{findingIds::saltRemoved, Severity::Error,
                       MESSAGE("salt-removed", "The package manager removed %1, at %2.").arg(join(names, ", "), when),
                       join(names, '\n'),
                       MESSAGE("install-salt-again", "Install Salt again, or take the host out of the inventory.")};
    }
    if (!facts.packages.isEmpty())
        return std::nullopt;
    if (facts.unpackagedSalt.isEmpty()) {
        return Finding{findingIds::saltMissing, Severity::Warning, MESSAGE("salt-missing", "Salt is not installed."),
                       MESSAGE("no-salt-found", "No Salt package, and no Salt program on the path."),
                       MESSAGE("install-salt", "Install Salt, or take the host out of the inventory.")};
    }
    return Finding{
        findingIds::notPackaged, Severity::Warning, MESSAGE("not-packaged", "Salt was not installed from a package."),
        facts.unpackagedSalt,
        MESSAGE("upgrade-as-installed", "Upgrade Salt the way it was installed, or move the host to Salt's packages.")};
}

std::optional<Finding> rebootNeeded(const Facts &facts)
{
    if (!facts.rebootRequired)
        return std::nullopt;
    return Finding{u"reboot-required"_finding, Severity::Warning,
                   MESSAGE("reboot-required", "The host asks for a reboot."),
                   MESSAGE("reboot-marker", "An earlier update left its marker in /run."),
                   MESSAGE("reboot-host", "Reboot the host, or let a plan reboot it after the install.")};
}

std::optional<Finding> pendingDowngrade(const Facts &facts)
{
    const Package *core = facts.core();
    if (!core || core->candidate.isEmpty() || std::is_gteq(core->candidate.compare(core->version, facts.order())))
        return std::nullopt;
    Messages pins{MESSAGE("installed-and-candidate", "Installed %1, candidate %2")
                      .arg(core->version.text(), core->candidate.text())};
    for (const PinLine &pin : facts.pins)
        pins << quotedLine(pin);
    return Finding{
        u"downgrade-pending"_finding, Severity::Warning,
        MESSAGE("downgrade-pending", "The package manager prefers %1, so a routine upgrade could downgrade Salt.")
            .arg(core->candidate.text()),
        join(pins, '\n'),
        MESSAGE("move-pin", "Move the pin to the installed version; a plan that may change pins does so.")};
}

} // namespace

Message packageEvidence(const Facts &facts)
{
    Messages lines;
    for (const Package &package : facts.packages + facts.otherBroken)
        lines << QStringLiteral("%1 %2 %3").arg(package.status, package.name, package.version.text());
    if (facts.journalLeft)
        lines << MESSAGE("dpkg-journal-not-empty", "dpkg's journal in /var/lib/dpkg/updates is not empty");
    return join(lines, '\n');
}

Findings packageFindings(const Facts &facts)
{
    Findings findings;
    for (const auto rule : {interruptedPackages, busyPackages, noPackages, heldPackages, pendingDowngrade,
                            brokenRepository, lowDisk, rebootNeeded})
        addIfFound(findings, rule(facts));
    return findings;
}

} // namespace saltlift
