#include "client.h"
#include "relay.h"

using namespace saltlift;
using namespace saltlift::fixtures;

/// Getting to a server, and deciding whether it is the right one.
class LoginTest : public QObject
{
    Q_OBJECT

    std::optional<TestServer> m_server;
    QByteArray m_otherKey;

    QByteArray name() const { return "[127.0.0.1]:" + QByteArray::number(m_server->port()); }

    static QByteArray block(const char *alias, const TestServer &server, int port = 0)
    {
        return QStringLiteral("Host %1\nHostName 127.0.0.1\nUser guest\nPort %2\nIdentityFile %3\n")
            .arg(alias, QString::number(port != 0 ? port : server.port()), server.path("key"))
            .toUtf8();
    }

    Hosts everyAddress(const QString &proxyJump = {}) const
    {
        Hosts hosts;
        for (int number = 1; number <= TestServer::addresses; ++number) {
            hosts << m_server->host("root", number);
            hosts.last().proxyJump = proxyJump;
        }
        return hosts;
    }

private slots:
    void initTestCase()
    {
        SKIP_WITHOUT_ROOT();
        m_server.emplace("PasswordAuthentication yes");
        m_otherKey = makeKey(m_server->path("other"));
    }

    void aNewKeyIsShownAndThenTrustedInAFormThatSshReads_data()
    {
        QTest::addColumn<QByteArray>("config");
        QTest::newRow("plain") << QByteArray();
        QTest::newRow("hashed") << QByteArray("HashKnownHosts yes");
    }

    void aNewKeyIsShownAndThenTrustedInAFormThatSshReads()
    {
        QFETCH(QByteArray, config);
        const QByteArray earlier = "unfinished-line " + m_otherKey;
        Client client(earlier, config);
        const CallResult first = client.run(m_server->host());
        const QString fingerprint = runTool({"ssh-keygen", "-lf", m_server->path("host_ed25519.pub")}).split(' ')[1];
        VERIFY_FAULT(first, HostKeyUnknown, fingerprint);
        QCOMPARE(first.error().key->fingerprint, fingerprint);
        QCOMPARE(first.error().key->host, name());

        QVERIFY(!client.trust({*first.error().key, *first.error().key}));
        COMPARE_OUTPUT(client.run(m_server->host()), "root\n");
        const QByteArrayList lines = readFile(client.path("known_hosts")).split('\n');
        QCOMPARE(lines.size(), 3);
        QCOMPARE(lines[0], earlier);
        QCOMPARE(lines[1].startsWith("|1|"), !config.isEmpty());
        QCOMPARE(runTool(client->terminalCommand(m_server->host()) << "id -un"), "root\n");
    }

    void aKeyThatCannotBeWrittenDownSaysWhy()
    {
        Client client({}, "UserKnownHostsFile " + m_server->path("key/known_hosts").toUtf8());
        OfferedKey key = *client.run(m_server->host()).error().key;
        QVERIFY(client.trust({key})->message.contains("could not be added to " + key.knownHostsFile));
        key.host = "*";
        QCOMPARE(client.trust({key})->id, ErrorId::BadHostKey);
    }

    void aChangedOrRevokedKeyIsRefusedBeforeAnySecretIsSent_data()
    {
        QTest::addColumn<QByteArray>("knownHosts");
        QTest::addColumn<QByteArray>("config");
        QTest::addColumn<QString>("words");
        const QByteArray known = m_server->knownHostsLine();
        const QByteArray changed = "# old\n" + name() + ' ' + m_otherKey;
        const QByteArray list = "RevokedHostKeys " + m_server->path("").toUtf8() + '/';
        runTool({"ssh-keygen", "-k", "-f", m_server->path("krl"), m_server->path("host_ed25519.pub")});
        QTest::newRow("changed") << changed << QByteArray() << "(line 2)";
        QTest::newRow("changed, checking off") << changed << QByteArray("StrictHostKeyChecking no") << "has changed";
        QTest::newRow("marked") << known + "@revoked * " + m_server->hostKey() << QByteArray() << "revoked in";
        QTest::newRow("listed") << known << list + "host_ed25519.pub" << "revoked in";
        QTest::newRow("in a KRL") << known << list + "krl" << "revoked in";
        QTest::newRow("list missing") << known << list + "missing" << "cannot be read";
    }

