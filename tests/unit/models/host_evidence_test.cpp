#include "made_run.h"
#include "models/run/evidence/host_evidence.h"

#include <QTest>

using namespace saltlift;

namespace {

Proof answered()
{
    return {ProofKind::Answer, ProofState::Passed};
}

struct AfterJob : made::SmallRun {
    AfterJob()
    {
        state.apply(events::JobPrepared{.host = "web", .job = "job"});
        facts.bootId = "first";
        show();
    }

    Unit &agent() { return facts.units.first(); }
    void show() { see(made::master("master", "3006.27"), facts); }

    Facts facts = made::minion("web", "3006.27");
};

} // namespace

class HostEvidenceTest : public QObject
{
    Q_OBJECT

private slots:
    void upgradedTakesEveryProof()
    {
        const AfterJob run;
        HostEvidence evidence(run.host(), {});
        QCOMPARE(evidence.conclude(answered()).outcome, Outcome::Unknown);
        QVERIFY(evidence.addProbe());
        QVERIFY(evidence.needsStates());
        QCOMPARE(evidence.conclude(answered()).outcome, Outcome::Unknown);
        evidence.addStates({ProofKind::States, ProofState::Failed});
        QCOMPARE(evidence.conclude(answered()).outcome, Outcome::Failed);
        evidence.addStates({ProofKind::States, ProofState::Passed});
        QVERIFY(evidence.needsHealth());
        QCOMPARE(evidence.conclude(answered()).outcome, Outcome::Unknown);
        evidence.addHealth({{ProofKind::Health, ProofState::Failed}});
        QCOMPARE(evidence.conclude(answered()).outcome, Outcome::Failed);
        evidence.addHealth({{ProofKind::Health, ProofState::Passed}});
        QCOMPARE(evidence.conclude(missingAnswer("not asked")).outcome, Outcome::Unknown);
        QCOMPARE(evidence.conclude(withHighstate(answered(), std::nullopt)).outcome, Outcome::Unknown);
        QCOMPARE(evidence.conclude(withHighstate(answered(), true)).outcome, Outcome::Failed);
        QCOMPARE(evidence.conclude(withHighstate(answered(), false)).outcome, Outcome::Upgraded);
    }

    void aFailedJobFailsAHostThatLooksWell()
    {
        const AfterJob run;
        HostEvidence evidence(run.host(), {.failure = "the step failed"});
        QVERIFY(!evidence.addProbe());
        QCOMPARE(evidence.conclude(answered()).reason.text(), "the step failed");
        QCOMPARE(evidence.unreached().outcome, Outcome::Failed);
    }

    void anAgentThatIsReplacedBetweenProbesDidNotStayUp()
    {
        AfterJob run;
        run.agent().startedAt = run.facts.clock - 4;
        run.show();
        HostEvidence evidence(run.host(), {});
        QVERIFY(evidence.addProbe());
        QCOMPARE(evidence.timeLeftToWatch(), Seconds(7));
        ++run.agent().pid;
        ++run.agent().restarts;
        run.show();
        QVERIFY(!evidence.addProbe());
        QCOMPARE(evidence.conclude(answered()).reason.text(), "salt-minion did not stay up.");
    }

    void anAgentMayBeRestartedOnRequestThreeTimes()
    {
        AfterJob run;
        run.agent().startedAt = run.facts.clock - 4;
        run.show();
        HostEvidence evidence(run.host(), {});
        for (int restarts = 0; restarts <= 3; ++restarts) {
            QVERIFY(evidence.addProbe());
            ++run.agent().pid;
            run.show();
        }
        QVERIFY(!evidence.addProbe());
        QCOMPARE(evidence.conclude(answered()).reason.text(), "salt-minion did not stay up.");
    }

    void aRebootIsOverWithAnotherBootAndItsAgentUp()
    {
        AfterJob run;
        HostEvidence evidence(run.host(), {.bootIdBeforeReboot = "first"});
        QCOMPARE(evidence.stability(), Stability::Away);
        QVERIFY(evidence.unreached().reason.text().endsWith("The host did not reboot."));
        run.facts.bootId = "second";
        run.agent().activity = Activity::Starting;
        run.show();
        QCOMPARE(evidence.stability(), Stability::Changing);
        QVERIFY(evidence.addProbe());
        QVERIFY(!evidence.addProbe());
    }

    void anAgentThatWasToldToStopIsGivenTimeToRestart()
    {
        AfterJob run;
        const HostEvidence first(run.host(), {});
        const HostEvidence again(run.host(), {.again = true});
        run.agent().activity = Activity::Stopped;
        run.agent().pid = 0;
        run.show();
        QCOMPARE(first.stability(), Stability::JustStopped);
        QCOMPARE(again.stability(), Stability::JustStopped);
        run.agent().exitedByItself = true;
        run.show();
        QCOMPARE(again.stability(), Stability::Stable);
    }

    void aMasterGetsItsOwnCheckOnce()
    {
        const AfterJob run;
        QVERIFY(HostEvidence(run.host("master"), {}).needsMasterCheck());
        QVERIFY(!HostEvidence(run.host("master"), {.again = true}).needsMasterCheck());
        QVERIFY(!HostEvidence(run.host(), {}).needsMasterCheck());
    }

    void aMinionThatGoesBackWaitsForAMasterThatIsDown()
    {
        AfterJob run;
        run.see(made::with(made::master("master", "3006.27"), Role::Master, Activity::Failed), run.facts);
        QVERIFY(!HostEvidence(run.host(), {}).answerWithoutPing());
        Plan plan = run.state.plan();
        plan.kind = RunKind::Rollback;
        run.state = RunState({"run", plan});
        HostEvidence evidence(run.host(), {});
        QVERIFY(evidence.addProbe());
        QVERIFY(evidence.conclude(evidence.answerWithoutPing().value()).awaitsMaster);
    }

    void aJobThatGaveUpWaitingChangedNothing()
    {
        const PlannedHost planned{.steps = {steps::Backup{}, steps::AwaitLock{}, steps::Install{}}};
        QVERIFY(changedNothing(planned, {.failedStep = 1}) && changedNothing(planned, {.hostBusy = true}));
        QVERIFY(!changedNothing(planned, {.failedStep = 2}) && !changedNothing(planned, {}));
    }
};

QTEST_GUILESS_MAIN(HostEvidenceTest)
#include "host_evidence_test.moc"
