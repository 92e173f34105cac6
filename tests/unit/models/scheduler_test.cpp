#include "made_hosts.h"

#include "models/scheduler.h"
#include "models/stored_json.h"
#include "models/views/run_rows.h"

#include <QRandomGenerator>
#include <QTest>

using namespace made;

namespace {

/// A random fleet and plan, carried out with random failures, operators and crashes. It keeps its own account of what
/// each host runs and who is at work, and checks every start against that, not against the run's state.
class Rehearsal
{
public:
    explicit Rehearsal(quint32 seed) : m_random(seed)
    {
        const Fleet fleet = randomFleet();
        m_run.plan = makePlan(fleet, requestFor(fleet, randomOptions()), {});
        m_state = RunState(m_run);
        record({.kind = EventKind::Started});
    }

    QString violation;
    int starts = 0;
    int crashes = 0;

    const RunState &play()
    {
        for (int turn = 0; !m_state.isFinished() && violation.isEmpty(); ++turn) {
            expect(turn < 5000, "the run ends");
            if (chance(4))
                crashAndResume();
            const Moves moves = nextMoves(m_state, m_now);
            for (const Event &event : moves.events)
                record(event);
            for (const int host : moves.start)
                start(host);
            if (moves.openWave)
                record({.kind = EventKind::WaveOpened, .wave = *moves.openWave});
            if (moves.closeWave)
                record({.kind = EventKind::WaveClosed, .wave = *moves.closeWave});
            if (moves.finish)
                record({.kind = EventKind::Finished});
            if (moves.isIdle())
                letTimePass();
        }
        return m_state;
    }

private:
    bool chance(int percent) { return m_random.bounded(100) < percent; }
    template <typename List>
    auto pick(const List &list)
    {
        return list.at(m_random.bounded(static_cast<int>(list.size())));
    }

    void expect(bool holds, const QString &promise)
    {
        if (!holds && violation.isEmpty())
            violation = promise;
    }

    Fleet randomFleet()
    {
        const QStringList versions{"3006.11", "3006.26", "3006.27", "3007.1"};
        QList<Facts> facts;
        QStringList masters;
        QHash<QString, QStringList> groups;
        for (int i = m_random.bounded(1, 4); i > 0; --i) {
            const QString name = "master" + QString::number(i);
            facts << master(name, pick(versions),
                            !masters.isEmpty() && chance(50) ? QStringList{pick(masters)} : QStringList());
            masters << name;
        }
        for (int i = m_random.bounded(25); i > 0; --i) {
            QStringList above{pick(masters)};
            if (chance(25))
                above << (chance(20) ? "nowhere" : pick(masters));
            facts << minion("minion" + QString::number(i), pick(versions.first(2)), above);
            groups.insert(facts.last().hostName, {"pair" + QString::number(i / 2), "rack" + QString::number(i % 3)});
        }
        std::ranges::shuffle(facts, m_random);
        for (const Facts &host : facts) {
            m_running.insert(host.hostName, *host.installed().release());
            for (const MasterName &name : host.masterNames)
                m_above[host.hostName] << name.name.section('.', 0, 0);
        }
        return fleetOf(facts, groups);
    }

    PlanOptions randomOptions()
    {
        PlanOptions options{.target = pick(QStringList{"", "3006.27", "3008.1", "3008.1"}),
                            .waves = *Amount::parseList(pick(QStringList{"", "1", "1,10%,50%", "2,2"})),
                            .leftOut = chance(15) ? QStringList{"master1"} : QStringList(),
                            .atOnce = m_random.bounded(1, 8),
                            .atOncePerGroup = m_random.bounded(3),
                            .soak = Seconds(m_random.bounded(2) * 60),
                            .approveWaves = chance(30),
                            .failureBudget = {m_random.bounded(4)},
                            .hostTime = Seconds(60)};
        if (chance(30))
            options.start = m_now.addSecs(100);
        if (chance(40))
            options.end = m_now.addSecs(m_random.bounded(101, 900));
        return options;
    }

