#include "made_run.h"
#include "models/run/job/final_check.h"

#include <QTest>

using namespace saltlift;

namespace {

QString wordsOf(const Decision &decision)
{
    return decision.starts()                            ? "start"
           : decision.kind == Decision::Kind::OnlyProve ? "only prove"
                                                        : decision.reason.text();
}

Decision checked(const made::SmallRun &run)
{
    return decideByChecks(run.host(), {}, made::noon().date(), "ada");
}

} // namespace

class FinalCheckTest : public QObject
{
    Q_OBJECT

private slots:
    void aHostStartsOnlyAsThePlanSawItAndBelowItsMaster_data()
    {
        QTest::addColumn<Facts>("master");
        QTest::addColumn<Facts>("minion");
        QTest::addColumn<QString>("decision");
        const Facts upgraded = made::master("master", "3006.27");
        const Facts planned = made::minion("web", "3006.26");
        Facts stale = upgraded;
        stale.units.last().program = Program::Replaced;
        Facts held = planned;
        held.packages.first().held = true;
        QTest::newRow("as planned") << upgraded << planned << "start";
        QTest::newRow("upgraded meanwhile") << upgraded << made::minion("web", "3006.27") << "only prove";
        QTest::newRow("changed otherwise") << upgraded << made::minion("web", "3006.11") << "The host has changed";
        QTest::newRow("held meanwhile") << upgraded << held << "On hold";
        QTest::newRow("its master went back")
            << made::master("master", "3006.26") << planned << "The master master stays on";
        QTest::newRow("its master runs old code") << stale << planned << "The master master is down, or runs other";
    }

    void aHostStartsOnlyAsThePlanSawItAndBelowItsMaster()
    {
        QFETCH(Facts, master);
        QFETCH(Facts, minion);
        QFETCH(QString, decision);
        made::SmallRun run;
        run.see(master, minion);
        QCOMPARE(wordsOf(checked(run)).left(decision.size()), decision);
    }

    void anOverrideIsRecordedWithItsOperator()
    {
        made::SmallRun run({.overrideReason = "agreed"});
        Facts minion = made::minion("web", "3006.26");
        minion.units.first().defects.insert(Defect::NoUser, "salt");
        run.see(made::master("master", "3006.27"), minion);
        QVERIFY2(!checked(run).starts(), "The plan did not show this block.");

        run.state = RunState(
            Run{"run", made::planFor({made::master("master", "3006.27"), minion}, {.overrideReason = "agreed"})});
        const Decision decision = checked(run);
        QVERIFY(decision.starts());
        QCOMPARE(decision.events.size(), 1);
        QCOMPARE(decision.events.first().who(), "ada");
        QVERIFY(decision.events.first().as<events::Overridden>()->text.text().endsWith("agreed"));
    }

    void aHostThatThePlanSawOverSshMayAnswerThroughItsMaster()
    {
        made::SmallRun run({.noRevert = true});
        ScanResult seen = run.fleet.at("web").seen;
        seen.route = Route::Master;
        run.fleet.recordScan("web", seen);
        QCOMPARE(wordsOf(checked(run)), "start");
    }

    void aRepairRunsOnlyTheStepsThatWereShown()
    {
        made::SmallRun run;
        const Facts master = made::master("master", "3006.27");
        Facts minion = made::with(made::minion("web", "3006.26"), Role::Minion, Activity::Stopped);
        run.see(master, minion);
        run.state = RunState({"run", makePlan(run.fleet, {.kind = RunKind::Repair, .names = {"web"}}, {})});
        QCOMPARE(wordsOf(decideRepair(run.host())), "start");
        minion.journalLeft = true;
        run.see(master, minion);
        QVERIFY(wordsOf(decideRepair(run.host())).contains("needs other steps"));
        run.see(master, made::minion("web", "3006.26"));
        QCOMPARE(wordsOf(decideRepair(run.host())), "only prove");
    }

    void aMasterStartsOnlyWithABaseline()
    {
        const made::SmallRun run;
        QVERIFY(needsBaseline(run.host("master")) && !needsBaseline(run.host()));
        QVERIFY(wordsOf(decideByBaseline(run.host("master"), {}, "ada")).contains("No minion answers"));
        const Decision decision = decideByBaseline(run.host("master"), {{{"web", Version("3006.26")}}}, "ada");
        QVERIFY(decision.starts());
        QCOMPARE(decision.events.last().as<events::BaselineTaken>()->baseline.answering, QStringList{"web"});
    }

    void aStopOrTheEndOfTheWindowDuringTheChecksCounts()
    {
        made::SmallRun run({.end = made::noon().addSecs(600), .hostTime = Seconds(60)});
        const auto decisionAt = [&](int seconds) {
            return wordsOf(skipIfRunIsOver(Decision::start(), run.host(), made::noon().addSecs(seconds)));
        };
        QCOMPARE(decisionAt(540), "start");
        QVERIFY(decisionAt(541).contains("maintenance window"));
        run.state.apply(events::StopRequested{.who = "ada"});
        QCOMPARE(decisionAt(0), "ada stopped the run.");
    }
};

QTEST_GUILESS_MAIN(FinalCheckTest)
#include "final_check_test.moc"
