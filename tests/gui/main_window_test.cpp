#include "tests/gui/support/hands.h"
#include "tests/gui/support/made_up.h"
#include "ui/main_window.h"

#include <QApplication>
#include <QClipboard>
#include <QHeaderView>
#include <QLineEdit>
#include <QMenuBar>
#include <QScrollBar>
#include <QSignalSpy>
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
        window.page().selectSomething();
    }

    void startRun(const HostRecords &records)
    {
        run = std::make_shared<RunState>(Run{"run", madeUp::plan(records), {madeUp::event(EventKind::Started)}});
        model.showRun(run);
        window.setDriving(true, Driver::ThisWindow);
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

    void aFlaggedRowHasItsStepsAndItsButton()
    {
        ShownFleet fleet(troubledFleet());
        const QSignalSpy wanted(&fleet.table(), &HostTable::repairWanted);
        const QWidget *button = see("repair web2");
        picture(fleet.window, "flagged");
        const QRect cell = fleet.table().visualRect(fleet.table().currentIndex().siblingAtColumn(StatusColumn));
        QCOMPARE(fleet.table().currentHost(), "web2");
        QVERIFY(cell.contains(button->geometry()));
        QVERIFY(cell.height() >= 4 * fleet.table().fontMetrics().height());
        QVERIFY(wordsIn(see("details")).contains("dpkg --configure -a"));
        QVERIFY(!reachable("repair web1") && !reachable("repair web3"));
        QVERIFY(click("repair web2"));
        QCOMPARE(wanted, QList<QVariantList>{{"web2"}});

        fleet.model.merge(rowsOf({madeUp::record("web2")}));
        QTRY_VERIFY(!reachable("repair web2"));
        QCOMPARE(fleet.table().rowHeight(fleet.table().currentIndex().row()), fleet.table().rowHeight(0));
    }

    void anOfferIsAChoiceWithItsPrice()
    {
        ShownFleet fleet(troubledFleet());
        std::optional<Choice> chosen;
        connect(&fleet.window.page().hostPane().details(), &DetailView::chosen, this,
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
        QVERIFY(!reachable("searchError"));
        QVERIFY(type("search", "E@web("));
        QVERIFY(reachable("searchError"));
    }

    void aRunOffersWhatItsStateAllows()
    {
        ShownFleet fleet(troubledFleet());
        fleet.startRun({madeUp::record("master"), madeUp::record("web1"), madeUp::record("db1")});
        fleet.apply({madeUp::event(EventKind::WaveOpened, 0), madeUp::phase("master", Phase::Installing)});
        fleet.model.setProgress({{"master", {62, "Unpacking salt-master"}}});
        QVERIFY(see("pause") && see("stop") && !reachable("approve") && !reachable("retry"));
        QVERIFY(!see("repair web2")->isEnabled());
        picture(fleet.window, "running");

        fleet.apply({madeUp::settled("master", Outcome::Upgraded), madeUp::event(EventKind::WaveClosed, 0),
                     madeUp::event(EventKind::WaveOpened, 1), madeUp::settled("web1", Outcome::Upgraded),
                     madeUp::event(EventKind::WaveClosed, 1), madeUp::event(EventKind::ApprovalWanted, 2)});
        QVERIFY(see("approve"));
        QCOMPARE(see<QLabel>("runNote")->text(), "Wave 2 starts once you approve it.");
        picture(fleet.window, "approval");

        fleet.apply({madeUp::event(EventKind::Approved, 2),
                     madeUp::settled("db1", Outcome::Failed, "postinst failed."),
                     {.kind = EventKind::StragglersFound, .time = QDateTime::currentDateTime(), .names = {"db1"}}});
        QVERIFY(see("restoreSetting") && see("keepSetting") && !reachable("approve"));
        picture(fleet.window, "stragglers");

        fleet.apply({madeUp::event(EventKind::Finished)});
        fleet.window.setDriving(false, Driver::Nobody);
        QVERIFY(see("retry") && see("rollBackRun") && !reachable("pause"));
        QCOMPARE(see<QLabel>("runNote")->text(), "Still needs attention: db1.");
        QVERIFY(see<QLabel>("runCounts")->text().contains("Upgraded: 2"));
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
        QVERIFY(QApplication::clipboard()->text().startsWith("'=cmd" + markup + "\tminion\t"));

        LogView &log = fleet.window.page().hostPane().log();
        log.setLog(markup + "\x1b]0;title\x07\n");
        QCOMPARE(log.toPlainText(), markup + '\n');
    }

    void anEndlessLogStaysBounded()
    {
        LogView log;
        log.appendLog(QString(3'000'000, 'x'));
        QVERIFY(log.toPlainText().size() < 110'000);
        QVERIFY(log.toPlainText().contains("not shown"));
        log.appendLog(QString("line\n").repeated(9000));
        QCOMPARE(log.blockCount(), 5000);
    }

    void theLogIsFollowedUntilTheOperatorScrollsAway()
    {
        LogView log;
        log.show();
        QScrollBar *bar = log.verticalScrollBar();
        log.appendLog(QString("line\n").repeated(200) + QString(500, 'x') + '\n');
        QTRY_VERIFY(log.horizontalScrollBar()->isVisible());
        log.appendLog("more\n");
        QTRY_COMPARE(bar->value(), bar->maximum());
        bar->setValue(10);
        log.appendLog("more\n");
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
        const QMap<Qt::Key, QString> parts{{Qt::Key_F, "search"}, {Qt::Key_1, "hosts"},   {Qt::Key_2, "filters"},
                                           {Qt::Key_3, "runs"},   {Qt::Key_4, "details"}, {Qt::Key_5, "log"},
                                           {Qt::Key_6, "history"}};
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
