#include "models/plan/checks/risk_checks.h"

#include "models/base/glob.h"

#include <QRegularExpression>

#include <algorithm>

namespace saltlift {
namespace {

// pkg.installed accepts a version, a glob, or a version after a comparison sign.
bool stateAcceptsVersion(const QString &constraint, const Version &version, Version::Order order)
{
    static const QRegularExpression comparison(QStringLiteral("^[<>=]*"));
    const QString sign = comparison.match(constraint).captured();
    const QString wanted = constraint.sliced(sign.size());
    if (wanted.contains('*'))
        return globMatches(wanted, version.text());
    const auto relation = Version(wanted).release() == version.release() && !wanted.contains('-')
                              ? std::weak_ordering::equivalent
                              : std::weak_ordering(version.compare(Version(wanted), order));
    return std::is_eq(relation) ? sign.isEmpty() || sign.contains('=')
                                : sign.contains(std::is_lt(relation) ? '<' : '>');
}

void checkReboot(const PreflightInput &input, const Risks &risks, Checks &checks)
{
    const Facts &facts = input.facts();
    if (!does<steps::RebootIfNeeded>(input.planned))
        return;
    if (facts.rebootRequired)
        checks << Check{"reboot", Verdict::Warn,
                        MESSAGE("will-reboot", "The host asks for a reboot, and will be rebooted.")};
    QStringList lost = risks.notAtBoot;
    for (const Unit &unit : facts.units) {
        if (unit.activity == Activity::Active && unit.enablement != Enablement::Enabled && unit.role != Role::Proxy)
            lost << unit.name + ".service";
    }
    if (lost.isEmpty())
        return;
    const bool overSsh = !input.record.dependsOnMinion();
    for (const QString &name : overSsh ? QStringList{"ssh", "sshd"} : QStringList{"salt-minion", "venv-salt-minion"}) {
        if (lost.contains(name + ".service")) {
            checks << overridable(
                {"not-at-boot", Verdict::Block,
                 MESSAGE("access-lost-on-reboot",
                         "%1 would not come back from a reboot, and Saltlift reaches the host by it.")
                     .arg(name),
                 MESSAGE("enable-or-override", "Enable it, or override this with a reason (--override).")},
                {name});
        }
    }
    checks << Check{
        "not-at-boot", Verdict::Warn,
        MESSAGE("services-lost-on-reboot", "These run now, and would not come back from a reboot: %1.")
            .arg(listOf(lost)),
        MESSAGE("enable-or-start-after",
                "Enable them, or start them in the command after the host (--after-host). The host fails if "
                "they are not back.")};
}

void checkChildren(const Facts &facts, Checks &checks)
{
    const Unit *minion = facts.unit(Role::Minion);
    if (!minion || minion->children.isEmpty() || minion->killMode == u"process")
        return;
    checks << Check{
        "children", Verdict::Warn,
        MESSAGE("children-would-end", "Salt has started these programs, and the minion's restart would end them: %1.")
            .arg(listOf(minion->children)),
        MESSAGE("run-as-services",
                "Run them as services, or add KillMode=process first (repair --choose add-kill-mode).")};
}

void checkEarlierTry(const PreflightInput &input, Checks &checks)
{
    const auto &guard = input.facts().guard;
    if (!guard || guard->state != GuardState::Reverted || guard->to != input.planned.to)
        return;
    checks << Check{
        "went-back", Verdict::Warn,
        MESSAGE("tried-and-rolled-back", "The host has tried %1 before, and went back.").arg(guard->to.text()) + ' ' +
            whyUpgradeFailed(*guard),
        MESSAGE("same-will-happen", "Unless the cause is gone, the same will happen again.")};
}

} // namespace

Check failedOwnCheck(const CheckResult &result)
{
    return overridable(
        {"check", Verdict::Block,
         MESSAGE("check-fails-before", "Your check fails before the change. It %1").arg(result.failure()),
         MESSAGE("repair-check-or-override",
                 "Repair the host or the check, or override this with a reason (--override).")},
        {QString::number(result.exitCode)});
}

Messages statesThatUndo(const PlannedHost &planned, const QList<StateManagedItem> &managed)
{
    const auto order = planned.manager == PackageManager::Apt ? Version::Order::Dpkg : Version::Order::Rpm;
    Messages sentences;
    for (const StateManagedItem &thing : managed) {
        const auto isManaged = [&](const PinEdit &edit) {
            return edit.path == thing.name || edit.path.startsWith(thing.name + '/');
        };
        if (thing.version == u"latest" && planned.packages.contains(thing.name))
            sentences
                << MESSAGE("state-moves-to-latest", "%1 moves %2 to the latest version.").arg(thing.file, thing.name);
        else if (planned.packages.contains(thing.name) && !stateAcceptsVersion(thing.version, planned.to, order))
            sentences << MESSAGE("state-sets-version", "%1 sets %2 to %3.").arg(thing.file, thing.name, thing.version);
        else if (std::ranges::any_of(planned.pins, isManaged))
            sentences
                << MESSAGE("state-manages-pin", "%1 manages %2, which the plan edits.").arg(thing.file, thing.name);
    }
    return distinct(sentences);
}

Checks ownCommandChecks(const PreflightInput &input)
{
    const std::optional<CheckResult> result = input.preflightResults.risks.value(input.planned.host.name).check;
    if (!result)
        return {};
    return {result->passed() ? Check{"check", Verdict::Pass, MESSAGE("check-passes", "Your check passes.")}
                             : failedOwnCheck(*result)};
}

Checks riskChecks(const PreflightInput &input)
{
    const Risks risks = input.preflightResults.risks.value(input.planned.host.name);
    Checks checks;
    checkReboot(input, risks, checks);
    checkChildren(input.facts(), checks);
    checkEarlierTry(input, checks);
    if (const Messages states = statesThatUndo(input.planned, risks.managed); !states.isEmpty()) {
        checks << Check{
            "undone", Verdict::Warn,
            MESSAGE("highstate-would-undo", "The next highstate would undo the change: %1").arg(join(states)),
            MESSAGE("change-state-first", "Change that state, or its pillar, before the highstate runs again.")};
    }
    return checks;
}

bool warnsOfHarm(const Check &check)
{
    static const QStringList ids{"not-at-boot", "undone", "went-back", "children", overriddenCheck};
    return ids.contains(check.id);
}

bool willReboot(const PlannedHost &planned)
{
    return std::ranges::find(planned.checks, QStringLiteral("reboot"), &Check::id) != planned.checks.end();
}

bool isOnlyAPath(const QString &command)
{
    static const QRegularExpression path(QStringLiteral(R"(\A/[\w./-]+\z)"));
    return path.match(command).hasMatch();
}

} // namespace saltlift
