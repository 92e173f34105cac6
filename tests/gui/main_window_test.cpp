#include "tests/gui/support/hands.h"
#include "tests/gui/support/made_up.h"
#include "ui/window/main_window.h"

#include <QApplication>
#include <QClipboard>
#include <QHeaderView>
#include <QLineEdit>
#include <QMenuBar>
#include <QScreen>
#include <QScrollBar>
#include <QSignalSpy>
#include <QStandardItemModel>
#include <QTextDocument>

using namespace saltlift;
using namespace saltlift::hands;

namespace {

struct ShownFleet {
    explicit ShownFleet(const HostRecords &records)
    {
        QSet<QString> names;
        for (const HostRecord &record : records)
            names << record.host.name;
        model.setFleet(names);
        model.merge(rowsOf(records));
        window.setFleets({"Production"}, records.isEmpty() ? QString() : "Production", false);
        window.setReady();
        window.resize(1366, 700);
        window.show();
        window.page().refresh();
        window.page().selectMostUrgentHost();
    }

    void startRun(const HostRecords &records)
    {
        run = std::make_shared<RunState>(Run{"run", madeUp::plan(records), {madeUp::event(events::Started{})}});
        model.showRuns({{run}, {{"run", Driver::ThisWindow}}});
        window.setDriving(true, false);
        window.page().setFilter({HostFilter::Kind::InRun});
    }

    void apply(const Events &events)
    {
        for (const Event &event : events)
            run->apply(event);
        model.runChanged(events);
        window.page().refresh();
    }

    HostTable &table() const { return window.page().table(); }

    HostTableModel model;
    MainWindow window{model};
    std::shared_ptr<RunState> run;
};

HostRecords troubledFleet()
{
    return {madeUp::record("master"), madeUp::record("web1"),          madeUp::interrupted("web2"),
            madeUp::masked("web3"),   madeUp::record("db1", "3006.9"), madeUp::unreachable("web4")};
}

} // namespace

class MainWindowTest : public QObject
{
    Q_OBJECT

private slots:
    void theFirstScreenAsksOnlyForAMaster()
    {
        ShownFleet fleet({});
        const QSignalSpy given(&fleet.window.welcome(), &WelcomePage::masterGiven);
        picture(fleet.window, "welcome");
        QVERIFY(type("masterAddress", "-oProxyCommand=x") && click("findMinions"));
        QVERIFY(!see<QLabel>("welcomeStatus")->text().isEmpty());
        QCOMPARE(given.size(), 0);
        QVERIFY(type("masterAddress", "ops@salt.example:2222") && click("findMinions"));
        QCOMPARE(given.at(0).at(0).value<Host>().port, 2222);
    }

    void aCauseSaysWhatItsRepairDoesAndLeavesOutWhatIsUnticked()
    {
        ShownFleet fleet(troubledFleet() << madeUp::interrupted("web5"));
        QStringList wanted;
        connect(&fleet.window.page().causes(), &CauseList::actionWanted, this,
                [&wanted](const CauseGroup &group) { wanted = group.hosts; });
        QVERIFY(pick(fleet.window, "goToCauses") && see("repair dpkg-interrupted") && !reachable("repair unreachable"));
        QCOMPARE(see<QPushButton>("cause dpkg-interrupted")->text(), "dpkg interrupted: 2 host(s)");
        QVERIFY(wordsIn(see("causes")).contains("Unmask and start"));
        QVERIFY(eventually([] { return wordsIn(see("details")).contains("dpkg --configure -a"); }));
        picture(fleet.window, "flagged");
        QVERIFY(click("cause dpkg-interrupted"));
        QCOMPARE(fleet.table().shownHosts(), QStringList({"web2", "web5"}));
        fleet.table().selectHost("web2");
        QTest::keyClick(&fleet.table(), Qt::Key_Space);
        QVERIFY(click("repair dpkg-interrupted"));
        QCOMPARE(wanted, QStringList{"web5"});

        fleet.model.merge(rowsOf({madeUp::record("web2"), madeUp::record("web5")}));
        QTRY_COMPARE(see<QPushButton>("cause dpkg-interrupted")->text(), "dpkg interrupted: none left");
    }

    void aWaveShowsItsHosts()
    {
        ShownFleet fleet(troubledFleet());
        fleet.startRun({madeUp::record("master"), madeUp::record("web1"), madeUp::record("db1")});
        QTRY_VERIFY(see<TextTable>("waves")->rows().size() > 1);
        see<TextTable>("waves")->choose(waveKey("run", 1));
        QCOMPARE(fleet.table().shownHosts(), QStringList{"web1"});
    }

    void aNoteDoesNotCoverAWarning()
    {
        ShownFleet fleet(troubledFleet());
        fleet.window.banners().post("run", Tone::Warning, "A run is unfinished.");
        fleet.window.banners().post("keychain", Tone::Note, "There is no keychain.");
        QVERIFY(see("banner run") && !reachable("banner keychain"));
        QVERIFY(click("nextNotice") && see("banner keychain"));
    }