    void aChangedOrRevokedKeyIsRefusedBeforeAnySecretIsSent()
    {
        QFETCH(QByteArray, knownHosts);
        QFETCH(QByteArray, config);
        QFETCH(QString, words);
        Host host = m_server->host("careful");
        host.identityFile.clear();
        host.password = TestServer::password;
        const int before = m_server->logged("careful");
        VERIFY_FAULT(Client(knownHosts, config).run(host), HostKeyChanged, words);
        QCOMPARE(m_server->logged("careful"), before);
    }

    void aHostIsBelievedWhereverSshWouldBelieveIt_data()
    {
        QTest::addColumn<QByteArray>("knownHosts");
        QTest::addColumn<QByteArray>("config");
        const QByteArray key = ' ' + m_server->hostKey() + '\n';
        runTool({"ssh-keygen", "-k", "-f", m_server->path("other_krl"), m_server->path("other.pub")});
        QByteArray many;
        for (int i = 0; i < 400; ++i)
            many += "filler" + QByteArray::number(i) + ' ' + m_otherKey + '\n';
        writeFile(m_server->path("many"), many + name() + ' ' + m_server->hostKey("ecdsa") + '\n');
        runTool({"ssh-keygen", "-Hf", m_server->path("many")});
        writeFile(m_server->path("second file"), name() + key);

        QTest::newRow("alias") << "pet" + key << QByteArray("HostKeyAlias pet");
        QTest::newRow("without its port") << "127.0.0.1" + key << QByteArray();
        QTest::newRow("old and new key") << name() + ' ' + m_otherKey + '\n' + name() + key << QByteArray();
        QTest::newRow("another kind of key") << name() + ' ' + m_server->hostKey("ecdsa") << QByteArray();
        QTest::newRow("another kind, among many hashed") << readFile(m_server->path("many")) << QByteArray();
        QTest::newRow("second file") << QByteArray()
                                     << "UserKnownHostsFile /dev/null \"" + m_server->path("second file").toUtf8() +
                                            '"';
        QTest::newRow("another key revoked")
            << name() + key << "RevokedHostKeys " + m_server->path("other_krl").toUtf8();
        QTest::newRow("accept-new") << QByteArray() << QByteArray("StrictHostKeyChecking accept-new");
        QTest::newRow("nothing kept") << QByteArray()
                                      << QByteArray("StrictHostKeyChecking no\nUserKnownHostsFile /dev/null");
    }

    void aHostIsBelievedWhereverSshWouldBelieveIt()
    {
        QFETCH(QByteArray, knownHosts);
        QFETCH(QByteArray, config);
        Client client(knownHosts, config);
        COMPARE_OUTPUT(client.run(m_server->host()), "root\n");
        QCOMPARE(runTool(client->terminalCommand(m_server->host()) << "id -un"), "root\n");
    }

    void aHostKnownOnlyByCertificateSaysSo()
    {
        VERIFY_FAULT(Client("@cert-authority * " + m_otherKey).run(m_server->host()), HostKeyUnknown,
                     "by a certificate");
    }

