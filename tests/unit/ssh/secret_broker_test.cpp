#include "app/transport/ssh/secrets/secret_broker.h"

#include <QRandomGenerator>
#include <QSignalSpy>
#include <QTest>

using namespace saltlift;
using namespace saltlift::ssh;

class SecretBrokerTest : public QObject
{
    Q_OBJECT

    /// Hosts that all want a password. A host's number is also its request's.
    struct Fleet {
        explicit Fleet(bool canAsk = false) : broker({.canAsk = canAsk, .useKeychain = false}) {}

        void request(int host, const QString &user = "ops")
        {
            const QString name = QString::number(host);
            broker.request(host, {{0, SecretKind::Password, name, user}, name},
                           [this, host](const SecretBroker::Grant &grant) {
                               if (grant) {
                                   trying << host;
                                   return;
                               }
                               lacking << host;
                           });
        }

        void settle(int host, Verdict verdict)
        {
            trying.removeOne(host);
            broker.settle(host, verdict);
        }

        SecretBroker broker;
        QList<int> trying;
        QList<int> lacking;
    };

    static void start(Fleet &fleet, int hosts)
    {
        fleet.broker.provide(SecretKind::Password, {"shared"});
        for (int host = 1; host <= hosts; ++host)
            fleet.request(host);
    }

private slots:
    void aRefusalByTheFirstHostEndsIt()
    {
        Fleet fleet;
        start(fleet, 100);
        QCOMPARE(fleet.trying, QList{1});
        fleet.settle(1, Verdict::Refused);
        QCOMPARE(fleet.trying, QList<int>());
        QCOMPARE(fleet.lacking.size(), 99);
    }

    void aFirstHostThatDropsOutPassesTheTrialOn()
    {
        Fleet fleet;
        start(fleet, 100);
        fleet.settle(1, Verdict::Unused);
        fleet.settle(2, Verdict::Unclear);
        QCOMPARE(fleet.trying, QList{3});
    }

    void oneOddHostDoesNotStopTheRest()
    {
        Fleet fleet;
        start(fleet, 100);
        while (!fleet.trying.isEmpty())
            fleet.settle(fleet.trying.first(), fleet.trying.first() == 20 ? Verdict::Refused : Verdict::Accepted);
        QCOMPARE(fleet.lacking, QList<int>());
        fleet.request(20);
        QCOMPARE(fleet.lacking, QList{20});
    }

    void aPasswordThatFitsSomeHostsIsRefusedByFewOfTheOthers()
    {
        QRandomGenerator random(31);
        for (const int fitting : {1, 2, 5, 30, 200}) {
            Fleet fleet;
            start(fleet, 500);
            int refusals = 0;
            while (!fleet.trying.isEmpty()) {
                const int host = fleet.trying[random.bounded(fleet.trying.size())];
                refusals += host > fitting ? 1 : 0;
                fleet.settle(host, host > fitting ? Verdict::Refused : Verdict::Accepted);
            }
            QVERIFY2(refusals <= 20, qPrintable(QString::number(refusals)));
            fleet.request(1);
            QCOMPARE(fleet.trying, QList{1});
        }
    }

    void aFleetAnswerIsNotSentAsAnotherUsersPassword()
    {
        Fleet fleet(true);
        QSignalSpy asked(&fleet.broker, &SecretBroker::secretNeeded);
        fleet.request(1);
        fleet.request(2);
        fleet.request(3, "root");
        QTRY_COMPARE(asked.size(), 3);
        fleet.broker.answer(asked[0][0].value<SecretQuestion>().id, SecretAnswer{"shared", SecretScope::Fleet});
        fleet.settle(1, Verdict::Accepted);
        QCOMPARE(fleet.trying, QList{2});
    }

    void aQuestionSettledBeforeItsTurnIsNeverPut()
    {
        Fleet fleet(true);
        int questions = 0;
        connect(&fleet.broker, &SecretBroker::secretNeeded, this, [&](const SecretQuestion &question) {
            ++questions;
            fleet.broker.answer(question.id, SecretAnswer{"shared", SecretScope::Fleet});
        });
        for (int host = 1; host <= 50; ++host)
            fleet.request(host);
        QTRY_COMPARE(fleet.trying, QList{1});
        QCoreApplication::processEvents();
        QCOMPARE(questions, 1);
    }
};

QTEST_GUILESS_MAIN(SecretBrokerTest)
#include "secret_broker_test.moc"
