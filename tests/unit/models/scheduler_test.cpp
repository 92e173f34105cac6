#include "made_hosts.h"

#include "models/change/follow_ups.h"
#include "models/json/stored_json.h"
#include "models/run/schedule/failure_in_run.h"
#include "models/run/schedule/scheduler.h"
#include "models/run/schedule/wave_gate.h"
#include "models/views/changes/timeline.h"

#include <QRandomGenerator>
#include <QTest>

using namespace made;

namespace {

/// A random fleet and plan, carried out with random failures, operators and crashes, and then tried again twice. It
/// keeps its own account of what each host runs, who is in progress and who is broken, and checks every start against
/// that, not against the run's state.
class Night
{
public:
    explicit Night(quint32 seed) : m_random(seed), m_releaseIsBad(chance(25))
    {
        makeFleet();
        m_options = randomOptions();
    }

    QString violation;
    int starts = 0;
    int crashes = 0;
    int startsInRetries = 0;
    int heldByBudget = 0;

    void play()
    {
        for (m_attempt = 0; m_attempt < 3 && violation.isEmpty(); ++m_attempt) {
            const Fleet fleet = askedFleetOf(m_facts, m_groups);
            const auto request =
                m_attempt > 0 && chance(50) ? requestRetry(m_state, m_options) : requestFor(fleet, m_options);
            if (!request)
                return;
            PlanRequest complete = *request;
            complete.now = m_now;
            complete.failures = m_failures;
            playRun(makePlan(fleet, complete, {}));
            m_options.start = m_options.end = {};
        }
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

    void playRun(const Plan &plan)
    {
        m_run = {QString::number(m_attempt), plan};
        m_state = RunState(m_run);
        m_started = {};
        m_approved = {};
        m_failed = {};
        m_paused = false;
        // A failure counts against its own release.
        for (const PlannedHost &planned : plan.hosts) {
            if (planned.intent == Intent::Change && planned.to != planned.from && m_broken.remove(planned.host.name))
                m_vitalBroke &= !m_broken.isEmpty();
        }
        record(events::Started{});
        for (int turn = 0; !m_state.isFinished() && violation.isEmpty(); ++turn) {
            expect(turn < 5000, "the run ends");
            if (chance(4))
                crashAndResume();
            carryOut(nextActions(m_state, m_now));
        }
        int outcomes = 0;
        for (size_t outcome = 0; outcome < enumIds<Outcome>.size(); ++outcome)
            outcomes += m_state.count(static_cast<Outcome>(outcome));
        expect(outcomes == m_state.hosts().size(), "every host has an outcome");
        for (int index = 0; index < m_state.hosts().size(); ++index) {
            expect(m_state.hosts().at(index).result && !m_state.hosts().at(index).result->reason.isEmpty(),
                   "and a reason");
            if (const auto failure = failureIn(m_state, index))
                m_failures.insert(failure->planned.host.name, *failure);
        }
    }

    void carryOut(const NextActions &moves)
    {
        for (const Event &event : moves.events)
            record(event);
        for (const int host : moves.start)
            start(host);
        heldByBudget += moves.heldByBudget && m_working.size() < m_options.atOnce ? 1 : 0;
        if (moves.recheck)
            recheck(*moves.recheck);
        if (moves.openWave)
            record(events::WaveOpened{.wave = *moves.openWave});
        if (moves.closeWave)
            record(events::WaveClosed{.wave = *moves.closeWave});
        if (moves.finish)
            record(events::Finished{});
        if (moves.isIdle())
            letTimePass();
    }

    void makeFleet()
    {
        const QStringList versions{"3006.11", "3006.26", "3006.27", "3007.1"};
        QStringList masters;
        for (int i = m_random.bounded(1, 4); i > 0; --i) {
            const QString name = "master" + QString::number(i);
            m_facts << master(name, pick(versions),
                              !masters.isEmpty() && chance(50) ? QStringList{pick(masters)} : QStringList());
            masters << name;
        }
        for (int i = m_random.bounded(25); i > 0; --i) {
            QStringList above{pick(masters)};
            if (chance(25))
                above << (chance(20) ? "nowhere" : pick(masters));
            m_facts << minion("minion" + QString::number(i), pick(versions.first(2)), above);
            m_groups.insert(m_facts.last().hostName,
                            {"pair" + QString::number(i / 2), "rack" + QString::number(i % 3)});
        }
        std::ranges::shuffle(m_facts, m_random);
    }

    Facts &factsOf(const QString &name) { return *std::ranges::find(m_facts, name, &Facts::hostName); }

    PlanOptions randomOptions()
    {
        PlanOptions options{.target = pick(QStringList{"", "3006.27", "3008.1", "3008.1"}),
                            .waves = *Amount::parseList(pick(QStringList{"", "", "1", "100%", "1,10%,50%", "2,2"})),
                            .leftOut = chance(15) ? QStringList{"master1"} : QStringList(),
                            .atOnce = m_random.bounded(1, 8),
                            .atOncePerGroup = m_random.bounded(3),
                            .soak = Seconds(m_random.bounded(2) * 60),
                            .approveWaves = chance(30),
                            .failureBudget = {m_random.bounded(4)},
                            .hostTime = Seconds(60),
                            .reboot = chance(20)};
        if (chance(30))
            options.start = m_now.addSecs(100);
        if (chance(40))
            options.end = m_now.addSecs(m_random.bounded(101, 900));
        return options;
    }

    void record(Event event)
    {
        event.time = m_now;
        if (event.is<events::CanaryReplaced>())
            m_approved.remove(event.wave());
        m_run.events << *eventFromJson(eventToJson(event));
        m_state.apply(event);
    }

    void start(int index)
    {
        const PlannedHost &planned = m_run.plan.hosts.at(index);
        const QString &name = planned.host.name;
        expect(!m_started.contains(name), "no host starts twice");
        expect(m_working.size() < m_options.atOnce, "the limit on hosts at once");
        expect(!m_paused, "a pause");
        if (!planned.onlyProves()) {
            ++starts;
            startsInRetries += m_attempt > 0 ? 1 : 0;
            checkSchedule(index);
            checkHarm(index);
        }
        m_started << name;
        m_working << index;
        record(events::PhaseChanged{.host = name, .phase = Phase::Installing});
    }

    void checkSchedule(int index)
    {
        const PlannedHost &planned = m_run.plan.hosts.at(index);
        for (const MasterName &master : factsOf(planned.host.name).masterNames) {
            const QString above = master.name.section('.', 0, 0);
            expect(above == planned.host.name ||
                       (above != "nowhere" && planned.to.release() <= factsOf(above).installed().release()),
                   "order: " + planned.host.name);
        }
        expect(!m_options.end.isValid() || m_now.addSecs(60) <= m_options.end, "the deadline");
        expect(!m_options.start.isValid() || m_now >= m_options.start, "the window's start");
        const int wave = m_state.hosts().at(index).wave;
        const bool gated = m_run.plan.waves.at(wave).gated;
        expect(!m_options.approveWaves || !gated || m_approved.contains(wave), "an approval");
        for (const int other : m_working + m_answering)
            expect(planned.stage == Stage::Minions && m_run.plan.hosts.at(other).stage == Stage::Minions,
                   "masters go alone");
        for (const QString &group : planned.host.groups) {
            const auto down = std::ranges::count_if(m_working + m_answering + m_failed, [&](int other) {
                return m_run.plan.hosts.at(other).host.groups.contains(group);
            });
            const auto size =
                std::ranges::count_if(m_groups, [&](const QStringList &own) { return own.contains(group); });
            expect(m_options.atOncePerGroup == 0 || down < m_options.atOncePerGroup, "the limit on a group");
            expect(!m_options.reboot || size == 1 || down + 1 < size, "no group reboots whole");
        }
        const auto isInNoGroup = [&](int other) { return m_run.plan.hosts.at(other).host.groups.isEmpty(); };
        expect(!m_options.reboot || !planned.host.groups.isEmpty() ||
                   std::ranges::none_of(m_working + m_answering, isInNoGroup),
               "hosts in no group reboot one at a time");
        for (const auto &[other, proven] : m_provenAt.asKeyValueRange()) {
            const int earlier = m_state.indexOf(other) < 0 ? -1 : m_state.hosts().at(m_state.indexOf(other)).wave;
            if (earlier >= 0 && earlier < wave && m_started.contains(other))
                expect(proven.secsTo(m_now) >= m_options.soak.count() && !m_diedUnseen.contains(other),
                       "the soak and the gate");
        }
    }

    // Over all attempts together.
    void checkHarm(int index)
    {
        const PlannedHost &planned = m_run.plan.hosts.at(index);
        const int budget = m_options.failureBudget.value;
        const qsizetype unproven = m_broken.size() + m_working.size() + m_answering.size();
        expect(unproven + 1 <= budget + m_options.atOnce, "at most the budget and the number at once are unproven");
        expect(m_broken.size() <= budget, "the failure budget");
        expect(!m_vitalBroke, "a failed canary or master");
        if (m_releaseIsBad && m_options.waves.isEmpty() && planned.stage == Stage::Minions && !m_steered)
            expect(unproven == 0, "a bad release reaches one minion");
    }

    void fail(int index, Outcome outcome)
    {
        const PlannedHost &planned = m_run.plan.hosts.at(index);
        Facts &facts = factsOf(planned.host.name);
        facts = with(facts, Role::Minion, Activity::Failed);
        m_broken << planned.host.name;
        m_failed << index;
        m_vitalBroke |= planned.stage != Stage::Minions || m_run.plan.waves.at(m_state.hosts().at(index).wave).canary;
        record(events::HostEnded{.host = planned.host.name, .result = resultOf(outcome)});
    }

    void settle(int index)
    {
        const PlannedHost &planned = m_run.plan.hosts.at(index);
        const QString &name = planned.host.name;
        for (Package &package : factsOf(name).packages)
            package.version = planned.to;
        if (!factsOf(name).isUp(Role::Minion) ||
            (!planned.onlyProves() && ((m_releaseIsBad && planned.stage == Stage::Minions) || chance(8))))
            return fail(index, chance(50) ? Outcome::Failed : Outcome::Unknown);
        m_provenAt.insert(name, m_now);
        if (chance(3))
            m_diedUnseen << name;
        record(events::HostEnded{.host = name, .result = resultOf(Outcome::Upgraded)});
    }

    void recheck(int wave)
    {
        for (const int index : hostsBefore(m_state, wave)) {
            if (m_diedUnseen.remove(m_run.plan.hosts.at(index).host.name))
                fail(index, Outcome::Failed);
        }
        record(events::Rechecked{.wave = wave});
    }

    void letTimePass()
    {
        m_now = m_now.addSecs(m_random.bounded(1, 30));
        if (m_state.status() == RunStatus::AwaitingApproval && chance(50)) {
            m_approved << m_state.currentWave();
            record(events::Approved{.wave = m_state.currentWave()});
        }
        if (chance(m_paused ? 50 : 4)) {
            m_paused = !m_paused;
            record(m_paused ? Event(events::Paused{}) : Event(events::Unpaused{}));
        }
        if (chance(6)) {
            const bool move = chance(50);
            m_steered |= move;
            const events::Moved moved{pick(m_run.plan.hosts).host.name, m_random.bounded(6)};
            record(move ? Event(moved) : Event(events::LeftOut{moved.host}));
        }
        // A bad release is late with its answer.
        if (!m_working.isEmpty() && chance(m_releaseIsBad ? 90 : 50)) {
            m_answering << m_working.takeAt(m_random.bounded(static_cast<int>(m_working.size())));
            record(events::PhaseChanged{.host = m_run.plan.hosts.at(m_answering.last()).host.name,
                                        .phase = Phase::Answering});
        } else if (!m_answering.isEmpty()) {
            settle(m_answering.takeAt(m_random.bounded(static_cast<int>(m_answering.size()))));
        }
    }

    void crashAndResume()
    {
        ++crashes;
        m_state = RunState(m_run);
        m_paused = false;
        for (const int index : QList<int>(m_failed)) {
            if (m_state.hosts().at(index).result->outcome == Outcome::Unknown) {
                m_failed.removeOne(index);
                m_broken.remove(m_run.plan.hosts.at(index).host.name);
                m_working << index;
            }
        }
        record(events::Resumed{});
        const QList<int> underWay = m_working + m_answering;
        expect(m_state.active() == std::set<int>(underWay.begin(), underWay.end()), "resuming finds each job again");
    }

    QRandomGenerator m_random;
    bool m_releaseIsBad;
    QDateTime m_now = noon();
    PlanOptions m_options;
    int m_attempt = 0;
    Run m_run;
    RunState m_state;
    OpenFailures m_failures;
    QList<Facts> m_facts;
    QHash<QString, QStringList> m_groups;
    QHash<QString, QDateTime> m_provenAt;
    QSet<QString> m_diedUnseen;
    QSet<QString> m_broken;
    QSet<QString> m_started;
    QSet<int> m_approved;
    QList<int> m_working;
    QList<int> m_answering;
    QList<int> m_failed;
    bool m_vitalBroke = false;
    bool m_steered = false;
    bool m_paused = false;
};

} // namespace

class SchedulerTest : public QObject
{
    Q_OBJECT

private slots:
    void orderLimitsAndTheBoundOnHarmHoldAcrossRetries()
    {
        std::array<int, 4> totals{};
        for (quint32 seed = 1; seed <= 500; ++seed) {
            Night night(seed);
            night.play();
            QVERIFY2(night.violation.isEmpty(),
                     qPrintable(QString("Seed %1 broke: %2").arg(seed).arg(night.violation)));
            const std::array seen{night.starts, night.crashes, night.startsInRetries, night.heldByBudget};
            std::ranges::transform(totals, seen, totals.begin(), std::plus());
        }
        // A scheduler that starts nothing would keep every promise too.
        QVERIFY2(totals[0] > 1500 && totals[1] > 300 && totals[2] > 100 && totals[3] > 100,
                 qPrintable(QString("%1 %2 %3 %4").arg(totals[0]).arg(totals[1]).arg(totals[2]).arg(totals[3])));
    }

