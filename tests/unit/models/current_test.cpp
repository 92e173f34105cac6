#include "made_hosts.h"

#include "models/plan/steps/install_steps.h"
#include "models/run/run_state.h"

#include <QTest>

using namespace made;

class CurrentTest : public QObject
{
    Q_OBJECT

    static Facts dead(const QString &name) { return with(minion(name, "3006.27"), Role::Minion, Activity::Failed); }

    static Plan planAfterFailure(const QList<Facts> &facts, const QString &failed, bool blocks,
                                 const PlanOptions &options = {}, const std::function<void(Fleet &)> &change = {})
    {
        Fleet fleet = askedFleetOf(facts);
        const PlannedHost earlier{.host = fleet.at(failed).host,
                                  .to = Version("3006.27"),
                                  .baseline =
                                      fleet.at(failed).facts()->master ? std::optional(Baseline{{"b"}}) : std::nullopt};
        if (change)
            change(fleet);
        PlanRequest request = requestFor(fleet, options);
        request.failures.insert(failed, {"r1", earlier, {}, {}, blocks});
        return makePlan(fleet, request, {});
    }

    const Facts m_master = master("master", "3006.27");
    const Facts m_behind = minion("b", "3006.26");

private slots:
    void currentComesWithFourProofs()
    {
        const RunState run({"r", planFor({m_master, minion("a", "3006.27")})});
        QCOMPARE(run.count(Outcome::Current), 2);
        for (const HostRun &host : run.hosts())
            QVERIFY(host.result->isProven() && host.result->proofs.size() == 4);
    }

    void aBrokenHostAtTheTargetGoesFirst_data()
    {
        QTest::addColumn<QList<Facts>>("facts");
        QTest::addColumn<QString>("waves");
        Facts exited = with(minion("a", "3006.27"), Role::Minion, Activity::Stopped);
        const Facts stopped = exited;
        exited.units.first().exitedByItself = true;
        Facts young = minion("a", "3006.27");
        young.units.first().startedAt = young.clock - 30;
        QTest::newRow("dead") << QList{m_master, dead("a"), m_behind} << "a?! | b!";
        QTest::newRow("exited with 0") << QList{m_master, exited, m_behind} << "a?! | b!";
        QTest::newRow("not yet soaked") << QList{m_master, young, m_behind} << "a?! | b!";
        QTest::newRow("one like it works") << QList{m_master, dead("a"), m_behind, minion("c", "3006.27")} << "a? | b!";
        QTest::newRow("stopped on purpose") << QList{m_master, stopped, m_behind} << "b!";
        QTest::newRow("dead master") << QList{with(m_master, Role::Master, Activity::Failed), m_behind}
                                     << "master? | b!";
        QTest::newRow("stopped master") << QList{with(m_master, Role::Master, Activity::Stopped), m_behind}
                                        << "master? | b!";
        QTest::newRow("below a master that moves")
            << QList{master("master", "3006.26"), dead("a"), m_behind} << "master | a?! | b!";
    }

    void aBrokenHostAtTheTargetGoesFirst()
    {
        QFETCH(QList<Facts>, facts);
        QTEST(wavesOf(planFor(facts)), "waves");
    }

    void aHostThatWasNotAskedIsNotCurrent()
    {
        const Fleet fleet = fleetOf({m_master, minion("a", "3006.27")});
        const Plan plan = makePlan(fleet, requestFor(fleet), {});
        QCOMPARE(plan.count(Intent::Current), 0);
        QCOMPARE(checksOf(in(plan, "a"), Verdict::Block), QStringList{"unproven"});
    }

    void aFailedCanaryBlocksWhateverItsStateNow()
    {
        const auto waves = [this](const Facts &canary) {
            return wavesOf(planAfterFailure({m_master, m_behind, canary}, "a", true));
        };
        Facts halfway = minion("a", "3006.27");
        halfway.packages.last().state = PackageState::NeedsConfiguring;
        QCOMPARE(waves(halfway), "a?! | b!");
        QCOMPARE(waves(with(minion("a", "3006.27"), Role::Minion, Activity::Stopped)), "a?! | b!");
        QCOMPARE(waves(minion("a", "3006.26")), "a! | b");

        const QList<Facts> healthy{m_master, m_behind, minion("a", "3006.27")};
        QCOMPARE(in(planAfterFailure(healthy, "a", true, {.soak = Seconds(600)}), "a").stayUp, Seconds(600));
        const auto lose = [](Fleet &fleet) { fleet.recordScan("a", {.time = noon(), .error = AccessError{}}); };
        QCOMPARE(wavesOf(planAfterFailure(healthy, "a", true, {}, lose)), "a?! | b!");
        QCOMPARE(wavesOf(planAfterFailure(healthy, "a", true, {.leftOut = {"a"}})), "b!");
        QCOMPARE(wavesOf(planAfterFailure(healthy, "a", true, {.target = "3008.1"})), "master | b! | a!");
    }

    void aFailedMasterIsHeldToItsBaseline()
    {
        const QList<Facts> facts{m_master, m_behind};
        QCOMPARE(in(planAfterFailure(facts, "master", true), "master").baseline, Baseline{{"b"}});
        QVERIFY(!in(planAfterFailure(facts, "master", true, {.acceptMasterChanges = true}), "master").baseline);
        QVERIFY(in(planAfterFailure(facts, "master", true, {.leftOut = {"master"}}), "b")
                    .reason.text()
                    .contains("unproven"));
    }

    void aHalfInstalledHostGoesBackAsItIsAndFreesItsMaster()
    {
        Facts halfway = minion("a", "3006.27");
        halfway.packages.last().state = PackageState::NeedsConfiguring;
        const Fleet fleet = askedFleetOf({m_master, halfway});
        PlanRequest request = requestFor(fleet);
        request.kind = RunKind::Rollback;
        request.versions = {{"master", Version("3006.26")}, {"a", Version("3006.26")}};
        const Plan plan = makePlan(fleet, request, {});
        QCOMPARE(wavesOf(plan), "a! | master");
        QVERIFY(in(plan, "a").steps.contains(steps::Reinstall{{"salt-common=3006.26", "salt-minion=3006.26"}}));
        QVERIFY(!does<steps::Install>(in(plan, "a")));
    }
};

QTEST_GUILESS_MAIN(CurrentTest)
#include "current_test.moc"
