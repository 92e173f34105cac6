#include "client.h"
#include "relay.h"

#include <QDir>
#include <QPointer>
#include <QScopeGuard>

#include <sys/resource.h>

using namespace saltlift;
using namespace saltlift::fixtures;
using namespace std::chrono_literals;

class SshTransportTest : public QObject
{
    Q_OBJECT

    std::optional<TestServer> m_server;
    int m_marks = 0;

    static SshOptions hastyOptions() { return {.connectTimeout = 2s, .useKeychain = false}; }
    static qsizetype countOf(const char *what)
    {
        return QDir(QString("/proc/self/") + what).entryList(QDir::AllEntries | QDir::System).size();
    }

    Host through(const Relay &relay) const
    {
        Host host = m_server->host();
        host.port = relay.serverPort();
        return host;
    }

    /// Hosts with a session each, under a configuration that sends node* to the server.
    Hosts nodes(const TestServer &server, int count) const
    {
        Hosts hosts(count, server.host());
        for (int i = 0; i < count; ++i)
            hosts[i].name = hosts[i].address = QStringLiteral("node_%1").arg(i);
        return hosts;
    }
    const QByteArray m_nodeConfig = "Host node_*\nHostName 127.0.0.1\n";

    QByteArray newMark() { return m_server->path(QStringLiteral("mark%1").arg(++m_marks)).toUtf8(); }
    static QByteArray waitingFor(const QByteArray &mark) { return "until [ -e " + mark + " ]; do sleep 0.1; done\n"; }

private slots:
    void initTestCase()
    {
        SKIP_WITHOUT_ROOT();
        m_server.emplace();
    }

    void aReplyHasOutputErrorsAndExitCode()
    {
        Client client(m_server->knownHostsLine());
        const CallResult reply = client.run(m_server->host(), {"echo out; echo err >&2; exit 7"});
        COMPARE_OUTPUT(reply, "out\n");
        QCOMPARE(reply->errors, "err\n");
        QCOMPARE(reply->exitCode, 7);
        QCOMPARE(reply->user, "root");
        QCOMPARE(reply->port, m_server->port());
    }

    void aConversationGoesBothWaysWhileOtherScriptsRun()
    {
        Client client(m_server->knownHostsLine());
        QByteArray onOutput;
        std::optional<CallResult> end;
        const Transport::OutputHandler say = client->openStream(
            m_server->host("ops"), "f() { echo ready; exec sed -u '/^bye/Q3'; }\nf\n", this,
            [&onOutput](const QByteArray &words) { onOutput += words; },
            [&end](const CallResult &result) { end = result; });
        QTRY_COMPARE_WITH_TIMEOUT(onOutput, "ready\n", hangTimeout);
        const QByteArray large = QByteArray(999, 'x').append('\n').repeated(3000);
        say(large);
        COMPARE_OUTPUT(client.run(m_server->host("ops")), "root\n");
        QTRY_COMPARE_WITH_TIMEOUT(onOutput.size(), 6 + large.size(), hangTimeout);
        say("bye\n");
        QTRY_VERIFY_WITH_TIMEOUT(end, hangTimeout);
        QVERIFY(*end);
        QCOMPARE((*end)->exitCode, 3);
    }

    void aScriptRunsAsRootWhateverTheLoginShell_data()
    {
        QTest::addColumn<QByteArray>("output");
        QTest::newRow("ops") << QByteArray("0 it's\n");
        QTest::newRow("fishops") << QByteArray("0 it's\n");
        QTest::newRow("cshops") << QByteArray("Welcome from csh\n0 it's\n");
    }

    void aScriptRunsAsRootWhateverTheLoginShell()
    {
        QFETCH(QByteArray, output);
        Client client(m_server->knownHostsLine());
        COMPARE_OUTPUT(client.run(m_server->host(QTest::currentDataTag()), {"f() { echo \"$(id -u) it's\"; }\nf\n"}),
                       output);
    }

    void aUserWithoutSudoGetsItsWords()
    {
        Client client(m_server->knownHostsLine());
        client->provide(SecretKind::SudoPassword, {TestServer::password});
        VERIFY_FAULT(client.run(m_server->host("guest")), NoPrivilege, "guest is not in the sudoers file");
    }

    void aRootWithoutAShellGetsTheHostsWords()
    {
        const TestServer server("ForceCommand echo Please log in as ubuntu");
        VERIFY_FAULT(Client(server.knownHostsLine()).run(server.host()), NoPrivilege, "Please log in as ubuntu");
    }

