#include "made_hosts.h"

#include "models/repair/assessment.h"
#include "models/repair/repair_rules.h"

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
            verbs << step.id();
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
        QCOMPARE(verbsOf(*under("3006.27", facts).repair),
                 "hold-restarts guard-owners keep-modes configure-pending reload-units ensure-running");
        QCOMPARE(under("3006.26", facts).repair->version.text(), "3006.26");
        QCOMPARE(verbsOf(*under("3006.26", facts).repair), "hold-restarts guard-owners keep-modes replay-journal "
                                                           "reinstall configure-pending reload-units ensure-running");
        QCOMPARE(fleetOf({facts}).at("a").repair->version.text(), "3006.26");
    }

    void oneRepairMendsAMinionAgainstItsMastersNewVersion()
    {
        Facts top = master("master", "3006.26");
        for (Package &package : top.packages)
            package = {package.name, Version("3006.27"), NeedsConfiguring, "iU", false, 1000, {}, onOffer()};
        const Fleet fleet = fleetOf({top, interrupted("3006.27", NeedsConfiguring, "3006.27", NeedsConfiguring)});
        QCOMPARE(fleet.at("a").repair->version.text(), "3006.26");
        const Plan plan = makePlan(fleet, requestFor(fleet, {}, RunKind::Repair), {});
        QCOMPARE(in(plan, "master").to.text() + ' ' + in(plan, "a").to.text(), "3006.27 3006.27");
    }

    void anInstallThatCannotFinishCanGoBackByChoice()
    {
        const QList<Offer> offers =
            under("3006.27", interrupted("3006.27", Installed, "3006.27", NeedsConfiguring)).offers;
        QCOMPARE(offers.value(0).title, "Go back to 3006.26");
    }

    void withNoSafeArchiveThereIsAdviceAndNoRepair()
    {
        Facts facts = interrupted("3006.26", NeedsReinstall, "3006.27", NeedsConfiguring);
        for (Package &package : facts.packages)
            package.offered = {Version("3006.27")};
        QVERIFY(!under("3006.26", facts).repair);
        QVERIFY(under("3006.26", facts).findings.first().advice.text().contains("No repository"));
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
        QVERIFY(record.has(u"packages-busy"_finding) && !record.repair && record.offers.isEmpty());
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
        QCOMPARE(verbsOf(*under("3006.26", facts).repair),
                 "guard-units guard-owners keep-modes configure-pending settle-units reload-units");
    }

    void aMasterThatIsUpButMuteIsRestarted()
    {
        Fleet fleet = fleetOf({master("master", "3006.26")});
        fleet.setBus("master", "Salt request timed out.", false);
        assess(fleet, "master");
        QVERIFY(fleet.at("master").has(findingIds::agentSilent));
        QCOMPARE(fleet.at("master").repair->steps, (Steps{steps::Restart{"salt-master"}}));
    }
};

QTEST_GUILESS_MAIN(RepairRulesTest)
#include "repair_rules_test.moc"