    void anOfferIsAChoiceWithItsPrice()
    {
        ShownFleet fleet(troubledFleet());
        std::optional<Choice> chosen;
        connect(&fleet.window.page().inspector().details(), &DetailView::chosen, this,
                [&chosen](std::optional<Choice> choice) { chosen = choice; });
        fleet.table().selectHost("web3");
        QVERIFY(see("choose unmask"));
        QVERIFY(wordsIn(see("details")).contains("Somebody masked it on purpose."));
        QVERIFY(!fleet.window.acts()[Act::Repair]->isEnabled());
        QVERIFY(click("choose unmask"));
        QVERIFY(chosen == Choice::Unmask);
    }

    void aBadTargetSaysWhy()
    {
        ShownFleet fleet(troubledFleet());
        QVERIFY(type("search", "L@web1,db1"));
        QCOMPARE(fleet.table().shownHosts(), QStringList({"db1", "web1"}));
        QVERIFY(!reachable("banner search"));
        QVERIFY(type("search", "E@web("));
        QVERIFY(reachable("banner search"));
    }

    void aRunOffersWhatItsStateAllows()
    {
        ShownFleet fleet(troubledFleet());
        fleet.startRun({madeUp::record("master"), madeUp::record("web1"), madeUp::record("db1")});
        fleet.apply({madeUp::event(events::WaveOpened{0}), madeUp::phase("master", Phase::Installing)});
        fleet.model.setProgress({{"master", {62, "Unpacking salt-master"}}});
        QVERIFY(see("pause") && see("stop") && !reachable("approve") && !reachable("retry"));
        QVERIFY(fleet.window.acts()[Act::RepairAll]->isEnabled());
        QTest::qWait(0);
        const QRect place = fleet.table().geometry();
        const QPoint stop = see("stop")->pos();
        picture(fleet.window, "running");

        fleet.apply({madeUp::settled("master", Outcome::Upgraded), madeUp::event(events::WaveClosed{0}),
                     madeUp::event(events::WaveOpened{1}), madeUp::settled("web1", Outcome::Upgraded),
                     madeUp::event(events::WaveClosed{1}), madeUp::event(events::ApprovalWanted{2})});
        QVERIFY(see("approve"));
        QCOMPARE(see<QLabel>("runNote")->text(), "So far 2 succeeded. Next: Wave 2, with 1 host(s).");
        fleet.window.banners().post("test", Tone::Note, "A notice");
        QTest::qWait(0);
        QCOMPARE(fleet.table().geometry(), place);
        QCOMPARE(see("stop")->pos(), stop);
        picture(fleet.window, "approval");

        fleet.apply({madeUp::event(events::Approved{2}), madeUp::settled("db1", Outcome::Failed, "postinst failed."),
                     Event(events::StragglersFound{.hosts = {"db1"}}, QDateTime::currentDateTime())});
        QVERIFY(see("restoreSetting") && see("keepSetting") && !reachable("approve"));
        picture(fleet.window, "stragglers");

        fleet.apply({madeUp::event(events::Finished{})});
        fleet.window.setDriving(false, true);
        QVERIFY(see("retry") && see("rollBackRun") && !reachable("pause"));
        QCOMPARE(see<QLabel>("runNote")->text(), "Still needs attention: db1. 2 succeeded, 1 failed.");
        picture(fleet.window, "finished");
    }

    void quittingInARunExplainsWhatGoesOn()
    {
        ShownFleet fleet(troubledFleet());
        fleet.startRun(troubledFleet());
        QVERIFY(pick(fleet.window, "quit"));
        QVERIFY(wordsInDialog().contains("finish by themselves"));
        picture(fleet.window, "quit");
        QVERIFY(click("cancel") && eventually(noDialog));
        QVERIFY(fleet.window.isVisible());
        QVERIFY(pick(fleet.window, "quit") && click("confirm"));
        QTRY_VERIFY(!fleet.window.isVisible());
    }

    void aHostsTextStaysText()
    {
        const QString markup = "<b>x</b><img src=y>";
        HostRecord record = madeUp::interrupted("=cmd" + markup);
        record.findings = {{u"agent-down"_finding, Severity::Error, markup + "\x1b[31m", markup, markup}};
        ShownFleet fleet({record});
        fleet.window.banners().post("test", Tone::Note, markup);
        QTRY_VERIFY(wordsIn(&fleet.window).count(markup) >= 5);
        for (const QLabel *label : fleet.window.findChildren<QLabel *>())
            QVERIFY(label->textFormat() == Qt::PlainText && !label->text().contains('\x1b'));

        QTextDocument tip;
        tip.setHtml(fleet.model.index(0, StatusColumn).data(Qt::ToolTipRole).toString());
        QCOMPARE(tip.toPlainText(), markup);
        QVERIFY(pick(fleet.window, "copyRows"));
        QVERIFY(QApplication::clipboard()->text().startsWith("'=cmd" + markup + '\t' + markup));

        LogView &log = fleet.window.page().inspector().log().view();
        log.setLog({{QDateTime({2030, 1, 1}, {3, 4, 5}), markup + "\x1b]0;title\x07\n"}});
        QCOMPARE(log.toPlainText(), "03:04:05 " + markup + '\n');
    }

