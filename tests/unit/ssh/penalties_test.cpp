#include "app/transport/ssh/login/penalties.h"

#include <QTemporaryDir>
#include <QTest>

using namespace saltlift::ssh;

class PenaltiesTest : public QObject
{
    Q_OBJECT

private slots:
    void onlyNewerOpenSshCharges()
    {
        QVERIFY(Penalties::areUsedBy("SSH-2.0-OpenSSH_9.8"));
        QVERIFY(Penalties::areUsedBy("SSH-2.0-OpenSSH_10.0p2 Debian-7"));
        QVERIFY(!Penalties::areUsedBy("SSH-2.0-OpenSSH_9.2p1 Debian-2"));
        QVERIFY(!Penalties::areUsedBy("SSH-2.0-dropbear_2024.85"));
    }

    void loginsUnderWayCountAsIfTheyFailed()
    {
        const QTemporaryDir folder;
        Penalties penalties(folder.path());
        std::optional<Penalties::Attempt> first(std::in_place, penalties, "web:22");
        Penalties::Attempt second(penalties, "web:22");
        Penalties::Attempt third(penalties, "web:22");
        QVERIFY(first->tryToBegin() && second.tryToBegin());
        QVERIFY(!third.tryToBegin());
        QVERIFY(Penalties::Attempt(penalties, "db:22").tryToBegin());

        first->setPenalty(std::chrono::seconds(0));
        first.reset();
        QVERIFY(third.tryToBegin());
    }

    void aDebtOutlastsTheCommandThatMadeIt()
    {
        const QTemporaryDir folder;
        Penalties earlier(folder.path());
        Penalties::Attempt(earlier, "web:22").setPenalty(std::chrono::seconds(55));
        Penalties later(folder.path());
        QVERIFY(!Penalties::Attempt(later, "web:22").tryToBegin());
    }
};

QTEST_GUILESS_MAIN(PenaltiesTest)
#include "penalties_test.moc"
