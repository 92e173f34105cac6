#include "app/desktop/desktop.h"
#include "app/desktop/system/desktop_bus.h"
#include "tests/gui/fleet/simulated_fleet.h"
#include "tests/gui/support/hands.h"

#include <QDBusConnection>
#include <QDBusUnixFileDescriptor>
#include <QProcess>
#include <QTemporaryDir>
#include <QTest>
#include <QThread>

#include <poll.h>
#include <unistd.h>

using namespace saltlift;

class NotificationService : public QObject
{
    Q_OBJECT
    Q_CLASSINFO("D-Bus Interface", "org.freedesktop.Notifications")

public:
    QString title;
    QString body;
    QVariantMap hints;

public slots:
    uint Notify(const QString &, uint, const QString &, const QString &heading, const QString &text,
                const QStringList &, const QVariantMap &given, int)
    {
        title = heading;
        body = text;
        hints = given;
        return 1;
    }
};

// Like logind, it hands out one end of a pipe, and the lock lasts until that is closed.
class LoginService : public QObject
{
    Q_OBJECT
    Q_CLASSINFO("D-Bus Interface", "org.freedesktop.login1.Manager")

public:
    bool isLocked() const
    {
        pollfd end{m_pipe[0], POLLIN, 0};
        return poll(&end, 1, 0) == 0;
    }

    QString request;

public slots:
    QDBusUnixFileDescriptor Inhibit(const QString &what, const QString &, const QString &, const QString &mode)
    {
        request = what + ' ' + mode;
        QDBusUnixFileDescriptor lock;
        if (pipe(m_pipe.data()) == 0)
            lock.giveFileDescriptor(m_pipe[1]);
        return lock;
    }

private:
    std::array<int, 2> m_pipe{-1, -1};
};

class DesktopBusTest : public QObject
{
    Q_OBJECT

private slots:
    void initTestCase()
    {
        const QString address = "unix:path=" + m_folder.filePath("bus");
        QFile config(m_folder.filePath("bus.conf"));
        QVERIFY(config.open(QIODevice::WriteOnly));
        config.write("<busconfig><listen>" + address.toUtf8() +
                     "</listen><policy context='default'><allow own='*'/><allow send_destination='*'/>"
                     "<allow receive_sender='*'/></policy></busconfig>");
        config.close();
        qputenv("DBUS_SESSION_BUS_ADDRESS", address.toUtf8());
        qputenv("DBUS_SYSTEM_BUS_ADDRESS", address.toUtf8());
        qunsetenv("SSH_AUTH_SOCK");
        qputenv("XDG_CONFIG_HOME", m_folder.path().toUtf8());
        m_daemon.start("dbus-daemon", {"--nofork", "--print-address", "--config-file", config.fileName()});
        QVERIFY(m_daemon.waitForReadyRead());
        m_services = QDBusConnection::connectToBus(address, "services");
    }

    void cleanupTestCase()
    {
        m_daemon.terminate();
        m_daemon.waitForFinished();
    }

    void aDesktopWithoutTheServicesGivesErrors()
    {
        QCOMPARE(notifyDesktop("Title", "Text", false).value_or(Error()).id, ErrorId::NoNotifications);
        QVERIFY(!inhibitSleep("A run"));
    }

    void aNotificationStaysText()
    {
        NotificationService service;
        QVERIFY(offer(service, "org.freedesktop.Notifications", "/org/freedesktop/Notifications"));
        std::optional<Error> error;
        QVERIFY(inAnotherThread([&error] { error = notifyDesktop("Failed", "<a href=x>web1</a>", true); }));
        QVERIFY(!error);
        QCOMPARE(service.body, "&lt;a href=x&gt;web1&lt;/a&gt;");
        QCOMPARE(service.hints.value("urgency").toInt(), 2);
    }

    void aRunThatWaitsNotifiesTheDesktop()
    {
        using namespace hands;
        NotificationService service;
        QVERIFY(offer(service, "org.freedesktop.Notifications", "/org/freedesktop/Notifications"));
        const auto estate = SimulatedFleet::numbered(2);
        QVERIFY(putFile(m_folder.filePath("roster"), SimulatedFleet::roster(estate)));
        Desktop desktop(
            {.inventory = m_folder.filePath("roster"),
             .stateFolder = m_folder.filePath("state"),
             .makeTransport = [&](const SshOptions &) { return std::make_unique<SimulatedFleet>(estate, 1); }});
        desktop.window().resize(1366, 704);
        desktop.window().show();
        QVERIFY(pick(desktop.window(), "planUpgrade") && click("wavesSection"));
        QVERIFY(click("approve-waves") && type("soak", "0"));
        QVERIFY(click("startPlan") && eventually([&] { return !service.title.isEmpty(); }));
        QVERIFY2(service.title.contains("waiting for approval"), qPrintable(service.title));
        QCOMPARE(service.hints.value("urgency").toInt(), 2);
        QVERIFY(see("approve"));
    }

    void theMachineStaysAwakeWhileTheLockLives()
    {
        LoginService service;
        QVERIFY(offer(service, "org.freedesktop.login1", "/org/freedesktop/login1"));
        std::shared_ptr<void> lock;
        QVERIFY(inAnotherThread([&lock] {
            if (const auto taken = inhibitSleep("A run"))
                lock = *taken;
        }));
        QCOMPARE(service.request, "sleep:idle block");
        QVERIFY(lock && service.isLocked());
        lock.reset();
        QTRY_VERIFY_WITH_TIMEOUT(!service.isLocked(), 30'000);
    }

private:
    bool offer(QObject &service, const QString &name, const QString &path)
    {
        return m_services.registerObject(path, &service, QDBusConnection::ExportAllSlots) &&
               m_services.registerService(name);
    }

    static bool inAnotherThread(const std::function<void()> &work)
    {
        const std::unique_ptr<QThread> thread(QThread::create(work));
        thread->start();
        return QTest::qWaitFor([&thread] { return thread->isFinished(); }, 30'000);
    }

    QTemporaryDir m_folder;
    QProcess m_daemon;
    QDBusConnection m_services{QString()};
};

QTEST_MAIN(DesktopBusTest)
#include "desktop_bus_test.moc"
