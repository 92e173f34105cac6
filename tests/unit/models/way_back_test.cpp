#include "made_hosts.h"
#include "models/plan/checks/old_packages.h"
#include "models/plan/steps/install_steps.h"
#include "models/run/job/job_result.h"

#include <QRandomGenerator>
#include <QTest>

using namespace made;

namespace {

template <typename... Types>
qsizetype placeOf(const PlannedHost &planned)
{
    return std::ranges::find_if(planned.steps, &Step::is<Types...>) - planned.steps.begin();
}

bool goesBack(const PlannedHost &planned)
{
    return does<steps::ArmGuard>(planned) && findStep<steps::ArmGuard>(planned.steps)->mayRollBack;
}

} // namespace

class WayBackTest : public QObject
{
    Q_OBJECT

private slots:
    void theInstalledVersionMustBeAvailable()
    {
        Facts web = minion("web", "3006.26");
        const auto without = [&web] { return hostsWithoutAutoRollback(planFor({master("master", "3006.27"), web})); };
        QCOMPARE(without(), QStringList());
        web.packages.last().offered.removeAll(Version("3006.26"));
        QCOMPARE(without(), QStringList{"web"});
        web.spareArchives << "salt-minion=3006.26";
        QCOMPARE(without(), QStringList());
    }

    void theCanaryIsAHostThatCanGoBack()
    {
        Facts first = minion("a", "3006.26");
        first.packages.last().offered.removeAll(Version("3006.26"));
        const Plan plan = planFor({master("master", "3006.27"), first, minion("b", "3006.26"), minion("c", "3006.26")});
        QCOMPARE(plan.waves.first().hosts, QStringList{"b"});
    }

    void whatTheMasterWillShutOutIsNoWayBackEvenIfTheRunLowersThat()
    {
        const Plan plan =
            planFor({master("master", "3006.11"), minion("web", "3006.11")}, {.lowerAuthFor = Seconds(60)});
        QCOMPARE(hostsWithoutAutoRollback(plan), QStringList{"web"});
        QVERIFY(goesBack(in(plan, "master")) && !goesBack(in(plan, "web")));
    }

    void aMasterNeverGoesBackBelowAMinion()
    {
        QCOMPARE(hostsWithoutAutoRollback(planFor({master("master", "3006.26"), minion("web", "3006.27")})),
                 QStringList{"master"});
        QCOMPARE(
            hostsWithoutAutoRollback(planFor({master("one", "3006.26", {"two"}), master("two", "3006.26", {"one"})})),
            QStringList{"two"});
    }

    void nothingChangesBeforeBothVersionsAreThereAndTheGuardIsArmed()
    {
        int guarded = 0;
        for (quint32 seed = 1; seed <= 300; ++seed) {
            QRandomGenerator random(seed);
            const auto chance = [&random] { return random.bounded(2) == 0; };
            Facts web = minion("web", chance() ? "3006.11" : "3006.26");
            web.packages.first().held = chance();
            if (chance())
                web.pins = {{"/etc/apt/preferences", 2, "Pin: version 3006.26"},
                            {"/etc/apt/preferences", 3, "Pin-Priority: 1001"}};
            PlanOptions options{.changePins = true, .suspendStates = chance(), .reboot = chance()};
            options.rehearse = chance() ? Rehearse::All : Rehearse::None;
            options.noRevert = chance();
            const PlannedHost planned = in(planFor({master("master", "3006.27"), web}, options), "web");
            const qsizetype armed = placeOf<steps::ArmGuard>(planned);
            QVERIFY(placeOf<steps::KeepTarget>(planned) < placeOf<steps::Backup>(planned));
            QVERIFY2((armed < placeOf<steps::EditPin, steps::LiftHolds, steps::GuardUnits, steps::Install>(planned)),
                     qPrintable(QString::number(seed)));
            QCOMPARE(goesBack(planned), !options.noRevert && planned.from != Version("3006.11"));
            QCOMPARE(placeOf<steps::KeepOldPackages>(planned) < armed, goesBack(planned));
            guarded += goesBack(planned) ? 1 : 0;
        }
        QVERIFY(guarded > 30);
    }

    void aHostThatWentBackIsSafeOnlyWhileNothingIsWrong()
    {
        const GuardRecord guard{.state = GuardState::Reverted,
                                .from = Version("3006.26"),
                                .to = Version("3006.27"),
                                .cause = GuardCause::Died,
                                .unit = "salt-minion",
                                .log = {"It crashed."}};
        const auto resultOn = [&guard](Facts web) {
            web.guard = guard;
            return judgeAutoRollback({.from = guard.from}, askedFleetOf({master("master", "3006.27"), web}).at("web"),
                                     guard);
        };
        const HostResult safe = resultOn(minion("web", "3006.26"));
        QCOMPARE(safe.reason.text(),
                 "salt-minion did not stay up on 3006.27. The guard went back to 3006.26.\nIt crashed.");
        QVERIFY(safe.outcome == Outcome::Failed && safe.isSafe() && safe.running == guard.from);
        const HostResult down = resultOn(with(minion("web", "3006.26"), Role::Minion, Activity::Failed));
        QVERIFY(down.reverted && !down.isSafe() && down.agentDown);
    }
};

QTEST_GUILESS_MAIN(WayBackTest)
#include "way_back_test.moc"