    void record(Event event)
    {
        event.time = m_now;
        m_run.events << *eventFromJson(eventToJson(event));
        m_state.apply(event);
    }

    void start(int index)
    {
        const PlannedHost &planned = m_run.plan.hosts.at(index);
        const PlanOptions &options = m_run.plan.options;
        const QString &name = planned.host.name;
        ++starts;
        for (const QString &above : m_above.value(name))
            expect(above == name || (m_running.contains(above) && planned.to.release() <= m_running.value(above)),
                   "order: " + name);
        expect(!m_started.contains(name), "no host starts twice");
        expect(m_working.size() < options.atOnce, "the limit on hosts at once");
        expect(m_failed.size() <= options.failureBudget.value, "the failure budget");
        expect(!options.end.isValid() || m_now.addSecs(60) <= options.end, "the deadline");
        expect(!options.start.isValid() || m_now >= options.start, "the window's start");
        expect(!m_paused, "a pause");
        const int wave = m_state.hosts().at(index).wave;
        expect(!options.approveWaves || !m_run.plan.waves.at(wave).gated || m_approved.contains(wave), "an approval");
        for (const int other : m_failed)
            expect(!m_run.plan.waves.at(m_state.hosts().at(other).wave).canary, "a failed canary");
        for (const int other : m_working)
            expect(planned.stage == Stage::Minions && m_run.plan.hosts.at(other).stage == Stage::Minions,
                   "masters go alone");
        for (const QString &group : options.atOncePerGroup > 0 ? planned.host.groups : QStringList()) {
            const auto down = std::ranges::count_if(m_working + m_failed, [&](int other) {
                return m_run.plan.hosts.at(other).host.groups.contains(group);
            });
            expect(down < options.atOncePerGroup, "the limit on a group");
        }
        m_started << name;
        m_working << index;
        record({.kind = EventKind::PhaseChanged, .host = name, .phase = Phase::Installing});
    }

    void letTimePass()
    {
        m_now = m_now.addSecs(m_random.bounded(1, 30));
        if (m_state.status() == RunStatus::AwaitingApproval && chance(50)) {
            m_approved << m_state.currentWave();
            record({.kind = EventKind::Approved, .wave = m_state.currentWave()});
        }
        if (chance(m_paused ? 50 : 4)) {
            m_paused = !m_paused;
            record({.kind = m_paused ? EventKind::Paused : EventKind::Unpaused});
        }
        if (chance(6))
            record({.kind = chance(50) ? EventKind::Moved : EventKind::LeftOut,
                    .host = pick(m_run.plan.hosts).host.name,
                    .wave = m_random.bounded(6)});
        if (m_working.isEmpty())
            return;
        const int index = m_working.takeAt(m_random.bounded(static_cast<int>(m_working.size())));
        const PlannedHost &planned = m_run.plan.hosts.at(index);
        const Outcome outcome = chance(88) ? Outcome::Upgraded : chance(50) ? Outcome::Failed : Outcome::Unknown;
        if (outcome == Outcome::Upgraded)
            m_running.insert(planned.host.name, *planned.to.release());
        else
            m_failed << index;
        record({.kind = EventKind::Settled, .host = planned.host.name, .result = HostResult{outcome, "as it fell"}});
    }

    void crashAndResume()
    {
        ++crashes;
        m_state = RunState(m_run);
        m_paused = false;
        for (const int index : QList<int>(m_failed)) {
            if (m_state.hosts().at(index).result->outcome == Outcome::Unknown) {
                m_failed.removeOne(index);
                m_working << index;
            }
        }
        record({.kind = EventKind::Resumed});
        expect(m_state.active() == std::set<int>(m_working.begin(), m_working.end()), "resuming finds each job again");
    }

    QRandomGenerator m_random;
    QDateTime m_now = noon();
    Run m_run;
    RunState m_state;
    QHash<QString, Release> m_running;
    QHash<QString, QStringList> m_above;
    QSet<QString> m_started;
    QSet<int> m_approved;
    QList<int> m_working;
    QList<int> m_failed;
    bool m_paused = false;
};

} // namespace

