#include "app/desktop/desktop.h"
#include "app/store/store.h"
#include "tests/gui/support/hands.h"
#include "tests/gui/support/made_up.h"

#include <QComboBox>
#include <QLineEdit>
#include <QTcpServer>
#include <QTcpSocket>
#include <QTemporaryDir>

using namespace saltlift;
using namespace saltlift::hands;

// The real application with no fleet behind it: its hosts are a port on loopback that hangs up.
class DesktopTest : public QObject
{
    Q_OBJECT

private slots:
    void initTestCase()
    {
        leaveTheDesktopAlone(m_home.path());
        QVERIFY(m_hangsUp.listen(QHostAddress::LocalHost));
        connect(&m_hangsUp, &QTcpServer::newConnection, this, [this] { m_hangsUp.nextPendingConnection()->close(); });
        m_port = QString::number(m_hangsUp.serverPort());
    }

    void init()
    {
        m_folder = std::make_unique<QTemporaryDir>();
        QVERIFY(putFile(path("ssh_config"), "IdentityAgent none\nIdentityFile " + path("no-key").toUtf8() +
                                                "\nUserKnownHostsFile " + path("known_hosts").toUtf8() + '\n'));
    }

    void cleanup() { m_desktop.reset(); }

    void pastedHostsAreEditedKeptAndExported()
    {
        open();
        QVERIFY(click("pasteList") && type("text", "ops@127.0.0.1:99999") && click("confirm"));
        QVERIFY(see<QLabel>("problem")->text().contains("99999"));
        QVERIFY(type("text", "ops@127.0.0.1:" + m_port) && click("confirm"));
        QVERIFY(eventually([this] { return table().currentHost() == "127.0.0.1"; }));
        QCOMPARE(table().model()->index(0, StatusColumn).data(ToneRole).toInt(), static_cast<int>(Tone::Error));
        QVERIFY(pick(window(), "editHost") && type("name", "web1") && click("confirm"));
        QVERIFY(shows({"web1"}));
        QVERIFY(pick(window(), "renameFleet") && type("answer", "Staging") && click("confirm"));
        QVERIFY(pick(window(), "exportRoster") && giveFile(path("roster.yaml")));
        QVERIFY(eventually([this] { return contentOf(path("roster.yaml")).contains("web1"); }));

        open();
        QVERIFY(shows({"web1"}));
        QCOMPARE(see<QComboBox>("fleets")->currentText(), "Staging");
        QCOMPARE(see<QComboBox>("fleets")->count(), 1);
        QVERIFY(pick(window(), "removeFleet") && click("confirm"));
        QVERIFY(see("masterAddress"));
    }

    void anImportedFileIsMergedAndNeverRewritten()
    {
        QVERIFY(putFile(path("hosts.yaml"), roster({"web1", "web2"})));
        open(path("hosts.yaml"));
        QVERIFY(shows({"web1", "web2"}));
        table().selectHost("web2");
        QVERIFY(pick(window(), "removeHosts") && click("confirm") && shows({"web1"}));
        QVERIFY(putFile(path("hosts.yaml"), roster({"web1", "web2", "web3"})));
        QVERIFY(pick(window(), "readAgain") && shows({"web1", "web3"}));
        QCOMPARE(contentOf(path("hosts.yaml")), roster({"web1", "web2", "web3"}));

        QVERIFY(pick(window(), "newFleet") && click("repairOneOff"));
        QVERIFY(type("answer", "root@127.0.0.1:" + m_port) && click("confirm") && shows({"127.0.0.1"}));
        open();
        QVERIFY(shows({"web1", "web3"}));
    }

    void aBadInventoryNamesItsLine()
    {
        QVERIFY(putFile(path("roster"), "web1:\n  host: 127.0.0.1\n  port: many\n"));
        open(path("roster"));
        QVERIFY(wordsInDialog().contains("roster:3"));
        QVERIFY(click("cancel") && see("masterAddress"));
    }

