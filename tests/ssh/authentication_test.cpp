#include "client.h"
#include "relay.h"

#include <csignal>

using namespace saltlift;
using namespace saltlift::fixtures;

class AuthenticationTest : public QObject
{
    Q_OBJECT

    std::optional<TestServer> m_server;
    const SshOptions m_asking{.connectTimeout = std::chrono::seconds(60), .canAsk = true, .useKeychain = false};
    int m_keys = 0;

    /// An ssh-agent of the test's own.
    struct Agent {
        explicit Agent(const QStringList &keys)
        {
            process.start("ssh-agent", {"-D", "-a", socket});
            if (!QTest::qWaitFor([this] { return process.bytesAvailable() > 0; }, hangTimeout))
                qFatal("ssh-agent did not start.");
            runTool(QStringList{"env", "SSH_AUTH_SOCK=" + socket, "ssh-add"} + keys);
        }
        ~Agent()
        {
            process.kill();
            process.waitForFinished();
        }
        QByteArray config() const { return "IdentityAgent " + socket.toUtf8() + '\n'; }

        QTemporaryDir folder;
        QString socket = folder.filePath("agent");
        Process process;
    };

    QString newKey(const QString &type = "ed25519", const QString &passphrase = {})
    {
        const QString path = m_server->path(QStringLiteral("key%1").arg(++m_keys));
        makeKey(path, type, passphrase);
        return path;
    }

    QString authorized(const QString &key) const
    {
        m_server->authorize(readFile(key + ".pub"));
        return key;
    }

    QString certified(const QString &key)
    {
        const QString authority = newKey();
        m_server->authorize("cert-authority " + readFile(authority + ".pub"));
        runTool({"ssh-keygen", "-s", authority, "-I", "test", "-n", "root", key + ".pub"});
        return key;
    }

    Host withKey(const QString &key, int number = 1) const
    {
        Host host = m_server->host("root", number);
        host.identityFile = key;
        return host;
    }

    static Hosts keyless(const TestServer &server, const QString &user, int count = TestServer::addresses)
    {
        Hosts hosts;
        for (int number = 1; number <= count; ++number) {
            hosts << server.host(user, number);
            hosts.last().identityFile.clear();
        }
        return hosts;
    }

private slots:
    void initTestCase()
    {
        SKIP_WITHOUT_ROOT();
        m_server.emplace();
    }

    void everyKindOfKeyLogsInPlainOrCertifiedFromAFileOrTheAgent_data()
    {
        QTest::addColumn<QString>("type");
        for (const char *type : {"ed25519", "ecdsa", "rsa"})
            QTest::newRow(type) << type;
    }

    void everyKindOfKeyLogsInPlainOrCertifiedFromAFileOrTheAgent()
    {
        QFETCH(QString, type);
        const QByteArray known = m_server->knownHostsLine();
        const QString key = newKey(type);
        const Agent withoutCertificate({key});
        const Agent withCertificate({certified(key)});
        COMPARE_OUTPUT(Client(known).run(withKey(key)), "root\n");
        COMPARE_OUTPUT(Client(known, withCertificate.config()).run(withKey({})), "root\n");
        QVERIFY(QFile::rename(key + "-cert.pub", key + ".signed"));
        const QByteArray named = "CertificateFile " + key.toUtf8() + ".signed\n";
        COMPARE_OUTPUT(Client(known, named + withoutCertificate.config()).run(withKey({})), "root\n");

        VERIFY_FAULT(Client(known).run(withKey(key)), AuthFailed, "Keys offered: " + key);
        COMPARE_OUTPUT(Client(known).run(withKey(authorized(key))), "root\n");
        for (const CallResult &result : Client(known, withoutCertificate.config()).runAll(keyless(*m_server, "root")))
            COMPARE_OUTPUT(result, "root\n");
    }

    void theAgentsKeysAreTriedUntilOneFits()
    {
        const Agent agent({newKey(), newKey(), authorized(newKey()), newKey()});
        COMPARE_OUTPUT(Client(m_server->knownHostsLine(), agent.config()).run(withKey({})), "root\n");
    }

