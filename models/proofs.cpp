#include "models/proofs.h"

#include "models/diagnose.h"
#include "models/text.h"
#include "models/tr.h"

#include <algorithm>

namespace saltlift {

namespace {

std::optional<QString> unitFault(const Unit &unit, const Facts &facts, const Facts &earlier)
{
    const Unit *before = earlier.unit(unit.role);
    // The last lines of its log are the closest thing to a cause.
    const QString log =
        unit.journal.isEmpty() ? QString() : ' ' + Tr::tr("Its log ends: %1").arg(unit.journal.join('\n'));
    if (unit.activity != Activity::Active)
        return Tr::tr("%1 is not running (%2).")
                   .arg(unit.name, unit.result == "success" ? idOf(unit.activity) : unit.result) +
               log;
    if (before && before->activity == Activity::Active && before->pid != unit.pid)
        return Tr::tr("%1 did not stay up.").arg(unit.name) + log;
    if (facts.runsOldCode(unit))
        return Tr::tr("%1 still runs the old code.").arg(unit.name);
    return std::nullopt;
}

Outcome successOf(const PlannedHost &planned, RunKind kind)
{
    switch (kind) {
    case RunKind::Repair: return Outcome::Repaired;
    case RunKind::Download: return Outcome::Downloaded;
    case RunKind::Rollback: return Outcome::RolledBack;
    case RunKind::Upgrade: break;
    }
    return planned.from == planned.to ? Outcome::Current : Outcome::Upgraded;
}

} // namespace

Proof provePackages(const Facts &facts, const PlannedHost &planned)
{
    for (const QString &name : planned.packages) {
        const auto package = std::ranges::find(facts.packages, name, &Package::name);
        if (package == facts.packages.end())
            return {ProofKind::Packages, ProofState::Failed, Tr::tr("%1 is no longer installed.").arg(name)};
        if (package->version != planned.to) {
            return {ProofKind::Packages, ProofState::Failed,
                    Tr::tr("%1 is at %2, not %3.").arg(name, package->version.text(), planned.to.text())};
        }
    }
    return {ProofKind::Packages, ProofState::Passed, planned.packages.join(", ") + ' ' + planned.to.text()};
}

Proof proveDatabase(const Facts &facts)
{
    if (facts.databaseClean())
        return {ProofKind::Database, ProofState::Passed};
    const Findings findings = packageFindings(facts);
    return {ProofKind::Database, facts.lockHolder.isEmpty() ? ProofState::Failed : ProofState::Missing,
            findings.value(0).summary};
}

Proof proveServices(const Facts &facts, const Facts &earlier, const QStringList &keptStopped)
{
    if (facts.units.isEmpty())
        return {ProofKind::Services, ProofState::Missing, Tr::tr("The host has no systemd unit of Salt's to look at.")};
    QStringList up;
    QStringList stopped;
    for (const Unit &unit : facts.units) {
        if (keptStopped.contains(unit.name) && unit.activity != Activity::Active) {
            if (unit.role != Role::Api)
                stopped << unit.name;
        } else if (const auto fault = unitFault(unit, facts, earlier)) {
            return {ProofKind::Services, ProofState::Failed, *fault};
        } else {
            up << unit.name;
        }
    }
    if (!stopped.isEmpty())
        return {ProofKind::Services, ProofState::Missing,
                Tr::tr("%1 was stopped on purpose, and stays so.").arg(stopped.join(", "))};
    return {ProofKind::Services, ProofState::Passed, up.join(", ")};
}

Proof proveAnswer(const Version &answered, const Version &target, const QString &whySilent)
{
    if (answered.isEmpty())
        return {ProofKind::Answer, ProofState::Failed,
                Tr::tr("It does not answer through its master. %1").arg(whySilent).trimmed()};
    if (answered.release() != target.release())
        return {ProofKind::Answer, ProofState::Failed,
                Tr::tr("It answers as %1, not %2.").arg(answered.text(), target.text())};
    return {ProofKind::Answer, ProofState::Passed, "test.version: " + answered.text()};
}

Seconds timeLeftToStayUp(const Facts &facts, Seconds stayUp)
{
    Seconds left{0};
    for (const Unit &unit : facts.units) {
        // Both times are cut to whole seconds, so their difference can be up to one too many.
        if (unit.activity == Activity::Active || unit.activity == Activity::Starting)
            left = std::max(left, stayUp - Seconds(std::max<qint64>(0, facts.clock - unit.startedAt - 1)));
    }
    return left;
}

HostResult judge(const PlannedHost &planned, RunKind kind, const QList<Proof> &proofs, bool excused)
{
    HostResult result{.proofs = proofs};
    const auto failed = std::ranges::find(proofs, ProofState::Failed, &Proof::state);
    const auto missing = std::ranges::find(proofs, ProofState::Missing, &Proof::state);
    if (failed != proofs.end()) {
        result.outcome = Outcome::Failed;
        result.reason = failed->detail;
    } else if (missing != proofs.end() && (!excused || missing->kind < ProofKind::Services)) {
        result.outcome = Outcome::Unknown;
        result.reason = Tr::tr("It could not be proven. %1").arg(missing->detail);
    } else {
        result.outcome = successOf(planned, kind);
        result.reason = missing == proofs.end()
                            ? Tr::tr("Proven on %1.").arg(planned.to.text())
                            : Tr::tr("On %1, with a proof missing. %2").arg(planned.to.text(), missing->detail);
    }
    return result;
}

QString regression(const Baseline &before, const Baseline &after)
{
    const QSet<QString> answering(after.answering.begin(), after.answering.end());
    QStringList silent = before.answering;
    silent.removeIf([&](const QString &id) { return answering.contains(id); });
    if (!silent.isEmpty())
        return Tr::tr("These minions answered before the install and no longer do: %1.").arg(someOf(silent));
    if (!before.files.isEmpty() && before.files != after.files)
        return Tr::tr("The file server's listing has changed, from %1 to %2.")
            .arg(before.files, after.files.isEmpty() ? Tr::tr("an error") : after.files);
    for (auto entry = before.pillarKeys.begin(); entry != before.pillarKeys.end(); ++entry) {
        if (const QStringList now = after.pillarKeys.value(entry.key()); now != entry.value())
            return Tr::tr("The pillar keys of %1 have changed, from [%2] to [%3].")
                .arg(entry.key(), someOf(entry.value()), someOf(now));
    }
    return {};
}

} // namespace saltlift