    void aMasterOutOfReachSaysSo()
    {
        open();
        QVERIFY(type("masterAddress", "root@127.0.0.1:" + m_port) && click("findMinions"));
        QVERIFY(eventually([] { return reachable("findMinions")->isEnabled(); }));
        QVERIFY(!see<QLabel>("welcomeStatus")->text().contains("Asking"));
    }

    void theLastScanShowsWithItsAge()
    {
        HostRecord record = madeUp::record("web1");
        record.host = {.name = "web1", .address = "127.0.0.1", .port = m_hangsUp.serverPort()};
        record.seen.time = record.seen.time.addSecs(-5 * 3600 - 60);
        QVERIFY(!store()->saveScanResults({record}) && !store()->saveFleet({"Production", {record.host}}));
        QVERIFY(putFile(path("state/window.ini"), "scanOnOpening=false\n"));
        open();
        QVERIFY(shows({"web1"}));
        QVERIFY(eventually([] { return reachable("runNote")->property("text").toString().contains("5 hour"); }));
        QCOMPARE(table().model()->index(0, InstalledColumn).data().toString(), "3006.29");
    }

    void aPastRunOpensWithItsLogAndIsExported()
    {
        storeRun({madeUp::settled("master", Outcome::Upgraded), madeUp::settled("web1", Outcome::Failed, "No luck."),
                  madeUp::settled("web2", Outcome::Skipped), madeUp::event(events::Finished{})});
        QVERIFY(!store()->appendLog("past", "web1", "job", 10, "postinst failed\n"));
        open();
        QVERIFY(click("latestRun"));
        QVERIFY(shows({"master", "web1", "web2"}));
        QVERIFY(eventually([this] { return table().currentHost() == "web1"; }) && pick(window(), "goToLog"));
        QVERIFY(eventually([] { return see<LogView>("log")->toPlainText().endsWith(" postinst failed\n"); }));
        QVERIFY(see<QLabel>("logOwner")->text().endsWith("on web1"));
        QVERIFY(eventually([this] { return window().page().inspector().history().rows().size() == 1; }));
        picture(window(), "past-run");
        QCOMPARE(see<TextTable>("runs")->currentKey(), "past");

        const QMap<QString, QByteArray> marks{
            {"html", "<html"}, {"pdf", "%PDF"}, {"csv", "web1,"}, {"json", "\"schema\""}, {"md", "# "}};
        for (const QString &suffix : marks.keys()) {
            QVERIFY(click("reportRun") && giveFile(path("run." + suffix)));
            QVERIFY2(eventually([&] { return contentOf(path("run." + suffix)).contains(marks.value(suffix)); }),
                     qPrintable(suffix));
        }
        QVERIFY(click("reportRun"));
        QCOMPARE(see<QLineEdit>("fileNameEdit")->text(), "saltlift-CHG1.html");
    }

    void aRunOnNamesakesSaysSo()
    {
        storeRun({madeUp::event(events::Finished{})});
        QVERIFY(putFile(path("hosts.yaml"), roster({"web1"})));
        open(path("hosts.yaml"));
        QVERIFY(shows({"web1"}) && pick(window(), "latestRun"));
        QVERIFY(see<QLabel>("banner namesakes")->text().contains("web1"));
        QVERIFY(click("closeRun") && !reachable("banner namesakes"));
    }

    void anUnfinishedRunIsOffered()
    {
        storeRun({madeUp::settled("master", Outcome::Upgraded), madeUp::phase("web1", Phase::Installing),
                  events::JobPrepared{.host = "web1", .job = "job"}});
        open();
        QVERIFY(see("act on run"));
        picture(window(), "unfinished");
        QVERIFY(click("act on run"));
        QVERIFY(wordsInDialog().contains("No job runs twice"));
        QVERIFY(click("cancel"));
        QVERIFY(see<QLabel>("runTitle")->text().contains("Interrupted"));
        QVERIFY(table().model()->index(1, StatusColumn).data().toString().startsWith("Saltlift's job went on"));
    }