    void largeScriptsAndRepliesArriveWhole()
    {
        const QByteArray text = QByteArray("0123456789abcde\n").repeated(200'000);
        Client client(m_server->knownHostsLine());
        QVERIFY(outputOf(client.run(m_server->host(), {"cat <<'E'\n" + text + "E\n"})) == text);
    }

    void endlessOutputIsCutOff()
    {
        Client client(m_server->knownHostsLine());
        VERIFY_FAULT(client.run(m_server->host(), {"cat /dev/zero", 60s, 100'000}), Unreachable, "more than 100000");
        const CallResult noisy = client.run(m_server->host(), {"head -c 3000000 /dev/zero >&2; echo end >&2"});
        COMPARE_OUTPUT(noisy, "");
        QVERIFY(noisy->errors.size() <= 16384 && noisy->errors.endsWith("end\n"));
    }

    void callsShareOneLoginWithinMaxSessions_data()
    {
        QTest::addColumn<QByteArray>("settings");
        QTest::newRow("usual") << QByteArray();
        QTest::newRow("low") << QByteArray("MaxSessions 3");
        QTest::newRow("one to spare") << QByteArray("MaxSessions 2");
    }

    void callsShareOneLoginWithinMaxSessions()
    {
        QFETCH(QByteArray, settings);
        const TestServer server(settings);
        Client client(server.knownHostsLine());
        const QByteArray mark = newMark();
        const auto watch = client.start(server.host(), {waitingFor(mark) + "echo seen"});
        for (const CallResult &result : client.runAll(Hosts(30, server.host())))
            COMPARE_OUTPUT(result, "root\n");
        writeFile(mark, {});
        COMPARE_OUTPUT(Client::finish(watch), "seen\n");
        QCOMPARE(server.logins(), 1);
    }

    void aServerWithOneSessionNeedsOneLogin()
    {
        const TestServer server("MaxSessions 1");
        Client client(server.knownHostsLine());
        for (const CallResult &result : client.runAll(Hosts(100, server.host())))
            COMPARE_OUTPUT(result, "root\n");
        QCOMPARE(server.logins(), 1);
    }

    void aServerWithNoSessionsIsGivenUp()
    {
        const TestServer server("MaxSessions 0");
        Client client(server.knownHostsLine());
        for (const CallResult &result : client.runAll(Hosts(10, server.host())))
            VERIFY_FAULT(result, Unreachable, "See MaxSessions there");
    }

    void everyWayOfNotAnsweringHasItsReason()
    {
        const Relay mute;
        Client client(m_server->knownHostsLine(), {}, hastyOptions());
        const auto silent = client.start(through(mute));
        VERIFY_FAULT(client.run({"closed", "127.0.0.1", freePort()}), Unreachable, "refused the connection");
        VERIFY_FAULT(Client::finish(silent), Unreachable, "sent no SSH greeting within 2 s");

        Relay hangsUp;
        connect(&hangsUp, &QTcpServer::newConnection, &hangsUp, [&] { hangsUp.cut(); });
        VERIFY_FAULT(client.run(through(hangsUp)), Unreachable, "closed the connection without an SSH greeting");
    }

    void aSlowScriptEndsAtItsDeadline()
    {
        Client client(m_server->knownHostsLine());
        VERIFY_FAULT(client.run(m_server->host(), {"sleep 600", 200ms}), Unreachable, "within 0.2 s");
        COMPARE_OUTPUT(client.run(m_server->host()), "root\n");
    }

    void aBrokenLinkIsReplacedBetweenCallsButNoScriptIsRepeated_data()
    {
        QTest::addColumn<bool>("silently");
        QTest::newRow("cut") << false;
        QTest::newRow("silent") << true;
    }

    void aBrokenLinkIsReplacedBetweenCallsButNoScriptIsRepeated()
    {
        QFETCH(bool, silently);
        Relay relay(m_server->port());
        Client client(m_server->knownHostsLine(), {}, {.connectTimeout = 4s});
        const QByteArray mark = newMark();
        const auto running = client.start(through(relay), {"echo first >> " + mark + "; sleep 600", 600s});
        QTRY_COMPARE_WITH_TIMEOUT(readFile(mark), "first\n", hangTimeout);
        silently ? relay.silence() : relay.cut();

        COMPARE_OUTPUT(client.run(through(relay), {"echo second >> " + mark}), "");
        VERIFY_FAULT(Client::finish(running), Unreachable, "was lost while the script ran");
        QCOMPARE(readFile(mark), "first\nsecond\n");
    }

    void aCallWhoseContextIsGoneIsNeitherSentNorAnswered()
    {
        Client client(m_server->knownHostsLine(), {}, {.canAsk = true, .useKeychain = false});
        const QByteArray mark = newMark();
        bool answered = false;
        auto context = std::make_unique<QObject>();
        client->call(m_server->host("careful"), {"touch " + mark}, context.get(),
                     [&](const CallResult &) { answered = true; });
        QTRY_COMPARE_WITH_TIMEOUT(client.questions.size(), 1, hangTimeout);
        context.reset();
        QTRY_COMPARE_WITH_TIMEOUT(client.withdrawn, QList{client.questions.first().id}, hangTimeout);
        client->provide(SecretKind::SudoPassword, {TestServer::password});
        COMPARE_OUTPUT(client.run(m_server->host("careful")), "root\n");
        QVERIFY(!answered && !QFile::exists(mark));
    }

    void silentHostsDoNotHoldUpLiveOnes()
    {
        const Relay mute;
        Client client(m_server->knownHostsLine(), m_nodeConfig, {.atOnce = 4, .connectTimeout = 1h});
        QList<Client::Pending> waiting;
        for (Host &host : nodes(*m_server, 12)) {
            host.port = mute.serverPort();
            waiting << client.start(host);
        }
        QTRY_COMPARE_WITH_TIMEOUT(mute.accepted(), 12, hangTimeout);
        COMPARE_OUTPUT(client.run(m_server->host()), "root\n");
        QVERIFY(std::ranges::none_of(waiting, [](const Client::Pending &pending) { return pending->has_value(); }));
    }

    void hostsTurnedAwayByMaxStartupsGetInLater()
    {
        const TestServer server("MaxStartups 10:50:20");
        Client client(server.knownHostsLine(), m_nodeConfig, {});
        for (const CallResult &result : client.runAll(nodes(server, 50)))
            COMPARE_OUTPUT(result, "root\n");
        // OpenSSH 9.2 and 10.0 spell it differently.
        QVERIFY(server.logged("MaxStartups") + server.logged("Maxstartups") > 0);
    }

    void moreHostsThanDescriptorsAreAllReached_data()
    {
        QTest::addColumn<bool>("behindBastion");
        QTest::newRow("directly") << false;
        QTest::newRow("behind a bastion") << true;
    }

    void moreHostsThanDescriptorsAreAllReached()
    {
        QFETCH(bool, behindBastion);
        const TestServer bastion;
        const QString jump = QStringLiteral("ProxyJump root@127.0.0.1:%1\nHost 127.0.0.1\nIdentityFile %2\n")
                                 .arg(QString::number(bastion.port()), bastion.path("key"));
        rlimit limit{};
        ::getrlimit(RLIMIT_NOFILE, &limit);
        const auto restore = qScopeGuard([limit] { ::setrlimit(RLIMIT_NOFILE, &limit); });
        limit.rlim_cur = 64;
        ::setrlimit(RLIMIT_NOFILE, &limit);

        Client client(m_server->knownHostsLine() + bastion.knownHostsLine(),
                      m_nodeConfig + (behindBastion ? jump.toUtf8() : ""));
        for (const CallResult &result : client.runAll(nodes(*m_server, behindBastion ? 35 : 70)))
            COMPARE_OUTPUT(result, "root\n");
        QCOMPARE(bastion.logins(), behindBastion ? 1 : 0);
    }

    void repeatedCallsLeaveNothingBehind()
    {
        const qsizetype descriptorsBefore = countOf("fd");
        {
            Client client(m_server->knownHostsLine(), m_nodeConfig);
            const Hosts hosts = nodes(*m_server, 5) << Host{"closed", "127.0.0.1", freePort()};
            client.runAll(hosts);
            const qsizetype descriptors = countOf("fd");
            for (int round = 0; round < 20; ++round)
                COMPARE_OUTPUT(client.runAll(hosts).first(), "root\n");
            QCOMPARE(countOf("fd"), descriptors);
            QVERIFY(countOf("task") < 16);
        }
        QVERIFY(countOf("fd") <= descriptorsBefore);
    }

    void theTransportMayBeDestroyedFromAReply()
    {
        Client client(m_server->knownHostsLine(), m_nodeConfig);
        QPointer transport = new SshTransport({client.path("config")});
        int replies = 0;
        for (const Host &host : nodes(*m_server, 6)) {
            transport->call(host, {"true"}, this, [&](const CallResult &) {
                ++replies;
                delete transport;
            });
        }
        QTRY_VERIFY_WITH_TIMEOUT(!transport, hangTimeout);
        QCOMPARE(replies, 1);
    }

    void theTerminalCommandLogsInLikeACall()
    {
        const Client client(m_server->knownHostsLine());
        QCOMPARE(runTool(client->terminalCommand(m_server->host("ops")) << "id -un"), "ops\n");
        QCOMPARE(client->terminalCommand({"odd", "-V"}), QStringList());
    }
};

QTEST_GUILESS_MAIN(SshTransportTest)
#include "ssh_transport_test.moc"
