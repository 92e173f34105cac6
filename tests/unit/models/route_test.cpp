#include "made_hosts.h"
#include "models/findings/foreign_minion.h"
#include "models/plan/steps/install_steps.h"

#include <QTest>

using namespace made;

namespace {

Fleet throughMaster(Fleet fleet, const QString &name)
{
    ScanResult seen = fleet.at(name).seen;
    seen.route = Route::Master;
    fleet.recordScan(name, seen);
    return fleet;
}

Plan planOf(const Fleet &fleet, const PlanOptions &options = {}, const LocalPackages &localPackages = {})
{
    PlanRequest request = requestFor(fleet, options);
    request.localPackages = localPackages;
    return makePlan(fleet, request, {});
}

Facts onWindows(const QString &version)
{
    Facts facts = foreignFacts({.name = "win"}, {}, {{"kernel", {"Windows"}}, {"os", {"Windows"}}}, Version(version));
    facts.masterNames = {{"master.example"}};
    return facts;
}

LocalPackage deb(const QString &name, const QString &version, const QStringList &needs = {})
{
    return {name + version, name + version, false, name, Version(version), "all", 1, 1, needs};
}

} // namespace

class RouteTest : public QObject
{
    Q_OBJECT

private slots:
    void withNoOtherWayInAHostNeedsAWayBackAndNoHook()
    {
        const Fleet fleet = throughMaster(askedFleetOf({master("master", "3006.27"), minion("web", "3006.26")}), "web");
        const auto blocks = [&](const PlanOptions &options) {
            return checksOf(in(planOf(fleet, options), "web"), Verdict::Block);
        };
        QCOMPARE(blocks({}), QStringList());
        QCOMPARE(blocks({.noRevert = true}), QStringList{"route"});
        PlanOptions hooked{.overrideReason = "for another check"};
        hooked.hooks.afterHost = "/bin/login secret";
        QCOMPARE(blocks(hooked), QStringList{"route"});
        hooked.hooks.afterHost = "/usr/local/sbin/undrain";
        QCOMPARE(blocks(hooked), QStringList());
        QCOMPARE(blocks({.overrideReason = "at the console", .noRevert = true}), QStringList());
    }

    void aMinionThatWouldBeLostBlocksItsMaster()
    {
        const Fleet overSsh = askedFleetOf({master("master", "3006.11"), minion("web", "3006.11")});
        const auto blocks = [](const Fleet &fleet, Seconds lowered) {
            return checksOf(in(planOf(fleet, {.lowerAuthFor = lowered}), "master"), Verdict::Block)
                .contains("shut-out");
        };
        QVERIFY(!blocks(overSsh, Seconds(0)));
        QVERIFY(blocks(throughMaster(overSsh, "web"), Seconds(0)));
        QVERIFY(!blocks(throughMaster(overSsh, "web"), Seconds(60)));
        QVERIFY(blocks(askedFleetOf({master("master", "3006.11"), onWindows("3006.11")}), Seconds(60)));
    }

    void aForeignMinionIsCountedAndLeftAlone()
    {
        const Fleet fleet = askedFleetOf({master("master", "3006.26"), onWindows("3006.26")});
        QVERIFY(!fleet.at("win").isFlagged() && !fleet.at("win").repair && fleet.at("win").offers.isEmpty());
        QCOMPARE(in(planOf(fleet), "win").intent, Intent::LeftOut);
        QCOMPARE(planOf(fleet).unplanned, QStringList());
        QVERIFY(askedFleetOf({master("master", "3006.26"), onWindows("3007.1")})
                    .at("win")
                    .has(findingIds::newerThanMaster));
    }

    void theFolderDecidesTheTargetAndGivesTheWayBack()
    {
        Facts top = master("master", "3006.20");
        const LocalPackages localPackages{deb("salt-common", "3006.21"), deb("salt-minion", "3006.21"),
                                          deb("salt-master", "3006.21"), deb("salt-common", "3006.20"),
                                          deb("salt-minion", "3006.20")};
        const Plan plan = planOf(askedFleetOf({top, minion("web", "3006.20")}), {.packages = "/x"}, localPackages);
        QCOMPARE(in(plan, "web").to.text(), "3006.21");
        QCOMPARE(findStep<steps::TakePackages>(in(plan, "web").steps)->files.size(), 4);
        QVERIFY(does<steps::KeepOldPackages>(in(plan, "web")) && !does<steps::KeepOldPackages>(in(plan, "master")));

        addRole(top, Role::Api);
        QVERIFY(in(planOf(askedFleetOf({top}), {.packages = "/x"}, localPackages), "master")
                    .reason.text()
                    .contains("salt-api 3006.21"));
    }

    void aSetThatLacksWhatItNeedsIsRefused()
    {
        const LocalPackage agent = deb("salt-minion", "3006.21", {"salt-common"});
        QVERIFY(!checkComplete({agent, deb("salt-common", "3006.21")}));
        QVERIFY(checkComplete({agent, deb("salt-common", "3006.20")}));
    }
};

QTEST_GUILESS_MAIN(RouteTest)
#include "route_test.moc"