    void aCanaryThatProvedNothingIsReplacedByOneOfItsKind()
    {
        RunState state({"r", planFor({master("master", "3006.27"), minion("a", "3006.26"), minion("b", "3006.11"),
                                      minion("c", "3006.26"), minion("d", "3006.26")},
                                     {.moves = {{"c", 3}}})});
        QCOMPARE(wavesOf(state.plan()), "a! | b! | c d");
        HostResult stopped = resultOf(Outcome::Upgraded);
        stopped.proofs.last().state = ProofState::Missing;
        state.apply(Event(events::HostEnded{.host = "a", .result = stopped}, noon()));
        state.apply(Event(events::WaveClosed{.wave = 0}, noon()));
        const Events events = nextActions(state, noon()).events;
        QCOMPARE(events, (Events{events::CanaryReplaced{.host = "d", .wave = 0}}));
        state.apply(events.first());
        QCOMPARE(nextActions(state, noon()).openWave, 0);
    }

    void anApprovalIsAskedForAndActedOnOnlyAfterAnotherLook()
    {
        RunState state({"r", planFor({master("master", "3006.26"), minion("a", "3006.26")}, {.approveWaves = true})});
        state.apply(Event(events::HostEnded{.host = "master", .result = resultOf(Outcome::Upgraded)}, noon()));
        state.apply(Event(events::WaveClosed{.wave = 0}, noon()));
        QVERIFY(nextActions(state, noon().addSecs(59)).isIdle());
        const auto next = [&state] { return nextActions(state, noon().addSecs(60)); };
        QVERIFY(next().recheck == 1 && next().events.isEmpty());
        state.apply(events::Rechecked{.wave = 1});
        state.apply(next().events.value(0));
        QCOMPARE(state.status(), RunStatus::AwaitingApproval);
        state.apply(events::Approved{.wave = 1});
        QVERIFY(next().recheck == 1 && !next().openWave);
        state.apply(events::Rechecked{.wave = 1});
        QCOMPARE(next().openWave, 1);
    }

