#include "client.h"

#include <QDirIterator>

#include <csignal>

using namespace saltlift;
using namespace saltlift::fixtures;

/// Against gnome-keyring, on a session bus and in a home of the test's own.
class KeychainTest : public QObject
{
    Q_OBJECT

    QTemporaryDir m_home;
    Process m_bus;
    Process m_keyring;
    std::optional<TestServer> m_server;
    const SshOptions m_alone{.connectTimeout = std::chrono::seconds(60)};
    const SshOptions m_asking{.connectTimeout = std::chrono::seconds(60), .canAsk = true};
    const SecretAnswer m_remembered{TestServer::password, SecretScope::Fleet, {}, true};

    static QByteArray stored() { return runTool({"secret-tool", "search", "--all", "server", "Saltlift"}); }

    void startKeyring()
    {
        if (m_keyring.state() != QProcess::NotRunning)
            return;
        m_keyring.start("gnome-keyring-daemon", {"--foreground", "--unlock", "--components=secrets"});
        m_keyring.write("test");
        m_keyring.closeWriteChannel();
        const auto answers = [] {
            Process search;
            search.start("secret-tool", {"search", "server", "Saltlift"});
            return search.waitForFinished() && search.exitCode() == 0;
        };
        QVERIFY(QTest::qWaitFor(answers, hangTimeout));
    }

    void remember(const TestServer &server)
    {
        Client client(server.knownHostsLine(), {}, m_asking);
        client.willAnswer({SecretAnswer{"mistyped", SecretScope::Fleet, {}, true}, m_remembered});
        COMPARE_OUTPUT(client.run(server.host("careful")), "root\n");
        QCOMPARE(client.notices, QStringList());
    }

private slots:
    void initTestCase()
    {
        SKIP_WITHOUT_ROOT();
        for (const char *name : {"HOME", "XDG_DATA_HOME", "XDG_CONFIG_HOME", "XDG_RUNTIME_DIR"})
            qputenv(name, m_home.path().toUtf8());
        for (const char *name : {"GNOME_KEYRING_CONTROL", "DISPLAY", "KDE_SESSION_VERSION"})
            qunsetenv(name);
        qputenv("XDG_CURRENT_DESKTOP", "GNOME");
        // No service folders, so that nothing starts a keyring unasked.
        writeFile(m_home.filePath("bus.conf"),
                  "<busconfig><type>session</type><listen>unix:path=" + m_home.filePath("bus").toUtf8() +
                      "</listen><policy context='default'><allow send_destination='*'/><allow receive_sender='*'/>"
                      "<allow own='*'/></policy></busconfig>");
        m_bus.start("dbus-daemon", {"--nofork", "--print-address", "--config-file", m_home.filePath("bus.conf")});
        QVERIFY(m_bus.waitForReadyRead(hangTimeout));
        qputenv("DBUS_SESSION_BUS_ADDRESS", m_bus.readLine().trimmed());
        m_server.emplace();
    }

    void cleanupTestCase()
    {
        m_keyring.kill();
        m_keyring.waitForFinished();
        // GLib ends a program whose session bus goes away.
        std::signal(SIGTERM, SIG_IGN);
        m_bus.kill();
        m_bus.waitForFinished();
    }

    void withoutAKeychainSecretsStayInMemoryAndTheOperatorIsTold()
    {
        Client client(m_server->knownHostsLine(), {}, m_asking);
        client.willAnswer({m_remembered});
        COMPARE_OUTPUT(client.run(m_server->host("careful", 1)), "root\n");
        COMPARE_OUTPUT(client.run(m_server->host("careful", 2)), "root\n");
        QCOMPARE(client.questions.size(), 1);
        QCOMPARE(client.notices.size(), 1);
        QVERIFY(client.notices.first().contains("stay in memory"));
    }

    void aRememberedPasswordServesTheNextStartUntilForgotten()
    {
        startKeyring();
        remember(*m_server);
        QVERIFY(stored().contains(TestServer::password) && !stored().contains("mistyped"));
        int files = 0;
        for (QDirIterator file(m_home.path(), QDir::Files | QDir::Hidden, QDirIterator::Subdirectories); file.hasNext();
             ++files)
            QVERIFY2(!readFile(file.next()).contains("horse"), qPrintable(file.filePath()));
        QVERIFY(files > 1);

        SshOptions otherFleet = m_alone;
        otherFleet.fleet = "other";
        const Host host = m_server->host("careful", 2);
        VERIFY_FAULT(Client(m_server->knownHostsLine(), {}, otherFleet).run(host), NoPrivilege, "is needed");

        Client client(m_server->knownHostsLine(), {}, m_alone);
        COMPARE_OUTPUT(client.run(host), "root\n");
        QVERIFY(!client.forgetSecrets());
        QCOMPARE(stored(), "");
        VERIFY_FAULT(client.run(host), NoPrivilege, "is needed");
    }

    void aRememberedPasswordThatIsRefusedIsNotKeptForAnotherTry()
    {
        startKeyring();
        remember(*m_server);
        const TestServer changed;
        writeFile(changed.path("shadow"), readFile(changed.path("shadow")).replace("careful:$", "careful:!$"));
        Client client(changed.knownHostsLine(), {}, m_alone);
        VERIFY_FAULT(client.run(changed.host("careful")), NoPrivilege, "was refused");
        QTRY_COMPARE_WITH_TIMEOUT(client.notices.size(), 1, hangTimeout);
        QCOMPARE(stored(), "");
    }
};

QTEST_GUILESS_MAIN(KeychainTest)
#include "keychain_test.moc"