    void oneLoginToEachBastionCarriesEveryTunnel()
    {
        const TestServer outer;
        const TestServer inner;
        Client client(m_server->knownHostsLine() + outer.knownHostsLine() + inner.knownHostsLine(),
                      block("outer", outer) + block("inner_gate", inner) + "ProxyJump outer\n" +
                          "Host 127.0.0.?\nProxyJump inner_gate\n");
        // The same chain, once from the configuration and once from the inventory.
        for (const CallResult &result : client.runAll(everyAddress() + everyAddress("outer,inner_gate")))
            COMPARE_OUTPUT(result, "root\n");
        QCOMPARE(outer.logins(), 1);
        QCOMPARE(inner.logins(), 1);

        const QByteArray text = QByteArray("0123456789abcde\n").repeated(200'000);
        QVERIFY(outputOf(client.run(m_server->host(), {"cat <<'E'\n" + text + "E\n"})) == text);
    }

    void aBastionsTroubleIsNamedAsItsOwn()
    {
        const TestServer bastion;
        const TestServer closed("AllowTcpForwarding no");
        Client client("[127.0.0.1]:" + QByteArray::number(closed.port()) + ' ' + closed.hostKey(),
                      block("gate", bastion) + block("closed", closed));
        Host host = everyAddress("gate").first();
        const CallResult unknown = client.run(host);
        VERIFY_FAULT(unknown, HostKeyUnknown, "At the jump host gate");
        QCOMPARE(unknown.error().key->base64, bastion.hostKey().split(' ')[1]);
        QVERIFY(!client.trust({*unknown.error().key}));

        host.port = freePort();
        VERIFY_FAULT(client.run(host), Unreachable, "gate could not reach 127.0.0.1 port");
        VERIFY_FAULT(client.run(host), Unreachable, "Connection refused");
        VERIFY_FAULT(client.run(everyAddress("closed").first()), Unreachable, "AllowTcpForwarding");
        VERIFY_FAULT(client.run(everyAddress("stranger@gate").first()), AuthFailed, "At the jump host gate");
    }

    void aLostBastionIsReplacedByOneNewLogin_data()
    {
        QTest::addColumn<bool>("silently");
        QTest::newRow("cut") << false;
        QTest::newRow("silent") << true;
    }

    void aLostBastionIsReplacedByOneNewLogin()
    {
        QFETCH(bool, silently);
        const TestServer bastion;
        Relay relay(bastion.port());
        Client client(m_server->knownHostsLine() + bastion.knownHostsLine(), block("gate", bastion, relay.serverPort()),
                      {.connectTimeout = std::chrono::seconds(5)});
        const Hosts hosts = everyAddress("gate").first(4);
        for (const CallResult &result : client.runAll(hosts))
            COMPARE_OUTPUT(result, "root\n");
        silently ? relay.silence() : relay.cut();
        for (const CallResult &result : client.runAll(hosts))
            COMPARE_OUTPUT(result, "root\n");
        QCOMPARE(bastion.logins(), 2);
    }

    void aProxyCommandCarriesTheSessionOrShowsItsError()
    {
        Client client(m_server->knownHostsLine(), "Host broken\nProxyCommand sh -c 'echo no ticket for %r@%n >&2'\n"
                                                  "Host missing\nProxyCommand /no/such/proxy\n"
                                                  "Host *\nProxyCommand nc %h %p\n");
        for (const CallResult &result : client.runAll(everyAddress()))
            COMPARE_OUTPUT(result, "root\n");
        VERIFY_FAULT(client.run({"a", "broken", 0, "ops"}), Unreachable, "no ticket for ops@broken");
        VERIFY_FAULT(client.run({"b", "missing"}), Unreachable, "/no/such/proxy: not found");
    }

    void aNameIsLookedUp()
    {
        Host host = m_server->host();
        host.address = "localhost";
        COMPARE_OUTPUT(Client("localhost " + m_server->hostKey()).run(host), "root\n");
    }

    void aBadConfigurationIsReportedWithItsLine()
    {
        VERIFY_FAULT(Client({}, "\nColour blue").run(m_server->host()), Unreachable,
                     "line 2: Bad configuration option");
    }
};

QTEST_GUILESS_MAIN(LoginTest)
#include "login_test.moc"
