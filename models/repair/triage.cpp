#include "models/repair/triage.h"

#include "models/base/tr.h"

namespace saltlift {

namespace {

// A finding that is not listed here uses its summary as its title.
QString titleOf(const Finding &finding)
{
    static const QHash<QString, const char *> titles{
        {"unreachable", QT_TRANSLATE_NOOP("saltlift::Tr", "Unreachable")},
        {"auth-failed", QT_TRANSLATE_NOOP("saltlift::Tr", "Login refused")},
        {"host-key-unknown", QT_TRANSLATE_NOOP("saltlift::Tr", "New host key")},
        {"host-key-changed", QT_TRANSLATE_NOOP("saltlift::Tr", "Host key changed")},
        {"no-privilege", QT_TRANSLATE_NOOP("saltlift::Tr", "Cannot become root")},
        {"minion-silent", QT_TRANSLATE_NOOP("saltlift::Tr", "Silent, with no SSH")},
        {"minion-not-root", QT_TRANSLATE_NOOP("saltlift::Tr", "Minion is not root")},
        {"cmd-disabled", QT_TRANSLATE_NOOP("saltlift::Tr", "Minion runs no commands")},
        {"dpkg-interrupted", QT_TRANSLATE_NOOP("saltlift::Tr", "dpkg interrupted")},
        {"rpm-interrupted", QT_TRANSLATE_NOOP("saltlift::Tr", "rpm interrupted")},
        {"packages-busy", QT_TRANSLATE_NOOP("saltlift::Tr", "Package manager running")},
        {"held", QT_TRANSLATE_NOOP("saltlift::Tr", "Packages on hold")},
        {"repo-broken", QT_TRANSLATE_NOOP("saltlift::Tr", "Repository broken")},
        {"disk-low", QT_TRANSLATE_NOOP("saltlift::Tr", "Disk nearly full")},
        {"salt-missing", QT_TRANSLATE_NOOP("saltlift::Tr", "Salt not installed")},
        {"salt-removed", QT_TRANSLATE_NOOP("saltlift::Tr", "Salt was removed")},
        {"job-hung", QT_TRANSLATE_NOOP("saltlift::Tr", "Salt job has hung")},
        {"shadowed-program", QT_TRANSLATE_NOOP("saltlift::Tr", "Other programs hide Salt's")},
        {"downgraded", QT_TRANSLATE_NOOP("saltlift::Tr", "Downgraded after its upgrade")},
        {"not-packaged", QT_TRANSLATE_NOOP("saltlift::Tr", "Salt not from a package")},
        {"reboot-required", QT_TRANSLATE_NOOP("saltlift::Tr", "Reboot required")},
        {"downgrade-pending", QT_TRANSLATE_NOOP("saltlift::Tr", "Pinned to an older version")},
        {"agent-down", QT_TRANSLATE_NOOP("saltlift::Tr", "Agent down")},
        {"agent-crash-loop", QT_TRANSLATE_NOOP("saltlift::Tr", "Agent keeps crashing")},
        {"agent-masked", QT_TRANSLATE_NOOP("saltlift::Tr", "Agent masked")},
        {"agent-disabled", QT_TRANSLATE_NOOP("saltlift::Tr", "Agent disabled")},
        {"agent-stale", QT_TRANSLATE_NOOP("saltlift::Tr", "Agent runs old code")},
        {"agent-duplicated", QT_TRANSLATE_NOOP("saltlift::Tr", "Second minion running")},
        {"agent-silent", QT_TRANSLATE_NOOP("saltlift::Tr", "Agent does not answer")},
        {"agent-not-asked", QT_TRANSLATE_NOOP("saltlift::Tr", "Agent could not be asked")},
        {"unit-changed", QT_TRANSLATE_NOOP("saltlift::Tr", "Unit file changed")},
        {"files-unreadable", QT_TRANSLATE_NOOP("saltlift::Tr", "Files unreadable")},
        {"wrong-owner", QT_TRANSLATE_NOOP("saltlift::Tr", "Files have the wrong owner")},
        {"foreign-program", QT_TRANSLATE_NOOP("saltlift::Tr", "Unit starts another program")},
        {"restart-unsafe", QT_TRANSLATE_NOOP("saltlift::Tr", "Would not survive a restart")},
        {"grains-missing", QT_TRANSLATE_NOOP("saltlift::Tr", "Grains missing")},
        {"newer-than-master", QT_TRANSLATE_NOOP("saltlift::Tr", "Newer than its master")},
        {"duplicate-id", QT_TRANSLATE_NOOP("saltlift::Tr", "Minion id used twice")},
        {"setting-left-changed", QT_TRANSLATE_NOOP("saltlift::Tr", "Temporary setting left")},
        {"reverted", QT_TRANSLATE_NOOP("saltlift::Tr", "Went back by itself")},
    };
    const char *title = titles.value(idOf(finding.id));
    return title ? Tr::tr(title) : finding.summary.text();
}

QString summaryOfPackageSteps(const Repair &repair, const Facts &facts)
{
    const QString version = repair.version.text();
    const auto isNewer = [&](const Package &package) {
        return std::is_gt(package.version.compare(repair.version, facts.order()));
    };
    const auto differs = [&](const Package &package) { return package.version != repair.version; };
    if (!facts.core())
        return {};
    if (std::ranges::any_of(facts.packages, isNewer))
        return Tr::tr("Go back to %1").arg(version);
    if (!facts.isHalfInstalled() && std::ranges::none_of(facts.packages, differs))
        return facts.databaseClean() ? QString() : Tr::tr("Finish the interrupted install");
    const bool moves = std::ranges::any_of(facts.packages, differs) ||
                       (!facts.history.isEmpty() && facts.history.last() != repair.version);
    return (moves ? Tr::tr("Go on to %1") : Tr::tr("Reinstall %1")).arg(version);
}

QString summaryOfUnitSteps(const Repair &repair, const Facts &facts)
{
    QStringList units;
    bool anyUp = false;
    for (const Unit &unit : facts.units) {
        if (repair.steps.contains(steps::Restart{unit.name}) ||
            repair.steps.contains(steps::EnsureRunning{unit.name})) {
            units << unit.name;
            anyUp |= unit.activity == Activity::Active;
        }
    }
    if (units.isEmpty())
        return describe(repair.steps.last(), facts.manager).text();
    const bool strays = findStep<steps::EndStrays>(repair.steps) != nullptr;
    return (strays  ? Tr::tr("End the stray processes, restart %1")
            : anyUp ? Tr::tr("Restart %1")
                    : Tr::tr("Start %1"))
        .arg(units.join(", "));
}

} // namespace

QString summaryOf(const Repair &repair, const Facts &facts)
{
    const QString packages = summaryOfPackageSteps(repair, facts);
    const QString summary = packages.isEmpty() ? summaryOfUnitSteps(repair, facts) : packages;
    return repair.otherPackages.isEmpty() ? summary : Tr::tr("%1, and configure other packages").arg(summary);
}

Cause causeOf(const HostRecord &record)
{
    if (!record.isFlagged())
        return {};
    const Finding &worst = record.findings.first();
    Cause cause{idOf(worst.id), worst.severity, titleOf(worst)};
    if (record.repair) {
        cause.action = summaryOf(*record.repair, *record.facts());
        cause.otherPackages = !record.repair->otherPackages.isEmpty();
        return cause;
    }
    // The KillMode drop-in only fixes a note, which is never the worst finding of a flagged host.
    const auto offer = std::ranges::find_if(record.offers, [](const Offer &each) {
        return each.choice != Choice::AddKillMode && each.choice != Choice::RemoveKillMode;
    });
    if (offer != record.offers.end()) {
        cause.action = offer->title;
        cause.choice = offer->choice;
    }
    return cause;
}

const Repair *repairOf(const HostRecord &record, std::optional<Choice> choice)
{
    if (!choice)
        return record.repair ? &*record.repair : nullptr;
    const auto offer = std::ranges::find(record.offers, *choice, &Offer::choice);
    return offer == record.offers.end() ? nullptr : &offer->repair;
}

void Triage::add(const Cause &cause, const QString &host)
{
    if (cause.id.isEmpty())
        return;
    CauseGroup &group = m_groups[cause.key()];
    if (group.hosts.isEmpty() || cause.severity < group.cause.severity)
        group.cause = cause;
    group.hosts << host;
}

QList<CauseGroup> Triage::groups() const
{
    QList<CauseGroup> groups = m_groups.values();
    std::ranges::stable_sort(groups, {}, [](const CauseGroup &group) {
        return std::tuple(group.cause.severity, group.cause.action.isEmpty(), -group.hosts.size());
    });
    return groups;
}

QString headlineOf(const CauseGroup &group)
{
    return Tr::tr("%1: %n host(s)", nullptr, static_cast<int>(group.hosts.size())).arg(group.cause.title);
}

} // namespace saltlift
