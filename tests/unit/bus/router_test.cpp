#include "app/async/system_clock.h"
#include "app/transport/bus/router.h"
#include "app/transport/routes/gateway_finder.h"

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
    void mastersAreSoughtAmongFewHostsFirst()
    {
        RefusingSsh ssh;
        Hosts hosts;
        for (const QString name : {"a", "b", "c", "d", "salt1", "e", "f"})
            hosts << Host{.name = name, .route = Route::Master};
        QCOMPARE(candidateMasters(Fleet(hosts), ssh, {}), QStringList{"salt1"});
        QCOMPARE(candidateMasters(Fleet(hosts), ssh, {"salt1"}), QStringList({"a", "b", "c", "d"}));
        hosts.last().route = Route::Ssh;
        QCOMPARE(candidateMasters(Fleet(hosts), ssh, {}), QStringList{"f"});
    }

    void minionsOfOneNameInTwoFleetsKeepTheirOwnMasters()
    {
        RefusingSsh ssh;
        SystemClock clock;
        Router router(ssh, clock, {});
        const Host minion{.name = "web", .route = Route::Master};
        const auto planWith = [&](const QString &key) {
            return Plan{.hosts = {{.host = minion, .masters = {"salt"}}},
                        .queriedHosts = {{.name = "salt", .address = key, .identityFile = key}}};
        };
        RouteTable first(router);
        RouteTable second(router);
        first.learn(planWith("first"));
        second.learn(planWith("second"));
        bool ended = false;
        first.call(minion, {"true"}, this, [&ended](const CallResult &) { ended = true; });
        QTRY_VERIFY(ended);
        QVERIFY(ssh.keys.contains("first") && !ssh.keys.contains("second"));
    }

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
            bool ended = false;
            router.call(minion, {master}, {"true"}, this, [&ended](const CallResult &) { ended = true; });
            QTRY_VERIFY(ended);
            QCOMPARE(ssh.keys.last(), key);
        }
    }
};

QTEST_GUILESS_MAIN(RouterTest)
#include "router_test.moc"
