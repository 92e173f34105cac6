#include "app/rollout/for_each.h"

#include <QRandomGenerator>
#include <QTest>

using namespace saltlift;

class ForEachTest : public QObject
{
    Q_OBJECT

private slots:
    void theWidthIsFilledAndNeverPassed()
    {
        QRandomGenerator random(7);
        for (int round = 0; round < 200; ++round) {
            const int width = random.bounded(1, 6);
            const int count = random.bounded(20);
            QList<Then> waiting;
            int started = 0;
            int ended = 0;
            const auto action = [&](int, const Then &then) {
                ++started;
                if (random.bounded(3) == 0)
                    then();
                else
                    waiting << then;
            };
            forEachAtMost(width, QList<int>(count), action, [&] { ++ended; });
            while (!waiting.isEmpty()) {
                QCOMPARE(ended, 0);
                QVERIFY(waiting.size() == width || (waiting.size() < width && started == count));
                waiting.takeAt(random.bounded(waiting.size()))();
            }
            QCOMPARE(started, count);
            QCOMPARE(ended, 1);
        }
    }

    void actionsThatEndAtOnceNeedNoStack()
    {
        bool ended = false;
        forEachAtMost(
            1, QList<int>(1'000'000), [](int, const Then &then) { then(); }, [&] { ended = true; });
        QVERIFY(ended);
    }
};

QTEST_GUILESS_MAIN(ForEachTest)
#include "for_each_test.moc"
