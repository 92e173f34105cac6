#include "made_hosts.h"

#include "models/change/change.h"
#include "models/change/follow_ups.h"
#include "models/change/host_outcome.h"
#include "models/run/schedule/scheduler.h"
#include "models/run/schedule/steering.h"

#include <QTest>

using namespace made;

class SteeringTest : public QObject
{
    Q_OBJECT

    static Event ended(const QString &host, Outcome outcome)
    {
        return Event(events::HostEnded{.host = host, .result = resultOf(outcome)}, noon());
    }

    /// The waves a, b c, and d e f; the second is open.
    static RunState inSecondWave(const PlanOptions &options = {})
    {
        QList<Facts> facts{master("master", "3006.27")};
        for (const QChar name : QString("abcdef"))
            facts << minion(name, "3006.26");
        return RunState(Run{"run",
                            planFor(facts, options),
                            {Event(events::Started{}, noon()), ended("a", Outcome::Upgraded),
                             Event(events::WaveClosed{.wave = 0}, noon()), events::Rechecked{.wave = 1},
                             Event(events::WaveOpened{.wave = 1}, noon())}});
    }

private slots:
    void aLaterEndBringsBackTheHostsThatRanOutOfTime()
    {
        RunState state = inSecondWave({.end = noon().addSecs(30)});
        for (const Event &event : nextActions(state, noon()).events)
            state.apply(event);
        QCOMPARE(state.count(Outcome::Skipped), 2);
        state.apply(events::LimitsChanged{.limits = Limits{noon().addSecs(3600), 1, {5}}});
        QCOMPARE(state.count(Outcome::Skipped), 0);
        QCOMPARE(nextActions(state, noon()).start, QList<int>{state.indexOf("b")});
        QCOMPARE(state.plan().options.end, noon().addSecs(30));
        QCOMPARE(retryOptions(state).atOnce, 1);
    }

    void aSmallerBudgetStopsTheRunAndBadLimitsAreRefused()
    {
        RunState state = inSecondWave();
        state.apply(ended("b", Outcome::Failed));
        QVERIFY(reasonToStop(state).isEmpty());
        QVERIFY(!completeRequest(state, events::LimitsChanged{.limits = Limits{.atOnce = 0}}, "ada"));
        state.apply(events::LimitsChanged{.limits = Limits{}});
        QVERIFY(reasonToStop(state).text().contains("budget is 0"));
    }

    void aSkippedHostRejoinsWithNoRepair()
    {
        RunState state = inSecondWave();
        state.apply(ended("b", Outcome::Skipped));
        state.apply(*completeRequest(state, Event(events::Rejoined{.host = "b"}, noon().addSecs(60)), "ada"));
        QVERIFY(nextActions(state, noon()).start.contains(state.indexOf("b")));
    }

    void onlyAHostThatTheRunHasGivenUpIsFreeAndMayRejoin()
    {
        RunState state = inSecondWave();
        state.apply(events::JobPrepared{.host = "b", .job = "job"});
        state.apply(ended("b", Outcome::Failed));
        QVERIFY(isInUseBy(state, "a") && isInUseBy(state, "c") && !isInUseBy(state, "b") &&
                !isInUseBy(state, "stranger"));
        for (const char *host : {"a", "c", "stranger"})
            QVERIFY(!completeRequest(state, events::Rejoined{.host = host}, "ada"));

        state.apply(*completeRequest(state, Event(events::Rejoined{.host = "b"}, noon().addSecs(60)), "ada"));
        QVERIFY(state.failures() == 0 && isInUseBy(state, "b"));
        QVERIFY(nextActions(state, noon()).start.contains(state.indexOf("b")));
        QCOMPARE(requestRollback({state}, {}, {})->names, QStringList{"b"});

        state.apply(ended("b", Outcome::Upgraded));
        Plan repair = state.plan();
        repair.kind = RunKind::Repair;
        const RunState between(
            Run{"repair", repair, {Event(events::Started{}, noon().addSecs(30)), ended("b", Outcome::Repaired)}});
        QList<HostInRun> parts{{&state, state.indexOf("b")}, {&between, between.indexOf("b")}};
        QVERIFY(decisiveOf(parts).outcome() == Outcome::Upgraded);
    }

    void runsFormAChangeByTheirTicketOrTheirParent()
    {
        const QList<RunSummary> runs{{.id = "e", .parentRun = "b"},
                                     {.id = "d"},
                                     {.id = "c", .ticket = "chg-1 "},
                                     {.id = "b", .parentRun = "a"},
                                     {.id = "a", .ticket = "CHG-1"}};
        QCOMPARE(changesOf(runs).size(), 2);
        QCOMPARE(idsOf(changeWith(runs, "c")), QStringList({"a", "b", "c", "e"}));
        QCOMPARE(ticketOf(changeWith(runs, {})), "CHG-1");
    }
};

QTEST_GUILESS_MAIN(SteeringTest)
#include "steering_test.moc"
