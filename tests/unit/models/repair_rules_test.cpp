#include "made_hosts.h"

#include "models/proofs.h"
#include "models/repair_rules.h"

#include <QTest>

using namespace made;

class RepairRulesTest : public QObject
{
    Q_OBJECT

    static Facts interrupted(const QString &common, PackageState commonState, const QString &own, PackageState ownState)
    {
        Facts facts = minion("a", "3006.26");
        facts.journalLeft = true;
        facts.packages[0].version = Version(common);
        facts.packages[0].state = commonState;
        facts.packages[1].version = Version(own);
        facts.packages[1].state = ownState;
        return facts;
    }

    static QString verbsOf(const Repair &repair)
    {
        QStringList verbs;
        for (const Step &step : repair.steps)
            verbs << idOf(step.verb);
        return verbs.join(' ');
    }

    static HostRecord under(const QString &masterVersion, const Facts &facts)
    {
        return fleetOf({master("master", masterVersion), facts}).at("a");
    }

    using enum PackageState;

private slots:
    void anInterruptedUpgradeNeverEndsPastItsMaster()
    {
        const Facts facts = interrupted("3006.27", NeedsConfiguring, "3006.27", NeedsConfiguring);
        QCOMPARE(under("3006.27", facts).repair->version.text(), "3006.27");
        QCOMPARE(verbsOf(*under("3006.27", facts).repair), "configure-pending reload-units ensure-running");
        QCOMPARE(under("3006.26", facts).repair->version.text(), "3006.26");
        QCOMPARE(verbsOf(*under("3006.26", facts).repair),
                 "replay-journal reinstall configure-pending reload-units ensure-running");
        QCOMPARE(fleetOf({facts}).at("a").repair->version.text(), "3006.26");
    }

    void withNoSafeArchiveThereIsAdviceAndNoRepair()
    {
        Facts facts = interrupted("3006.26", NeedsReinstall, "3006.27", NeedsConfiguring);
        for (Package &package : facts.packages)
            package.offered = {Version("3006.27")};
        QVERIFY(!under("3006.26", facts).repair);
        QVERIFY(under("3006.26", facts).findings.first().advice.contains("No repository"));
        for (Package &package : facts.packages)
            package.cached = {Version("3006.26")};
        QCOMPARE(under("3006.26", facts).repair->version.text(), "3006.26");
    }

    void aWorkingPackageManagerIsNeverCalledInterrupted()
    {
        Facts facts = interrupted("3006.27", NeedsConfiguring, "3006.27", NeedsConfiguring);
        facts.lockHolder = "12 /usr/bin/apt-get upgrade";
        const HostRecord record = under("3006.27", facts);
        QCOMPARE(record.findings.size(), 1);
        QVERIFY(record.has(FindingId::PackagesBusy) && !record.repair && record.offers.isEmpty());
    }

    void goingBackIsAChoiceThatPrefersThePackageLog()
    {
        Facts facts = minion("a", "3008.1");
        QVERIFY(!under("3006.27", facts).repair);
        QCOMPARE(under("3006.27", facts).offers.first().repair.version.text(), "3006.27");
        facts.history.prepend(Version("3006.26"));
        QCOMPARE(under("3006.27", facts).offers.first().repair.version.text(), "3006.26");
    }

    void aMaskedAgentStaysDownThroughAPackageRepair()
    {
        Facts facts = interrupted("3006.26", Installed, "3006.26", NeedsConfiguring);
        facts.units[0].enablement = Enablement::Masked;
        facts.units[0].activity = Activity::Stopped;
        QCOMPARE(verbsOf(*under("3006.26", facts).repair), "guard-units configure-pending settle-units");
    }

    void aMasterThatIsUpButMuteIsRestarted()
    {
        Fleet fleet = fleetOf({master("master", "3006.26")});
        fleet.setBusError("master", "Salt request timed out.");
        fleet.assess("master");
        QVERIFY(fleet.at("master").has(FindingId::AgentSilent));
        QCOMPARE(fleet.at("master").repair->steps, (Steps{{Verb::Restart, {"salt-master"}}}));
    }

    void aFailedProofFailsAndAMissingOneIsUnknown()
    {
        const Facts facts = minion("a", "3006.27");
        const PlannedHost planned{
            .from = Version("3006.26"), .to = Version("3006.27"), .packages = {"salt-common", "salt-minion"}};
        const auto outcome = [&](const Facts &now, const Proof &answer, bool excused = false) {
            return judge(planned, RunKind::Upgrade,
                         {provePackages(now, planned), proveDatabase(now), proveServices(now, facts, {}), answer},
                         excused)
                .outcome;
        };
        const Proof answers = proveAnswer(Version("3006.27"), planned.to, {});
        QCOMPARE(outcome(facts, answers), Outcome::Upgraded);
        QCOMPARE(outcome(facts, proveAnswer(Version("3006.26"), planned.to, {})), Outcome::Failed);
        QCOMPARE(outcome(facts, proveAnswer({}, planned.to, {}), true), Outcome::Failed);
        QCOMPARE(outcome(facts, {ProofKind::Answer, ProofState::Missing}), Outcome::Unknown);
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

    void aMasterMustKeepItsMinionsItsFilesAndItsPillar()
    {
        const Baseline before{{"a", "b"}, "2 files", {{"a", {"ntp"}}}};
        QCOMPARE(regression(before, {{"a", "b", "c"}, "2 files", {{"a", {"ntp"}}}}), "");
        QVERIFY(regression(before, {{"a"}, "2 files", {{"a", {"ntp"}}}}).endsWith("do: b."));
        QVERIFY(regression(before, {{"a", "b"}, "", {{"a", {"ntp"}}}}).contains("listing"));
        QVERIFY(regression(before, {{"a", "b"}, "2 files", {{"a", {}}}}).contains("pillar keys of a"));
    }
};

QTEST_GUILESS_MAIN(RepairRulesTest)
#include "repair_rules_test.moc"
