#include "models/proof/proofs.h"

#include "models/findings/diagnose.h"
#include "models/findings/silence.h"
#include "models/fleet/identity.h"

#include <algorithm>

namespace saltlift {

namespace {

std::optional<Message> whyUnitIsNotProven(const Unit &unit, const Facts &facts, const Facts &earlier,
                                          const Daemons &daemons)
{
    const Unit *before = earlier.unit(unit.role);
    // A proxy minion may fail because its device is missing. The health proof knows whether it worked before.
    if (unit.role == Role::Proxy && !daemons.oldProcesses.contains(unit.process) && unit.program != Program::Replaced)
        return std::nullopt;
    // The last lines of the unit's log are the best hint at the cause.
    const Message log = unit.journal.isEmpty()
                            ? QString()
                            : '\n' + MESSAGE("unit-log-ends", "The unit's log ends: %1").arg(unit.journal.join('\n'));
    if (unit.activity != Activity::Active)
        return MESSAGE("unit-not-running", "%1 is not running (%2).")
                   .arg(unit.name, unit.result == "success" ? idOf(unit.activity) : unit.result) +
               log;
    const bool proven = daemons.provenProcesses.contains(unit.process);
    // systemd counts only the restarts that it makes by itself, and a restart by hand clears the count.
    const bool restartedBySystemd = !daemons.provenProcesses.isEmpty() && !proven && unit.restarts > 0;
    if (unit.role != Role::Proxy &&
        (restartedBySystemd || (before && before->activity == Activity::Active && before->pid != unit.pid)))
        return MESSAGE("unit-did-not-stay-up", "%1 did not stay up.").arg(unit.name) + log;
    const bool knownToBeNew = proven || !daemons.oldProcesses.isEmpty();
    if (daemons.oldProcesses.contains(unit.process) || unit.program == Program::Replaced ||
        (!knownToBeNew && facts.runsOldCode(unit)))
        return MESSAGE("unit-runs-old-code", "%1 still runs the old code.").arg(unit.name);
    return std::nullopt;
}

} // namespace

Proof provePackages(const Facts &facts, const QStringList &packages, const Version &target)
{
    // The plan knows no packages of a host that was unreachable.
    const QStringList names = !packages.isEmpty() ? packages
                              : facts.core()      ? QStringList{facts.core()->name}
                                                  : QStringList{"Salt"};
    for (const QString &name : names) {
        const auto package = std::ranges::find(facts.packages, name, &Package::name);
        if (package == facts.packages.end())
            return {ProofKind::Packages, ProofState::Failed,
                    MESSAGE("package-gone", "%1 is no longer installed.").arg(name)};
        if (package->version != target) {
            return {ProofKind::Packages, ProofState::Failed,
                    MESSAGE("package-at-other-version", "%1 is at %2, not %3.")
                        .arg(name, package->version.text(), target.text())};
        }
    }
    return {ProofKind::Packages, ProofState::Passed, names.join(", ") + ' ' + target.text()};
}

Proof proveDatabase(const Facts &facts)
{
    if (facts.databaseClean())
        return {ProofKind::Database, ProofState::Passed};
    return {ProofKind::Database, facts.lockHolder.isEmpty() ? ProofState::Failed : ProofState::Missing,
            packageFindings(facts).value(0).summary};
}

Proof proveServices(const Facts &facts, const Facts &earlier, const Daemons &daemons)
{
    if (facts.units.isEmpty())
        return {ProofKind::Services, ProofState::Missing,
                MESSAGE("no-salt-unit", "The host has no systemd unit of Salt's to check.")};
    QStringList up;
    QStringList stopped;
    for (const Unit &unit : facts.units) {
        if (daemons.keptStopped.contains(unit.name) && unit.activity != Activity::Active) {
            if (unit.isAgent() && (unit.role != Role::Minion || !facts.masterless))
                stopped << unit.name;
        } else if (const auto fault = whyUnitIsNotProven(unit, facts, earlier, daemons)) {
            return {ProofKind::Services, ProofState::Failed, *fault};
        } else if (unit.activity == Activity::Active) {
            up << unit.name;
        }
    }
    if (!stopped.isEmpty())
        return {ProofKind::Services, ProofState::Missing,
                MESSAGE("stopped-on-purpose", "%1 was stopped on purpose, and stays so.").arg(stopped.join(", ")),
                true};
    return {ProofKind::Services, ProofState::Passed, up.join(", ")};
}

Proof proveAnswer(const HostRecord &record, const Fleet &fleet, const Version &target)
{
    const ScanResult &seen = record.seen;
    if (!record.facts())
        return {ProofKind::Answer, ProofState::Missing, seen.error ? seen.error->message : QString()};
    switch (seen.ping) {
    case PingResult::NotAsked:
    case PingResult::CouldNotAsk: break;
    case PingResult::Silent: {
        const Silence silence = explainSilence(record, fleet);
        return {ProofKind::Answer, ProofState::Failed,
                MESSAGE("no-answer-through-master", "The minion does not answer through its master. %1")
                    .arg(join({silence.cause, silence.advice}))};
    }
    case PingResult::Ambiguous:
        return {ProofKind::Answer, ProofState::Missing, duplicateId(record, fleet).value_or(Finding()).summary};
    case PingResult::Answers:
        if (seen.answered.release() == target.release())
            return {ProofKind::Answer, ProofState::Passed, "test.version: " + seen.answered.text()};
        return {ProofKind::Answer, ProofState::Failed,
                MESSAGE("answers-as-wrong-version", "The minion answers as %1, not %2.")
                    .arg(seen.answered.text(), target.text())};
    }
    return {ProofKind::Answer, ProofState::Missing, whyNotAsked(record, fleet)};
}

std::optional<Proof> answerWithoutAsking(const HostRecord &record, const Version &target,
                                         const QStringList &keptStopped)
{
    const Facts *facts = record.facts();
    if (!facts)
        return Proof{ProofKind::Answer, ProofState::Missing,
                     record.seen.error ? record.seen.error->message : QString()};
    if (facts->masterless) {
        if (facts->localAnswer.isEmpty())
            return Proof{ProofKind::Answer, ProofState::Missing,
                         MESSAGE("local-call-not-asked", "salt-call --local was not asked.")};
        const bool right = Version(facts->localAnswer).release() == target.release();
        return Proof{ProofKind::Answer, right ? ProofState::Passed : ProofState::Failed,
                     "salt-call --local test.version: " + facts->localAnswer};
    }
    const auto isKeptStopped = [&](Role role) {
        return facts->unit(role) && !facts->isUp(role) && keptStopped.contains(facts->unit(role)->name);
    };
    if (!facts->isUp(Role::Minion)) {
        return Proof{ProofKind::Answer, ProofState::Missing,
                     MESSAGE("no-minion-running", "No minion is running on this host, so none can be asked."),
                     isKeptStopped(facts->has(Role::Minion) ? Role::Minion : Role::Master)};
    }
    if (record.masters == QStringList{record.host.name} && isKeptStopped(Role::Master))
        return Proof{ProofKind::Answer, ProofState::Missing,
                     MESSAGE("master-stopped-on-purpose", "The host's master is stopped on purpose."), true};
    return std::nullopt;
}

QStringList processesOf(const Facts &facts)
{
    QStringList processes;
    for (const Unit &unit : facts.units) {
        if (unit.activity == Activity::Active && unit.role != Role::Proxy)
            processes << unit.process;
    }
    return processes;
}

bool isAsProven(const Facts &facts, const Daemons &daemons)
{
    return processesOf(facts) == daemons.provenProcesses &&
           proveServices(facts, facts, daemons).state != ProofState::Failed;
}

Seconds timeLeftToStayUp(const Facts &facts, Seconds stayUp, const QStringList &provenProcesses)
{
    Seconds left{0};
    for (const Unit &unit : facts.units) {
        if ((unit.activity != Activity::Active && unit.activity != Activity::Starting) ||
            provenProcesses.contains(unit.process) ||
            (unit.role == Role::Proxy && (unit.restarts > 0 || !provenProcesses.isEmpty())))
            continue;
        // Both times are rounded down to whole seconds, so their difference can be up to one second too large.
        const Seconds age(std::max<qint64>(0, facts.clock - unit.startedAt - 1));
        left = std::max(left, std::max(stayUp, timeToOutlive(unit)) - age);
    }
    return left;
}

Message unrepairedFinding(const HostRecord &record)
{
    const auto unfixed = std::ranges::find_if(record.findings, [](const Finding &finding) {
        return (finding.severity == Severity::Error && finding.id != findingIds::agentSilent) ||
               finding.id == findingIds::agentDuplicated || finding.id == findingIds::unitChanged ||
               finding.id == findingIds::grainsMissing;
    });
    return unfixed == record.findings.end() ? QString() : unfixed->summary;
}

HostResult judge(const Version &target, Outcome success, const Proofs &proofs)
{
    HostResult result{.proofs = proofs.all()};
    const QList<Proof> &all = result.proofs;
    const auto failed = std::ranges::find(all, ProofState::Failed, &Proof::state);
    const auto missing = std::ranges::find(all, ProofState::Missing, &Proof::state);
    const auto unexcused = std::ranges::find_if(
        all, [](const Proof &proof) { return proof.state == ProofState::Missing && !proof.excused; });
    if (failed != all.end()) {
        result.outcome = Outcome::Failed;
        result.reason = failed->detail;
    } else if (unexcused != all.end()) {
        result.outcome = Outcome::Unknown;
        result.reason = MESSAGE("not-proven", "The host could not be proven. %1").arg(unexcused->detail);
    } else {
        result.outcome = success;
        result.reason =
            missing == all.end()
                ? MESSAGE("proven", "Proven on %1.").arg(target.text())
                : MESSAGE("proof-missing", "On %1, with a proof missing. %2").arg(target.text(), missing->detail);
    }
    return result;
}

} // namespace saltlift
