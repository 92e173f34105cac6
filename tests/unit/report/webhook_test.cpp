#include "app/report/webhook/webhook.h"
#include "sample_runs.h"

#include <QJsonDocument>
#include <QJsonObject>
#include <QNetworkProxy>
#include <QSignalSpy>
#include <QTcpServer>
#include <QTcpSocket>
#include <QTest>

using namespace saltlift;
using namespace saltlift::samples;
using namespace std::chrono_literals;

namespace {

/// Gives each request the next of its answers, and the last one from then on: a status with any header lines, or
/// "hang", "close" or "endless".
class ScriptedServer : public QTcpServer
{
public:
    explicit ScriptedServer(QStringList answers) : m_answers(std::move(answers))
    {
        listen(QHostAddress::LocalHost);
        connect(this, &QTcpServer::newConnection, this, [this] {
            QTcpSocket *socket = nextPendingConnection();
            connect(socket, &QTcpSocket::readyRead, this, [this, socket] { serve(*socket); });
        });
    }

    QUrl address() const { return QStringLiteral("http://127.0.0.1:%1/hooks/s3cret").arg(serverPort()); }

    QList<QByteArray> paths;
    QList<QJsonObject> bodies;

private:
    void serve(QTcpSocket &socket)
    {
        const QByteArray request = socket.peek(socket.bytesAvailable());
        const QJsonDocument body = QJsonDocument::fromJson(request.mid(request.indexOf("\r\n\r\n")));
        if (body.isNull())
            return;
        socket.readAll();
        paths << request.split(' ').value(1);
        bodies << body.object();
        const QString answer = m_answers.size() > 1 ? m_answers.takeFirst() : m_answers.first();
        if (answer == "endless")
            socket.write("HTTP/1.1 200 OK\r\nContent-Length: 999999999999\r\n\r\n" + QByteArray(100000, 'x'));
        else if (answer != "hang" && answer != "close")
            socket.write("HTTP/1.1 " + answer.toUtf8() + "\r\nContent-Length: 0\r\nConnection: close\r\n\r\n");
        if (answer != "hang" && answer != "endless")
            socket.disconnectFromHost();
    }

    QStringList m_answers;
};

QList<Notice> noticesOf(const Run &run)
{
    RunState state(Run{.id = run.id, .plan = run.plan});
    QList<Notice> notices;
    for (const Event &event : run.events) {
        state.apply(event);
        if (const auto notice = noticeFor(state, event))
            notices << *notice;
    }
    return notices;
}

// The messages of what failed.
QStringList deliver(const QUrl &address, const QList<Notice> &notices,
                    const Webhook::Limits &limits = {.attempt = 60s, .pause = 1ms})
{
    Webhook webhook(address, WebhookForm::Json);
    webhook.setLimits(limits);
    QStringList failures;
    QObject::connect(&webhook, &Webhook::failed, &webhook,
                     [&failures](const QString &message) { failures << message; });
    QSignalSpy idle(&webhook, &Webhook::idle);
    for (const Notice &notice : notices)
        webhook.send(notice);
    return !webhook.isIdle() && idle.wait(120000) && webhook.isIdle() ? failures : QStringList{"never", "idle"};
}

} // namespace

class WebhookTest : public QObject
{
    Q_OBJECT

private slots:
    void initTestCase() { QNetworkProxy::setApplicationProxy(QNetworkProxy::NoProxy); }

    void runGivesNoticeWhenItWaitsStopsOrEnds_data()
    {
        QTest::addColumn<Events>("beforeEnd");
        QTest::addColumn<QString>("kinds");
        const Event stragglers = events::StragglersFound{.hosts = {"old1"}};
        QTest::newRow("plain") << Events() << "approval-wanted finished";
        QTest::newRow("halted") << Events{events::Halted{.reason = "A canary failed."}}
                                << "approval-wanted stopped finished";
        QTest::newRow("asked to stop") << Events{events::StopRequested{}} << "approval-wanted stopped";
        QTest::newRow("stragglers") << Events{stragglers} << "approval-wanted decision-wanted finished";
    }

    void runGivesNoticeWhenItWaitsStopsOrEnds()
    {
        QFETCH(Events, beforeEnd);
        Run run = finishedRun("r", upgradePlan(2));
        run.events = run.events.first(run.events.size() - 1) + beforeEnd + run.events.last(1);
        QStringList kinds;
        for (const Notice &notice : noticesOf(run))
            kinds << idOf(notice.kind);
        QTEST(kinds.join(' '), "kinds");
    }

    void noticesArriveInOrderWithTheirCounts()
    {
        ScriptedServer server({"503 Busy", "200 OK"});
        QCOMPARE(deliver(server.address(), noticesOf(finishedRun("r", upgradePlan(2), {{"web2", Outcome::Failed}}))),
                 QStringList());
        QCOMPARE(server.bodies.size(), 3);
        QCOMPARE(server.bodies.at(1)["event"].toString(), "approval-wanted");
        const QJsonObject last = server.bodies.at(2);
        QCOMPARE(last["event"].toString(), "finished");
        QCOMPARE(last["counts"].toObject(),
                 (QJsonObject{{"hosts", 5}, {"succeeded", 3}, {"failed", 1}, {"skipped", 1}}));
        QVERIFY(last["message"].toString().contains("web2"));
    }

