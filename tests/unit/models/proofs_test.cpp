#include "made_hosts.h"

#include "models/fleet/identity.h"
#include "models/proof/proofs.h"
#include "models/repair/assessment.h"

#include <QTest>

using namespace made;

class ProofsTest : public QObject
{
    Q_OBJECT

    static Facts running(const QString &process, qint64 startedAt = 2000)
    {
        Facts facts = minion("a", "3006.27");
        facts.units.first().process = process;
        facts.units.first().startedAt = startedAt;
        return facts;
    }

    static ProofState services(const Facts &facts, const Daemons &daemons)
    {
        return proveServices(facts, facts, daemons).state;
    }

    static Facts twin(const QString &name, const QString &key)
    {
        Facts facts = minion(name, "3006.26");
        facts.minionId = "web";
        facts.bootId = "boot of " + name;
        facts.ownKeyEnd = key;
        return facts;
    }

private slots:
    void aFailedProofFailsAndAMissingOneIsUnknown()
    {
        const Facts facts = minion("a", "3006.27");
        const PlannedHost planned{.from = Version("3006.26"),
                                  .to = Version("3006.27"),
                                  .packages = {"salt-common", "salt-minion"},
                                  .steps = {steps::Install{}}};
        const auto outcome = [&](const Facts &now, const Proof &answer) {
            return judge(planned.to, planned.successIn(RunKind::Upgrade),
                         {provePackages(now, planned.packages, planned.to), proveDatabase(now),
                          proveServices(now, facts, {}), answer})
                .outcome;
        };
        const auto answering = [&](PingResult ping, const QString &version = {}) {
            Fleet fleet = fleetOf({master("master", "3006.27"), facts});
            fleet.recordPing("a", ping, Version(version));
            return proveAnswer(fleet.at("a"), fleet, planned.to);
        };
        const Proof answers = answering(PingResult::Answers, "3006.27");
        QCOMPARE(outcome(facts, answers), Outcome::Upgraded);
        QCOMPARE(outcome(facts, answering(PingResult::Answers, "3006.26")), Outcome::Failed);
        QCOMPARE(outcome(facts, answering(PingResult::Silent)), Outcome::Failed);
        for (const PingResult ping : {PingResult::NotAsked, PingResult::CouldNotAsk, PingResult::Ambiguous})
            QCOMPARE(outcome(facts, answering(ping)), Outcome::Unknown);
        QCOMPARE(outcome(minion("a", "3006.26"), answers), Outcome::Failed);
        for (const auto &spoil : QList<std::function<void(Facts &)>>{
                 [](Facts &now) { now.journalLeft = true; }, [](Facts &now) { ++now.units[0].pid; },
                 [](Facts &now) { now.units[0].startedAt = 999; },
                 [](Facts &now) { now.units[0].activity = Activity::Restarting; }}) {
            Facts now = facts;
            spoil(now);
            QCOMPARE(outcome(now, answers), Outcome::Failed);
        }
    }

    void noEvidenceIsNoSuccess()
    {
        QCOMPARE(judge({}, Outcome::Upgraded, {}).outcome, Outcome::Unknown);
        const Proof passed{.state = ProofState::Passed};
        const Proof stopped{ProofKind::Services, ProofState::Missing, {}, true};
        QCOMPARE(judge({}, Outcome::Upgraded, {passed, passed, stopped}).outcome, Outcome::Unknown);
        const HostResult excused = judge({}, Outcome::Upgraded, {passed, passed, stopped, stopped});
        QVERIFY(isSuccess(excused.outcome) && !excused.isProven());
    }

    void newCodeIsANewProcessWhateverTheClockSays()
    {
        QCOMPARE(services(running("7:100"), {.oldProcesses = {"7:100"}}), ProofState::Failed);
        QCOMPARE(services(running("8:200", 500), {.oldProcesses = {"7:100"}}), ProofState::Passed);
        QCOMPARE(services(running("8:200", 500), {.provenProcesses = {"8:200"}}), ProofState::Passed);
        Facts replaced = running("7:100");
        replaced.units.first().program = Program::Replaced;
        QCOMPARE(services(replaced, {}), ProofState::Failed);
        QVERIFY(!replaced.running(Role::Minion));
    }

    void anAgentThatSystemdRevivedDidNotStayUp()
    {
        Facts facts = running("8:200");
        QCOMPARE(services(facts, {.provenProcesses = {"7:100"}}), ProofState::Passed);
        QVERIFY(!isAsProven(facts, {.provenProcesses = {"7:100"}}));
        facts.units.first().restarts = 1;
        QCOMPARE(services(facts, {.provenProcesses = {"7:100"}}), ProofState::Failed);
    }

    void anAgentMustOutliveTheProcessBeforeIt()
    {
        Facts facts = running("8:200", 9000);
        facts.units.first().lastLifetime = 22;
        QCOMPARE(timeLeftToStayUp(facts, Seconds(10)), Seconds(32));
        const Fleet fleet = fleetOf({master("master", "3006.27"), with(facts, Role::Minion, Activity::Failed)});
        QCOMPARE(in(makePlan(fleet, requestFor(fleet, {}, RunKind::Repair), {}), "a").stayUp, Seconds(32));
        facts.units.first().lastLifetime = 86400;
        QCOMPARE(timeLeftToStayUp(facts, Seconds(10)), Seconds(10));
    }

    void anAnswerBelongsToTheHostWhoseKeyIsAccepted()
    {
        Facts top = master("master", "3006.27");
        top.master->keyEnds = {{"web", "AAA"}};
        const auto whose = [&](const QList<Facts> &twins) {
            const Fleet fleet = fleetOf(twins + QList{top});
            return attributionOf(fleet.at("a"), fleet, "master");
        };
        QCOMPARE(whose({twin("a", "AAA"), twin("b", "BBB")}), Attribution::ThisHost);
        QCOMPARE(whose({twin("a", "BBB")}), Attribution::AnotherHost);
        QCOMPARE(whose({twin("a", "AAA"), twin("b", "AAA")}), Attribution::CannotTell);
        QCOMPARE(whose({twin("a", "AAA"), with(twin("b", "AAA"), Role::Minion, Activity::Stopped)}),
                 Attribution::ThisHost);
    }

    void twoNamesOfOneMachineAreOneHostAlsoAcrossAReboot()
    {
        Fleet fleet = askedFleetOf({master("master", "3006.27"), twin("a", "AAA")});
        fleet.add({.name = "alias", .address = "192.0.2.1", .groups = {"db"}});
        fleet.recordScan("alias", fleet.at("a").seen);
        assess(fleet, "alias");
        QCOMPARE(fleet.at("alias").findings.value(0).id, u"listed-twice"_finding);
        const Plan plan = makePlan(fleet, requestFor(fleet), {});
        QCOMPARE(std::pair(plan.hosts.size(), in(plan, "a").host.groups), std::pair(qsizetype{2}, QStringList{"db"}));
        QCOMPARE(in(makePlan(fleet, requestFor(fleet, {.leftOut = {"alias"}}), {}), "a").intent, Intent::LeftOut);

        Facts rebooted = twin("a", "AAA");
        rebooted.bootId = "another";
        rebooted.units.first().startedAt = rebooted.clock - 20;
        fleet.recordScan(
            "a", {.time = fleet.at("a").seen.time.addSecs(100), .facts = std::make_shared<const Facts>(rebooted)});
        assess(fleet, "a");
        QVERIFY(!fleet.at("a").has(findingIds::duplicateId));
    }
};

QTEST_GUILESS_MAIN(ProofsTest)
#include "proofs_test.moc"