    void aHostThatSpansAnInterruptionSetsNoPace()
    {
        const Fleet fleet = askedFleetOf({master("master", "3006.27"), minion("a", "3006.26")});
        const RunState state(
            Run{"run",
                makePlan(fleet, requestFor(fleet), {}),
                {Event(events::Started{}, noon()),
                 Event(events::PhaseChanged{.host = "a", .phase = Phase::Installing}, noon()),
                 Event(events::Resumed{}, noon().addSecs(9000)),
                 Event(events::HostEnded{.host = "a", .result = HostResult{.outcome = Outcome::Upgraded}},
                       noon().addSecs(9010))}});
        QCOMPARE(state.count(Outcome::Upgraded), 1);
        QCOMPARE(state.longest(Stage::Minions), Seconds(0));
    }

    void aStoppedRunWaitsForNoApproval()
    {
        const Fleet fleet = askedFleetOf({master("master", "3006.27"), minion("a", "3006.26")});
        RunState state(Run{"run",
                           makePlan(fleet, requestFor(fleet), {}),
                           {Event(events::Started{}, noon()), events::ApprovalWanted{.wave = 0}}});
        const auto tone = [&state] {
            return timelineOf({{std::make_shared<RunState>(state)}}, noon()).rows.first().tone;
        };
        QCOMPARE(tone(), Tone::Warning);
        state.apply(events::StopRequested{.who = "ops"});
        QCOMPARE(tone(), Tone::Waiting);
        for (const Event &event : nextActions(state, noon()).events)
            state.apply(event);
        QCOMPARE(tone(), Tone::Skipped);
    }

    void slowHostsLengthenTheTimeAllowedForTheRest()
    {
        const Fleet fleet = askedFleetOf({master("master", "3006.27"), minion("a", "3006.26"), minion("b", "3006.26")});
        RunState state({"r", makePlan(fleet,
                                      requestFor(fleet, {.waves = {{100, true}},
                                                         .atOnce = 1,
                                                         .end = noon().addSecs(500),
                                                         .hostTime = Seconds(10)}),
                                      {})});
        state.apply(Event(events::WaveOpened{.wave = 0}, noon()));
        state.apply(Event(events::PhaseChanged{.host = "a", .phase = Phase::Installing}, noon()));
        state.apply(
            Event(events::HostEnded{.host = "a", .result = HostResult{Outcome::Upgraded}}, noon().addSecs(300)));
        const NextActions moves = nextActions(state, noon().addSecs(300));
        QVERIFY(moves.start.isEmpty());
        QVERIFY(moves.events.first().as<events::HostEnded>()->result.reason.text().contains("about 5 min"));
    }
};

QTEST_GUILESS_MAIN(SchedulerTest)
#include "scheduler_test.moc"
