#include "app/async/system_clock.h"
#include "app/transport/bus/router.h"

#include <QTest>

using namespace saltlift;

class RouterTest : public QObject
{
    Q_OBJECT

    // Notes the key with which each relay is opened, and lets none in.
    struct RefusingSsh : Transport {
        void call(const Host &, Call, QObject *, std::function<void(CallResult)>) override {}
        OutputHandler openStream(const Host &host, const QByteArray &, QObject *context, OutputHandler,
                                 std::function<void(CallResult)> ended) override
        {
            keys << host.identityFile;
            QTimer::singleShot(0, context, [ended] { ended(AccessError{AccessFault::AuthFailed, "Refused."}); });
            return [](const QByteArray &) {};
        }

        QStringList keys;
    };

private slots:
    void aMastersCorrectedKeyIsUsedForItsMinions()
    {
        RefusingSsh ssh;
        SystemClock clock;
        Router router(ssh, clock, {});
        Host master;
        Host minion;
        minion.route = Route::Master;
        for (const QString key : {"wrong", "right"}) {
            master.identityFile = key;
            minion.gateways = std::make_shared<const Hosts>(Hosts{master});
            bool ended = false;
            router.call(minion, {"true"}, this, [&ended](const CallResult &) { ended = true; });
            QTRY_VERIFY(ended);
            QCOMPARE(ssh.keys.last(), key);
        }
    }
};

QTEST_GUILESS_MAIN(RouterTest)
#include "router_test.moc"