    void identitiesOnlyPicksOneOfTheAgentsManyKeys()
    {
        QStringList keys;
        while (keys.size() < 8)
            keys << newKey();
        const Agent agent(keys);
        QVERIFY(QFile::remove(authorized(keys.last())));
        const QByteArray known = m_server->knownHostsLine();
        VERIFY_FAULT(Client(known, agent.config()).run(withKey({})), AuthFailed, "IdentitiesOnly");
        COMPARE_OUTPUT(Client(known, agent.config() + "IdentitiesOnly yes").run(withKey(keys.last())), "root\n");
        VERIFY_FAULT(Client(known, agent.config() + "IdentitiesOnly yes").run(withKey({})), AuthFailed,
                     "no key to offer");
    }

    void aStuckAgentHoldsUpOnlyTheHostsThatNeedIt()
    {
        const Agent agent({authorized(newKey())});
        ::kill(static_cast<pid_t>(agent.process.processId()), SIGSTOP);
        Client client(m_server->knownHostsLine(), agent.config(), {.connectTimeout = std::chrono::seconds(3)});
        const auto stuck = client.start(withKey({}));
        COMPARE_OUTPUT(client.run(m_server->host()), "root\n");
        VERIFY_FAULT(Client::finish(stuck), AuthFailed, "did not list its keys");
    }

    void aPassphraseIsAskedOnceAndOnlyForAKeyThatFits()
    {
        const QString key = authorized(newKey("ed25519", "open sesame"));
        const QByteArray keys =
            "IdentityFile " + newKey("ed25519", "never asked").toUtf8() + "\nIdentityFile " + key.toUtf8();
        Client client(m_server->knownHostsLine(), keys, m_asking);
        client.willAnswer({SecretAnswer{"wrong"}, SecretAnswer{"open sesame"}});
        for (const CallResult &result : client.runAll(keyless(*m_server, "root")))
            COMPARE_OUTPUT(result, "root\n");
        QCOMPARE(client.questions.size(), 2);
        QCOMPARE(client.questions[0].subject, key);
        QVERIFY(!client.questions[0].refusedBefore && client.questions[1].refusedBefore);
        VERIFY_FAULT(Client(m_server->knownHostsLine()).run(withKey(key)), AuthFailed, "passphrase of " + key);
    }

    void aKeyInPemFormIsUnlockedToo()
    {
        const QString key = authorized(newKey("ecdsa"));
        runTool({"ssh-keygen", "-p", "-m", "PEM", "-N", "open sesame", "-f", key});
        QVERIFY(QFile::remove(key + ".pub"));
        Client client(m_server->knownHostsLine());
        client->provide(SecretKind::Passphrase, {"open sesame"});
        COMPARE_OUTPUT(client.run(withKey(key)), "root\n");
    }

    void aWrongSharedPasswordIsTriedOnOneHostOnly_data()
    {
        QTest::addColumn<QByteArray>("settings");
        QTest::newRow("password") << QByteArray("PasswordAuthentication yes");
        QTest::newRow("keyboard") << QByteArray("KbdInteractiveAuthentication yes");
        QTest::newRow("both") << QByteArray("PasswordAuthentication yes\nKbdInteractiveAuthentication yes");
    }

    void aWrongSharedPasswordIsTriedOnOneHostOnly()
    {
        QFETCH(QByteArray, settings);
        const TestServer server(settings);
        Hosts hosts = keyless(server, "ops");
        for (Host &host : hosts)
            host.password = "stale";
        Client client(server.knownHostsLine());
        for (const CallResult &result : client.runAll(hosts) + client.runAll(hosts.first(2)))
            VERIFY_FAULT(result, AuthFailed, "was refused");
        QCOMPARE(server.logged("Failed password") + server.logged("Failed keyboard-interactive/pam"), 1);

        client->provide(SecretKind::Password, {TestServer::password});
        for (const CallResult &result : client.runAll(hosts))
            COMPARE_OUTPUT(result, "root\n");
    }

    void oneAnswerSettlesTheQuestionsOfItsGroup()
    {
        const TestServer server("PasswordAuthentication yes");
        Hosts hosts = keyless(server, "ops", 4);
        for (Host &host : hosts)
            host.groups << (&host == &hosts.last() ? "db" : "web");
        Client client(server.knownHostsLine(), {}, m_asking);
        QList<Client::Pending> calls;
        for (const Host &host : hosts)
            calls << client.start(host);
        QTRY_COMPARE_WITH_TIMEOUT(client.questions.size(), 4, hangTimeout);
        std::ranges::sort(client.questions, {}, &SecretQuestion::subject);

        client->answer(client.questions[0].id, SecretAnswer{TestServer::password, SecretScope::Group, "web"});
        for (const Client::Pending &call : calls.first(3))
            COMPARE_OUTPUT(Client::finish(call), "root\n");
        QCOMPARE(QSet(client.withdrawn.begin(), client.withdrawn.end()),
                 (QSet{client.questions[1].id, client.questions[2].id}));
        client->answer(client.questions[3].id, std::nullopt);
        VERIFY_FAULT(Client::finish(calls.last()), AuthFailed, "was not given");
    }

