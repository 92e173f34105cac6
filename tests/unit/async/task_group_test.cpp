#include "app/async/simulated_clock.h"
#include "app/async/system_clock.h"
#include "app/async/task_group.h"

#include <QRandomGenerator>
#include <QScopeGuard>
#include <QTest>

using namespace saltlift;
using namespace std::chrono_literals;

namespace {

Task<> noteAfter(Clock &clock, Milliseconds time, QString &notes, char note)
{
    co_await clock.sleep(time);
    notes += note;
}

Task<> noteWhenWoken(Condition &condition, std::optional<Instant> deadline, QString &notes, char note)
{
    co_await condition.wait(deadline);
    notes += note;
}

Task<> nested(Clock &clock, QString &notes)
{
    const auto guard = qScopeGuard([&] { notes += '~'; });
    TaskGroup inner(clock);
    inner.start(noteAfter(clock, 1s, notes, 'a'));
    co_await noteAfter(clock, 2s, notes, 'b');
}

} // namespace

class TaskGroupTest : public QObject
{
    Q_OBJECT

private slots:
    void sleepersWakeByTimeAndThenInTheirOrder()
    {
        SimulatedClock clock;
        QString notes;
        TaskGroup group(clock);
        for (const auto &[time, note] : {std::pair(2s, 'd'), {1s, 'b'}, {1s, 'c'}, {0s, 'a'}})
            group.start(noteAfter(clock, time, notes, note));
        QCOMPARE(notes, "");
        clock.pass(1s);
        QCOMPARE(notes, "abc");
        QCOMPARE(group.size(), 1);
    }

    void theSystemClockWakesFromTheEventLoop()
    {
        SystemClock clock;
        QString notes;
        TaskGroup group(clock);
        group.start(noteAfter(clock, 1000h, notes, 'x'));
        group.start(noteAfter(clock, 0ms, notes, 'a'));
        group.start(noteAfter(clock, 5ms, notes, 'b'));
        QCOMPARE(notes, "");
        QTRY_COMPARE(notes, "ab");
    }

    void destroyingTheOwnerCancelsAllBelowIt()
    {
        SimulatedClock clock;
        QString notes;
        TaskGroup(clock).start(nested(clock, notes));
        QCOMPARE(notes, "~");
        QVERIFY(!clock.step());
    }

    void aWaiterGoesOnOnceAndNeverInsideItsWaker()
    {
        SimulatedClock clock;
        QString notes;
        auto condition = std::make_unique<Condition>(clock);
        TaskGroup group(clock);
        TaskGroup cancelled(clock);
        group.start(noteWhenWoken(*condition, clock.after(1s), notes, 'a'));
        group.start(noteWhenWoken(*condition, clock.after(9s), notes, 'b'));
        cancelled.start(noteWhenWoken(*condition, std::nullopt, notes, 'x'));
        clock.pass(2s);
        condition->wakeAll();
        QCOMPARE(notes, "a");
        group.start(noteWhenWoken(*condition, std::nullopt, notes, 'y'));
        condition.reset();
        cancelled.cancel();
        clock.pass(1min);
        QCOMPARE(notes, "ab");
    }

    void forEachFillsItsWidthAndNeverPassesIt()
    {
        QRandomGenerator random(7);
        for (int round = 0; round < 200; ++round) {
            SimulatedClock clock;
            const int width = random.bounded(1, 6);
            const int count = random.bounded(20);
            int started = 0;
            int running = 0;
            const auto action = [&](int) -> Task<> {
                ++started;
                ++running;
                if (random.bounded(3) > 0)
                    co_await clock.sleep(Milliseconds(random.bounded(1, 9)));
                --running;
            };
            TaskGroup group(clock);
            group.start(forEach(clock, QList<int>(count), action, width));
            for (; !group.isEmpty(); clock.pass(1ms))
                QVERIFY(running == width || (running < width && started == count));
            QCOMPARE(started, count);
            QCOMPARE(running, 0);
        }
    }

    void actionsThatEndAtOnceNeedNoStack()
    {
        SimulatedClock clock;
        TaskGroup group(clock);
        const auto action = [](int) -> Task<> { co_return; };
        group.start(forEach(clock, QList<int>(300'000), action, 1));
        QVERIFY(group.isEmpty());
    }
};

QTEST_GUILESS_MAIN(TaskGroupTest)
#include "task_group_test.moc"