    void attemptsAreBounded_data()
    {
        QTest::addColumn<QStringList>("answers");
        QTest::addColumn<int>("requests");
        QTest::addColumn<int>("failures");
        QTest::newRow("accepted") << QStringList{"204 No Content"} << 1 << 0;
        QTest::newRow("endless answer") << QStringList{"endless"} << 1 << 0;
        QTest::newRow("busy at first") << QStringList{"429 Later", "500 Oops", "200 OK"} << 3 << 0;
        QTest::newRow("busy for too long") << QStringList{"429 Later\r\nRetry-After: 61", "200 OK"} << 1 << 1;
        QTest::newRow("busy until a far day")
            << QStringList{"503 Later\r\nRetry-After: Fri, 01 Jan 2100 00:00:00 GMT", "200 OK"} << 1 << 1;
        QTest::newRow("always failing") << QStringList{"500 Oops"} << 3 << 1;
        QTest::newRow("revoked") << QStringList{"404 /hooks/s3cret"} << 1 << 1;
        QTest::newRow("wants a login") << QStringList{"401 No\r\nWWW-Authenticate: Basic realm=\"x\""} << 1 << 1;
        QTest::newRow("moved on its server") << QStringList{"307 There\r\nLocation: /new", "200 OK"} << 2 << 0;
        QTest::newRow("redirect loop") << QStringList{"308 There\r\nLocation: /hooks/s3cret"} << 4 << 1;
        QTest::newRow("sent to a login page") << QStringList{"302 There\r\nLocation: /login", "200 OK"} << 1 << 1;
    }

    void attemptsAreBounded()
    {
        QFETCH(QStringList, answers);
        ScriptedServer server(answers);
        const QStringList failures = deliver(server.address(), {Notice()});
        QTEST(static_cast<int>(failures.size()), "failures");
        QTEST(static_cast<int>(server.bodies.size()), "requests");
        QVERIFY(!failures.join(' ').contains("s3cret"));
    }

    void aPauseThatIsAskedForIsKept()
    {
        ScriptedServer server({"429 Later\r\nRetry-After: 1", "200 OK"});
        const QDeadlineTimer pause(1s, Qt::PreciseTimer);
        QCOMPARE(deliver(server.address(), {Notice()}), QStringList());
        QVERIFY(pause.hasExpired());
    }

    void redirectToAnotherServerIsNotFollowed()
    {
        ScriptedServer elsewhere({"200 OK"});
        ScriptedServer server({"307 There\r\nLocation: " + elsewhere.address().toString()});
        QCOMPARE(deliver(server.address(), {Notice()}).size(), 1);
        QVERIFY(elsewhere.paths.isEmpty());
    }

    void deadServerIsGivenUpWithoutNamingIt_data()
    {
        QTest::addColumn<QString>("answer");
        QTest::newRow("hangs") << "hang";
        QTest::newRow("closes") << "close";
        QTest::newRow("speaks no HTTP") << "?";
    }

    void deadServerIsGivenUpWithoutNamingIt()
    {
        QFETCH(QString, answer);
        ScriptedServer server({answer});
        const QStringList failures = deliver(server.address(), {Notice()}, {.attempt = 200ms, .pause = 1ms});
        QCOMPARE(failures.size(), 1);
        QVERIFY(!failures.first().contains("s3cret") && !failures.first().contains("127.0.0.1"));
    }

    void webhookMayBeDestroyedInMidFlight()
    {
        ScriptedServer server({"hang"});
        auto webhook = std::make_unique<Webhook>(server.address(), WebhookForm::Slack);
        webhook->send({});
        QTRY_COMPARE_WITH_TIMEOUT(server.bodies.size(), 1, 60000);
        QVERIFY(server.bodies.first().contains("text"));
        webhook.reset();
        QTRY_COMPARE_WITH_TIMEOUT(server.findChild<QTcpSocket *>()->state(), QTcpSocket::UnconnectedState, 60000);
    }

    void backlogKeepsTheNewest()
    {
        ScriptedServer server({"200 OK"});
        const QList<Notice> notices{{.run = "1"}, {.run = "2"}, {.run = "3"}};
        QCOMPARE(deliver(server.address(), notices, {.attempt = 60s, .waiting = 1}).size(), 1);
        QCOMPARE(server.bodies.size(), 2);
        QCOMPARE(server.bodies.last()["run"].toString(), "3");
    }

    void hostTextCannotMentionOrFormatInAChat()
    {
        const Notice notice{.text =
                                "```\n<!channel> @here &lt;!all&gt; <https://example.org|a> [b](https://example.org)"};
        const QString text = QJsonDocument::fromJson(webhookBody(notice, WebhookForm::Slack))["text"].toString();
        QCOMPARE(text.count('`'), 6);
        QVERIFY(text.indexOf("```") < text.indexOf("channel") && text.endsWith("\n```"));
        QVERIFY(!text.contains(QRegularExpression(R"([<>]|[@&][a-z]|://)")));
    }

    void badAddressIsRefusedWithoutBeingQuoted()
    {
        QCOMPARE(Webhook::parseAddress(" https://chat.example/hooks/s3cret\n")->path(), "/hooks/s3cret");
        for (const char *text : {"", "chat.example/s3cret", "file:///s3cret", "https:///s3cret",
                                 "https://chat.example/s3cret\r\nHost: x", "https://chat.example:99999/s3cret"}) {
            const auto address = Webhook::parseAddress(text);
            QVERIFY2(!address && !address.error().message.contains("s3cret"), text);
        }
    }
};

QTEST_GUILESS_MAIN(WebhookTest)
#include "webhook_test.moc"
