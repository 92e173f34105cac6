#include "app/desktop/paced_queue.h"

#include <QTest>
#include <QThread>

using namespace saltlift;

class PacedQueueTest : public QObject
{
    Q_OBJECT

private slots:
    void workFromAnotherThreadKeepsItsOrderAndLetsTimersThrough()
    {
        PacedQueue queue;
        QList<int> done;
        qsizetype doneAtTheTimer = 20;
        const std::unique_ptr<QThread> sender(QThread::create([&] {
            queue.post([&] { QTimer::singleShot(0, &queue, [&] { doneAtTheTimer = done.size(); }); });
            for (int number = 0; number < 20; ++number) {
                queue.post([&, number] {
                    QCOMPARE(QThread::currentThread(), queue.thread());
                    QThread::msleep(2);
                    done << number;
                });
            }
        }));
        sender->start();
        sender->wait();
        QTRY_COMPARE_WITH_TIMEOUT(done.size(), 20, 100000);
        QVERIFY(std::ranges::is_sorted(done));
        QVERIFY(doneAtTheTimer < 20);
    }
};

QTEST_GUILESS_MAIN(PacedQueueTest)
#include "paced_queue_test.moc"