    void aRunThatIsDrivenElsewhereIsFollowedAndSteered()
    {
        storeRun({});
        const std::unique_ptr<Store> other = store();
        const auto lock = other->lock("past");
        QVERIFY(lock);
        open();
        QVERIFY(see("pause") && !reachable("act on run"));
        table().selectHost("web2");
        QVERIFY(pick(window(), "moveHosts") && click("confirm"));
        table().selectHost("web1");
        QVERIFY(pick(window(), "leaveOut") && click("confirm") && click("pause"));
        QVERIFY(eventually([] { return see<QLabel>("runTitle")->text().contains("Paused"); }));
        const RunState state(*other->run("past"));
        QVERIFY(state.isPaused() && state.hosts().at(1).leftOut);
        QCOMPARE(state.hosts().at(2).wave, 1);
    }

    void aDamagedStoreIsExplainedAndLeftAlone()
    {
        store();
        const QString file = QDir(path("state")).entryInfoList(QDir::Files, QDir::Size).first().filePath();
        const QByteArray garbage(8192, 'x');
        QVERIFY(putFile(file, garbage));
        open();
        QVERIFY(eventually([] { return see<QLabel>("opening")->text().contains("--state-dir"); }));
        picture(window(), "damaged");
        QCOMPARE(contentOf(file), garbage);
    }

    void theWebhookIsTestedAndItsAddressIsInNoFile()
    {
        QTcpServer server;
        QVERIFY(server.listen(QHostAddress::LocalHost));
        open();
        QVERIFY(see("masterAddress") && pick(window(), "settings"));
        see<QComboBox>("webhook")->setCurrentIndex(1);
        QVERIFY(click("confirm") && see("problem"));
        QVERIFY(type("webhookAddress", QStringLiteral("http://127.0.0.1:%1/t0ken").arg(server.serverPort())));
        QVERIFY(click("testWebhook") && eventually([&server] { return server.hasPendingConnections(); }));
        QTcpSocket *socket = server.nextPendingConnection();
        QVERIFY(eventually([socket] { return socket->peek(4096).contains("A test from Saltlift"); }));
        socket->write("HTTP/1.1 200 OK\r\nContent-Length: 0\r\n\r\n");
        QVERIFY(eventually([] { return see<QLabel>("testResult")->text() == "Delivered."; }));
        picture(window(), "settings");
        QVERIFY(click("confirm"));
        QVERIFY(see<QLabel>("banner webhook")->text().contains("only until Saltlift closes"));
        m_desktop.reset();
        const QByteArray settings = contentOf(path("state/window.ini"));
        QVERIFY(settings.contains("webhook=true") && !settings.contains("t0ken"));
    }

private:
    QString path(const QString &name) const { return m_folder->filePath(name); }
    MainWindow &window() const { return m_desktop->window(); }
    HostTable &table() const { return window().page().table(); }
    std::unique_ptr<Store> store() const { return std::move(*Store::open(path("state"))); }

    void open(const QString &inventory = {})
    {
        m_desktop.reset();
        m_desktop = std::make_unique<Desktop>(DesktopOptions{inventory, path("ssh_config"), path("state")});
        window().resize(1366, 700);
        window().show();
    }

    bool shows(const QStringList &names) const
    {
        return eventually([&] { return table().isVisible() && table().shownHosts() == names; });
    }

    QByteArray roster(const QStringList &names) const
    {
        QString text;
        for (const QString &name : names)
            text += QStringLiteral("%1:\n  host: 127.0.0.1\n  port: %2\n").arg(name, m_port);
        return text.toUtf8();
    }

    void storeRun(const Events &events) const
    {
        Plan plan = madeUp::plan({madeUp::record("master"), madeUp::record("web1"), madeUp::record("web2")});
        plan.options.ticket = "CHG1";
        QVERIFY(!store()->createRun({"past", plan, Events{madeUp::event(events::Started{})} + events}));
    }

    QTemporaryDir m_home;
    QTcpServer m_hangsUp;
    QString m_port;
    std::unique_ptr<QTemporaryDir> m_folder;
    std::unique_ptr<Desktop> m_desktop;
};

QTEST_MAIN(DesktopTest)
#include "desktop_test.moc"