    void aSlowOperatorOutlastsEveryDeadlineAndTheServersPatience()
    {
        const TestServer server("PasswordAuthentication yes\nLoginGraceTime 4");
        Client client(server.knownHostsLine(), {},
                      {.connectTimeout = std::chrono::seconds(3), .canAsk = true, .useKeychain = false});
        const Relay relay(server.port());
        const auto call = client.start({"slow", "127.0.0.1", relay.serverPort(), "ops"});
        QTRY_VERIFY_WITH_TIMEOUT(relay.endedByServer() > 0, hangTimeout);
        QCOMPARE(client.questions.size(), 1);
        client->answer(client.questions.first().id, SecretAnswer{TestServer::password});
        COMPARE_OUTPUT(Client::finish(call), "root\n");
    }

    void aBastionAsksForOneCodeForAllItsTunnels()
    {
        const TestServer bastion(
            "KbdInteractiveAuthentication yes\nAuthenticationMethods publickey,keyboard-interactive", true);
        Client client(bastion.knownHostsLine() + m_server->knownHostsLine(),
                      "IdentityFile " + bastion.path("key").toUtf8(), m_asking);
        client.willAnswer({SecretAnswer{TestServer::password}, SecretAnswer{"000000"}, SecretAnswer{"755224"}});
        Hosts hosts = keyless(*m_server, "root");
        for (Host &host : hosts) {
            host.identityFile = m_server->path("key");
            host.proxyJump = QStringLiteral("ops@127.0.0.1:%1").arg(bastion.port());
        }
        for (const CallResult &result : client.runAll(hosts))
            COMPARE_OUTPUT(result, "root\n");
        QCOMPARE(bastion.logins(), 1);
        QCOMPARE(client.questions.size(), 3);
        QCOMPARE(client.questions[0].kind, SecretKind::Password);
        QCOMPARE(client.questions[2].kind, SecretKind::OneTimeCode);
        QVERIFY(client.questions[2].refusedBefore && client.questions[2].prompt.contains("OATH"));
    }

    void aSudoPasswordGoesToSudoAndNowhereElse()
    {
        Client client(m_server->knownHostsLine(), {}, m_asking);
        client.willAnswer(
            {SecretAnswer{"wrong", SecretScope::Fleet}, SecretAnswer{TestServer::password, SecretScope::Fleet}});
        const CallResult seen =
            client.run(m_server->host("careful"), {"id -un; cat /proc/[0-9]*/cmdline /proc/$$/environ -"});
        QVERIFY(outputOf(seen).startsWith("root\n") && seen->output.contains("sudo"));
        QVERIFY(!(seen->output + seen->errors).contains("horse"));
        COMPARE_OUTPUT(client.run(m_server->host("careful", 2)), "root\n");
        QCOMPARE(client.questions.size(), 2);
        QCOMPARE(client.questions[1].kind, SecretKind::SudoPassword);
        QVERIFY(client.questions[1].refusedBefore);

        Host passwordless = m_server->host("ops");
        passwordless.sudoPassword = "echo leaked";
        COMPARE_OUTPUT(client.run(passwordless), "root\n");
    }

    void aMissingOrWrongSudoPasswordIsNoPrivilege()
    {
        Client client(m_server->knownHostsLine());
        Host host = m_server->host("careful");
        VERIFY_FAULT(client.run(host), NoPrivilege, "sudo password of careful is needed");
        host.sudoPassword = "wrong";
        VERIFY_FAULT(client.run(host), NoPrivilege, "was refused");
        host.sudoPassword = QString(TestServer::password) + "\necho second line";
        VERIFY_FAULT(client.run(host), NoPrivilege, "line break");
    }
};

QTEST_GUILESS_MAIN(AuthenticationTest)
#include "authentication_test.moc"
