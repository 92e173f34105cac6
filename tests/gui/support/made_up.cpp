#include "tests/gui/support/made_up.h"

namespace saltlift::madeUp {

HostRecord record(const QString &name, const QString &version)
{
    const QDateTime now = QDateTime::currentDateTimeUtc();
    Facts facts{.clock = now.toSecsSinceEpoch(),
                .osId = "debian",
                .osName = "Debian GNU/Linux 12 (bookworm)",
                .osRelease = "12",
                .manager = PackageManager::Apt,
                .listsRefreshedAt = now.addDays(-3).toSecsSinceEpoch()};
    const auto install = [&](const QString &package) {
        facts.packages << Package{.name = package,
                                  .version = Version(version),
                                  .candidate = Version("3006.30"),
                                  .offered = {Version("3006.29"), Version("3006.30")}};
    };
    install("salt-common");
    install("salt-minion");
    facts.units << Unit{.name = "salt-minion", .role = Role::Minion, .activity = Activity::Active};
    if (name == "master") {
        install("salt-master");
        facts.units << Unit{.name = "salt-master", .role = Role::Master, .activity = Activity::Active};
    }
    return {.host = {.name = name, .address = name + ".example", .groups = {name.startsWith("web") ? "web" : "core"}},
            .seen = {.time = now, .facts = std::make_shared<Facts>(facts), .ping = PingResult::Answers},
            .masters = {"master"},
            .behind = version != "3006.30"};
}

HostRecord interrupted(const QString &name)
{
    HostRecord broken = record(name);
    broken.findings = {{findingIds::dpkgInterrupted, Severity::Error,
                        "dpkg was interrupted while unpacking salt-minion.",
                        "iHR salt-minion 3006.29\niU  salt-common 3006.29"}};
    broken.repair = Repair{.steps = {steps::Reinstall{{"salt-common=3006.29", "salt-minion=3006.29"}},
                                     steps::ConfigurePending{}, steps::EnsureRunning{"salt-minion"}},
                           .version = Version("3006.29")};
    return broken;
}

HostRecord masked(const QString &name)
{
    HostRecord broken = record(name);
    broken.findings = {{u"agent-masked"_finding, Severity::Warning, "salt-minion is masked."}};
    broken.offers = {{Choice::Unmask, "Unmask and start", "Somebody masked it on purpose.",
                      Repair{.steps = {steps::Unmask{"salt-minion"}}}}};
    return broken;
}

HostRecord unreachable(const QString &name)
{
    HostRecord lost = record(name);
    lost.seen.facts.reset();
    lost.seen.error = AccessError{AccessFault::Unreachable, "Connection refused"};
    lost.findings = {{u"unreachable"_finding, Severity::Error, "SSH cannot reach it: connection refused."}};
    return lost;
}

Plan plan(const HostRecords &records)
{
    Plan made{.waves = {{Stage::Masters}, {.canary = true, .number = 1}, {.gated = true, .number = 2}}};
    for (const HostRecord &host : records) {
        const qsizetype wave = std::min<qsizetype>(made.hosts.size(), 2);
        made.waves[wave].hosts << host.host.name;
        made.hosts << PlannedHost{.host = host.host,
                                  .manager = PackageManager::Apt,
                                  .stage = made.waves.at(wave).stage,
                                  .from = Version("3006.29"),
                                  .to = Version("3006.30"),
                                  .packages = {"salt-common", "salt-minion"},
                                  .steps = {steps::Backup{}, steps::Install{{"salt-minion=3006.30"}}},
                                  .checks = {{"disk", Verdict::Pass, "There is room on the disk."}},
                                  .estimate = Seconds(45)};
    }
    return made;
}

Event event(Event what)
{
    what.time = QDateTime::currentDateTimeUtc();
    what.visit([](auto &held) {
        if constexpr (requires { held.who; })
            held.who = "ops@laptop";
    });
    return what;
}

Event phase(const QString &host, Phase phase)
{
    return Event(events::PhaseChanged{.host = host, .phase = phase}, QDateTime::currentDateTimeUtc());
}

Event settled(const QString &host, Outcome outcome, const QString &reason)
{
    return Event(
        events::HostEnded{.host = host,
                          .result = HostResult{.outcome = outcome, .reason = reason, .installed = Version("3006.30")}},
        QDateTime::currentDateTimeUtc());
}

} // namespace saltlift::madeUp