class SchedulerTest : public QObject
{
    Q_OBJECT

private slots:
    void orderLimitsBudgetAndDeadlineAlwaysHold()
    {
        int starts = 0;
        int crashes = 0;
        for (quint32 seed = 1; seed <= 400; ++seed) {
            Rehearsal rehearsal(seed);
            const RunState &state = rehearsal.play();
            QVERIFY2(rehearsal.violation.isEmpty(),
                     qPrintable(QString("Seed %1 broke: %2").arg(seed).arg(rehearsal.violation)));
            int outcomes = 0;
            for (size_t outcome = 0; outcome < enumIds<Outcome>.size(); ++outcome)
                outcomes += state.count(static_cast<Outcome>(outcome));
            QCOMPARE(outcomes, state.hosts().size());
            for (const HostRun &host : state.hosts())
                QVERIFY(host.result && !host.result->reason.isEmpty());
            starts += rehearsal.starts;
            crashes += rehearsal.crashes;
        }
        // A scheduler that starts nothing would keep every promise too.
        QVERIFY2(starts > 1500 && crashes > 300, qPrintable(QString("%1 starts, %2 crashes").arg(starts).arg(crashes)));
    }

    void aHostThatSpansAnInterruptionSetsNoPace()
    {
        const Fleet fleet = fleetOf({master("master", "3006.27"), minion("a", "3006.26")});
        const RunState state(
            Run{"run",
                makePlan(fleet, requestFor(fleet), {}),
                {{.kind = EventKind::Started, .time = noon()},
                 {.kind = EventKind::PhaseChanged, .time = noon(), .host = "a", .phase = Phase::Installing},
                 {.kind = EventKind::Resumed, .time = noon().addSecs(9000)},
                 {.kind = EventKind::Settled,
                  .time = noon().addSecs(9010),
                  .host = "a",
                  .result = HostResult{.outcome = Outcome::Upgraded}}}});
        QCOMPARE(state.count(Outcome::Upgraded), 1);
        QCOMPARE(state.longest(Stage::Minions), Seconds(0));
    }

    void aStoppedRunWaitsForNoApproval()
    {
        const Fleet fleet = fleetOf({master("master", "3006.27"), minion("a", "3006.26")});
        RunState state(
            Run{"run",
                makePlan(fleet, requestFor(fleet), {}),
                {{.kind = EventKind::Started, .time = noon()}, {.kind = EventKind::ApprovalWanted, .wave = 0}}});
        QCOMPARE(waveRows(state).first().tone, Tone::Warning);
        state.apply({.kind = EventKind::StopRequested, .who = "ops"});
        QCOMPARE(waveRows(state).first().tone, Tone::Waiting);
        for (const Event &event : nextMoves(state, noon()).events)
            state.apply(event);
        QCOMPARE(waveRows(state).first().tone, Tone::Skipped);
    }

    void slowHostsLengthenTheTimeAllowedForTheRest()
    {
        const Fleet fleet = fleetOf({master("master", "3006.27"), minion("a", "3006.26"), minion("b", "3006.26")});
        RunState state(
            {"r", makePlan(fleet, requestFor(fleet, {.atOnce = 1, .end = noon().addSecs(500), .hostTime = Seconds(10)}),
                           {})});
        state.apply({.kind = EventKind::WaveOpened, .time = noon(), .wave = 0});
        state.apply({.kind = EventKind::PhaseChanged, .time = noon(), .host = "a", .phase = Phase::Installing});
        state.apply({.kind = EventKind::Settled,
                     .time = noon().addSecs(300),
                     .host = "a",
                     .result = HostResult{Outcome::Upgraded}});
        const Moves moves = nextMoves(state, noon().addSecs(300));
        QVERIFY(moves.start.isEmpty());
        QVERIFY(moves.events.first().result->reason.contains("about 5 min"));
    }
};

QTEST_GUILESS_MAIN(SchedulerTest)
#include "scheduler_test.moc"
