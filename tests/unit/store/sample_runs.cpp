#include "sample_runs.h"

namespace saltlift::samples {

namespace {

PlannedHost sampleHost(const QString &name, int number)
{
    return {.host = {.name = name,
                     .address = QStringLiteral("10.0.%1.%2").arg(number / 250).arg(number % 250 + 1),
                     .port = 22,
                     .user = "ops",
                     .groups = {"web"}},
            .roles = {Role::Minion},
            .os = "Debian GNU/Linux 12",
            .manager = PackageManager::Apt,
            .from = Version(number % 3 == 2 ? "3006.9" : "3006.26"),
            .to = Version("3006.27"),
            .packages = {"salt-common", "salt-minion"},
            .steps = {steps::Backup{}, steps::Install{{"salt-common=3006.27", "salt-minion=3006.27"}}},
            .masters = {"master"},
            .estimate = Seconds(60)};
}

Outcome successOf(RunKind kind)
{
    switch (kind) {
    case RunKind::Repair: return Outcome::Repaired;
    case RunKind::Download: return Outcome::Downloaded;
    case RunKind::Rollback: return Outcome::RolledBack;
    default: return Outcome::Upgraded;
    }
}

} // namespace

QDateTime at(qint64 seconds)
{
    return QDateTime(QDate(2026, 3, 14), QTime(22, 0), Qt::UTC).addSecs(seconds);
}

Plan upgradePlan(int minions)
{
    Plan plan{.made = at(-3600),
              .author = "ana@desk",
              .options = {.target = "3006.27", .ticket = "CHG-1042", .waves = {{100, true}}, .soak = Seconds(0)}};
    PlannedHost master = sampleHost("master", 0);
    master.stage = Stage::Masters;
    master.roles = {Role::Master, Role::Minion};
    plan.hosts << master;
    plan.waves = {{.stage = Stage::Masters, .hosts = {"master"}}, {.canary = true}, {.gated = true}};
    for (int number = 1; number <= minions; ++number) {
        plan.hosts << sampleHost(QStringLiteral("web%1").arg(number), number);
        plan.waves[number == 1 ? 1 : 2].hosts << plan.hosts.last().host.name;
    }

    PlannedHost current = sampleHost("db1", minions + 1);
    current.intent = Intent::Current;
    current.from = current.to;
    current.steps.clear();
    PlannedHost held = sampleHost("old1", minions + 2);
    held.intent = Intent::HeldBack;
    held.from = Version("3005.5");
    held.reason = "salt-minion is held.";
    held.checks = {{.id = "held", .verdict = Verdict::Block, .text = held.reason, .remedy = "Lift the hold."}};
    held.steps.clear();
    plan.hosts << current << held;
    return plan;
}

Event settled(const QString &host, Outcome outcome, qint64 seconds)
{
    HostResult result{.outcome = outcome};
    if (outcome == Outcome::Failed) {
        result.reason = "salt-minion did not stay up.";
        result.installed = Version("3006.27");
        result.proofs = {{ProofKind::Packages, ProofState::Passed, {}},
                         {ProofKind::Database, ProofState::Passed, {}},
                         {ProofKind::Services, ProofState::Failed, "Restarted 5 times in 10 s."},
                         {ProofKind::Answer, ProofState::Missing, {}}};
        result.findings = {{.id = findingIds::agentCrashLoop,
                            .summary = "salt-minion keeps crashing.",
                            .evidence = "ImportError: No module named 'site_grains'",
                            .advice = "Mend the custom grain, then repair the host."}};
    } else if (outcome == Outcome::Unknown) {
        result.reason = "Out of sight for 5 min.";
    } else if (outcome == Outcome::Skipped) {
        result.reason = "The window ended.";
    } else if (outcome != Outcome::Downloaded) {
        result.installed = Version("3006.27");
        result.agentGapMs = 4200;
        for (const ProofKind kind : {ProofKind::Packages, ProofKind::Database, ProofKind::Services, ProofKind::Answer})
            result.proofs << Proof{kind, ProofState::Passed, {}};
    }
    return Event(events::HostEnded{.host = host, .result = result}, at(seconds));
}

Run finishedRun(const QString &id, const Plan &plan, const QMap<QString, Outcome> &outcomes, qint64 start)
{
    qint64 now = start;
    Events events{Event(events::Started{.who = "ana@desk"}, at(now))};
    for (int wave = 0; wave < plan.waves.size(); ++wave) {
        if (plan.waves.at(wave).gated) {
            events << Event(events::ApprovalWanted{.wave = wave}, at(now));
            now += 90;
            events << Event(events::Approved{.wave = wave, .who = "ben@desk"}, at(now));
        }
        events << Event(events::WaveOpened{.wave = wave}, at(now));
        for (const QString &host : plan.waves.at(wave).hosts) {
            events << Event(events::PhaseChanged{.host = host, .phase = Phase::Installing}, at(now));
            now += 40;
            events << settled(host, outcomes.value(host, successOf(plan.kind)), now);
        }
        events << Event(events::WaveClosed{.wave = wave}, at(now));
    }
    events << Event(events::Finished{}, at(now));
    return {.id = id, .plan = plan, .events = events};
}

} // namespace saltlift::samples