    void anEndlessLogStaysBounded()
    {
        LogView log;
        log.appendLog({{}, QString(3'000'000, 'x')});
        QVERIFY(log.toPlainText().size() < 110'000);
        QVERIFY(log.toPlainText().contains("not shown"));
        log.appendLog({{}, QString("line\n").repeated(9000)});
        QCOMPARE(log.blockCount(), 5000);
    }

    void theLogIsFollowedUntilTheOperatorScrollsAway()
    {
        LogView log;
        log.show();
        QScrollBar *bar = log.verticalScrollBar();
        log.appendLog({{}, QString("line\n").repeated(200) + QString(500, 'x') + '\n'});
        QTRY_VERIFY(bar->maximum() > 10);
        log.appendLog({{}, "more\n"});
        QTRY_COMPARE(bar->value(), bar->maximum());
        bar->setValue(10);
        log.appendLog({{}, "more\n"});
        QCOMPARE(bar->value(), 10);
    }

    void everyActionHasAKeyOfItsOwn()
    {
        ShownFleet fleet(troubledFleet());
        QSet<QKeySequence> keys;
        for (int act = 0; act <= static_cast<int>(Act::About); ++act) {
            const QAction *action = fleet.window.acts()[static_cast<Act>(act)];
            QVERIFY(action);
            QVERIFY2(!action->shortcut().toString().isEmpty() && !keys.contains(action->shortcut()),
                     qPrintable(action->objectName()));
            keys << action->shortcut();
        }
    }

    void keysReachEveryPartAndEachHasAName()
    {
        ShownFleet fleet(troubledFleet());
        fleet.window.activateWindow();
        QVERIFY(QTest::qWaitForWindowActive(&fleet.window));
        const QMap<Qt::Key, QString> parts{{Qt::Key_F, "search"},  {Qt::Key_1, "hosts"},   {Qt::Key_2, "filters"},
                                           {Qt::Key_3, "runs"},    {Qt::Key_4, "details"}, {Qt::Key_5, "log"},
                                           {Qt::Key_6, "history"}, {Qt::Key_7, "change"},  {Qt::Key_9, "waves"}};
        for (const Qt::Key key : parts.keys()) {
            QTest::keyClick(QApplication::focusWidget(), key, Qt::ControlModifier);
            QCOMPARE(QApplication::focusWidget()->objectName(), parts.value(key));
            QVERIFY(!QApplication::focusWidget()->accessibleName().isEmpty());
        }
    }

    void itFitsASmallScreenInARun()
    {
        ShownFleet fleet(troubledFleet());
        fleet.startRun(troubledFleet());
        QVERIFY(see("runPanel"));
        const QSize least = fleet.window.minimumSizeHint();
        QVERIFY(least.width() <= 1366 && least.height() <= 700);
    }

    void aLayoutFromALargerScreenAndWithFewerColumnsFits()
    {
        QStandardItemModel seven(0, 7);
        QHeaderView released(Qt::Horizontal);
        released.setModel(&seven);
        released.hideSection(OsColumn);
        released.setSortIndicator(InstalledColumn, Qt::DescendingOrder);
        ShownFleet fleet(troubledFleet());
        fleet.window.setGeometry(500, 400, 3000, 2000);
        fleet.window.restoreLayout({{"geometry", fleet.window.saveGeometry()}, {"columns", released.saveState()}});
        QVERIFY(fleet.table().isColumnHidden(OsColumn) && !fleet.table().isColumnHidden(AddressColumn));
        QCOMPARE(fleet.table().shownHosts().last(), "web4");
        const QRect room = fleet.window.screen()->availableGeometry();
        QVERIFY(
            room.contains(QRect(fleet.window.geometry().topLeft(), fleet.window.size().boundedTo(room.size() / 2))));
        QVERIFY(fleet.window.geometry().bottom() <= room.bottom());
    }

    void theLayoutComesBack()
    {
        ShownFleet first(troubledFleet());
        first.table().hideColumn(OsColumn);
        first.table().sortByColumn(InstalledColumn, Qt::DescendingOrder);
        ShownFleet second(troubledFleet());
        QVERIFY(second.table().shownHosts() != first.table().shownHosts());
        second.window.restoreLayout(first.window.savedLayout());
        QVERIFY(second.table().isColumnHidden(OsColumn));
        QCOMPARE(second.table().shownHosts(), first.table().shownHosts());
    }
};

QTEST_MAIN(MainWindowTest)
#include "main_window_test.moc"
