#include "app/desktop/desktop.h"
#include "app/language/language.h"
#include "tests/gui/fleet/simulated_fleet.h"
#include "tests/gui/support/hands.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QLineEdit>
#include <QTemporaryDir>

using namespace saltlift;
using namespace saltlift::hands;
using namespace std::chrono_literals;

using Fault = SimulatedFleet::Fault;

// A night with 800 simulated hosts, on a screen of 1366 by 768. It holds in any language, and makes the manual's
// pictures.
class LargeNightTest : public QObject
{
    Q_OBJECT

    static constexpr auto longWait = 240s;

private slots:
    void initTestCase()
    {
        leaveTheDesktopAlone(m_folder.path());
        installLanguage(Language::UserLocale);
        makeEstate();
        QVERIFY(putFile(path("production"), SimulatedFleet::roster(m_estate)));
        QVERIFY(putFile(path("night.yaml"),
                        "wave:\n  dev: N@dev\n  staging: N@staging\n  production: '*'\n  databases: postgres*\n"
                        "approve-waves: true\nsoak: 4s\nat-once: 200\nstay-up: 1s\nend: +3h\n"));
        const auto transport = [estate = m_estate](const SshOptions &) {
            return std::make_unique<SimulatedFleet>(estate, 6);
        };
        m_desktop.emplace(
            DesktopOptions{.inventory = path("production"), .stateFolder = path("state"), .makeTransport = transport});
        // What is left of the screen beside a panel and a title bar.
        window().setGeometry(0, 0, 1366, 704);
        window().show();
        QVERIFY(eventually(
            [this] {
                return summary().causes.size() == 5 && summary().scanning == 0 &&
                       summary().census.all[Position::Behind] == 764;
            },
            longWait));
    }

    void init() { QVERIFY2(m_allWell, "An earlier step failed."); }

    void cleanup()
    {
        if (QTest::currentTestFailed() && std::exchange(m_allWell, false)) {
            qWarning().noquote() << wordsIn(&window());
            picture(window(), "failure");
        }
    }

    void cleanupTestCase() { m_desktop.reset(); }

    void allCausesAndFifteenHostsAreInViewTogether()
    {
        QVERIFY(look("hosts"));
        QVERIFY(pick(window(), "goToCauses") && look("triage"));
        QCOMPARE(window().size(), QSize(1366, 704));
        for (const CauseGroup &group : summary().causes) {
            const QWidget *button = see("repair " + group.cause.id);
            QCOMPARE(button->visibleRegion().boundingRect(), button->rect());
        }
        const HostTable &table = window().page().table();
        QCOMPARE(table.model()->rowCount(), 60);
        QVERIFY(table.viewport()->rect().contains(table.visualRect(table.model()->index(14, NameColumn))));
        for (int row = 0; row < 60; ++row)
            QVERIFY(table.sizeHintForIndex(table.model()->index(row, NameColumn)).width() - 8 <=
                    table.columnWidth(NameColumn));
    }

    void eachDialogNamesItsControls()
    {
        for (const QString action : {"repairAll", "settings", "addHost", "askMaster", "pasteList", "repairOneOff"}) {
            QVERIFY(pressKeyOf(window(), action) && see("cancel"));
            QVERIFY(action != "repairAll" || eventually([] { return see("startPlan")->isEnabled(); }));
            QVERIFY(look(action) && press("cancel"));
        }
    }

    void aPlanOffersToRepairTheHostsThatItHoldsBack()
    {
        QVERIFY(pressKeyOf(window(), "planUpgrade") && press("repairPlanned", longWait));
        QVERIFY(eventually([] { return see<QPushButton>("startPlan")->text().contains("18"); }) &&
                look("repair-first"));
        QVERIFY(press("cancel") && eventually([] { return reachable("repairPlanned"); }) && look("plan-held-back"));
        QVERIFY(press("cancel"));
    }

    void fiveClicksRepairAllSixty()
    {
        const QList<CauseGroup> causes = summary().causes;
        QList<QPoint> places;
        for (const CauseGroup &group : causes)
            places << see("repair " + group.cause.id)->mapTo(&window(), QPoint(8, 8));
        // By where each button was at first, since nothing may move.
        for (qsizetype at = 0; at < places.size(); ++at) {
            QWidget *under = window().childAt(places.at(at));
            QCOMPARE(under->objectName(), "repair " + causes.at(at).cause.id);
            QTest::mouseClick(under, Qt::LeftButton);
            QVERIFY(eventually([&] { return !under->isVisible(); }));
        }
        QVERIFY(look("repairing"));
        QVERIFY(eventually([this] { return !window().isDriving() && summary().census.all[Position::Broken] == 0; },
                           longWait));
        QVERIFY(eventually([this] { return summary().causes.isEmpty(); }));
        QCOMPARE(count([](const auto &machine) { return machine.fault != Fault::None; }), 0);
        QCOMPARE(count([](const auto &machine) { return machine.jobs == 1; }), 60);
        QVERIFY(look("repaired"));
    }

    void theRestOfTheNightTakesOnlyKeys()
    {
        QVERIFY(pressKeyOf(window(), "closeRun") && pressKeyOf(window(), "setTarget") && tabTo("answer") &&
                typeHere("3006.30") && look("target") && hit(Qt::Key_Return));
        QVERIFY(eventually([this] { return window().page().target() == "3006.30"; }));
        setFault(m_unlucky, Fault::PostinstFails);
        QVERIFY(pressKeyOf(window(), "planUpgrade") && see("startPlan") && look("planning"));
        QVERIFY(press("loadProfile") && tabTo("fileNameEdit") && typeHere(path("night.yaml")) && hit(Qt::Key_Return));
        QVERIFY(eventually(
            [] {
                return reachable("plannedWaves") &&
                       std::ranges::any_of(see<TextTable>("plannedWaves")->rows(),
                                           [](const TextRow &row) { return row.key.contains("databases"); });
            },
            longWait));
        QVERIFY(tabTo("ticket") && typeHere("CHG-1042") &&
                eventually([] { return see("startPlan")->isEnabled(); }, longWait) && look("plan"));
        QVERIFY(press("wavesSection") && look("plan-waves") && press("startPlan"));

        for (int wave = 1; wave <= 3; ++wave)
            QVERIFY(approvalIsWanted(wave) && approve());
        QVERIFY(eventually([this] { return run().currentWave() == 4; }, longWait) && look("soaking"));
        QVERIFY(approvalIsWanted(4) && look("waiting"));
        QCOMPARE(summary().failed, QStringList{m_unlucky});
        QVERIFY(pressKeyOf(window(), "goToOverview") && look("overview") && pressKeyOf(window(), "goToWaves"));
        QVERIFY(pressKeyOf(window(), "approve") && see("evidence") && look("approval"));
        QVERIFY(wordsInDialog().contains(m_unlucky) && wordsInDialog().contains("post-installation script"));
        QVERIFY(press("cancel"));
    }

    void aFailedHostIsRepairedAndRejoinsWhileTheRunWaits()
    {
        QVERIFY(pressKeyOf(window(), "goToCauses") && pressKeyOf(window(), "goToHosts") && look("failed-host"));
        QVERIFY(pressKeyOf(window(), "enlargeLog") && tabTo("logSearch") && typeHere("subprocess") && look("log"));
        QTRY_COMPARE(see<LogView>("log")->textCursor().selectedText(), "subprocess");
        QVERIFY(hit(Qt::Key_Escape) && pressKeyOf(window(), "goToCauses") && press("repair dpkg-interrupted"));
        QVERIFY(eventually([] { return reachable("repair rejoin"); }, longWait) && look("rejoin") &&
                press("repair rejoin"));
        QVERIFY(eventually([this] { return run().failures() == 0; }));

        const QDateTime end = run().limits().end;
        QVERIFY(pressKeyOf(window(), "changeLimits") && tabTo("end") && typeHere("+5h") && tabTo("at-once") &&
                typeHere("300") && look("limits") && hit(Qt::Key_Return));
        QVERIFY(eventually([&] { return run().limits().atOnce == 300 && run().limits().end > end.addSecs(7000); }));
        QVERIFY(pressKeyOf(window(), "goToWaves") && approve());
        QVERIFY(eventually([this] { return run().count(Outcome::Upgraded) > 300; }, longWait) &&
                pressKeyOf(window(), "goToChange") && look("running"));
        QVERIFY(approvalIsWanted(5));
        QCOMPARE(count([](const auto &machine) { return !machine.upgraded; }), 40);
        QVERIFY(approve() && eventually([this] { return !window().isDriving(); }, longWait) && look("finished"));
        QVERIFY(run().isFullSuccess());
        QCOMPARE(count([](const auto &machine) { return machine.upgraded; }), 800);
    }

    void oneReportTellsTheWholeChange()
    {
        for (const QString name : {"report.json", "report.pdf"}) {
            QVERIFY(pressKeyOf(window(), "reportRun") && tabTo("fileNameEdit") && typeHere(path(name)) &&
                    hit(Qt::Key_Return));
            QVERIFY(press("dismiss report", longWait));
        }
        if (const QString folder = qEnvironmentVariable("SALTLIFT_PICTURES"); !folder.isEmpty())
            putFile(folder + "/report.pdf", contentOf(path("report.pdf")));
        const QJsonDocument report = QJsonDocument::fromJson(contentOf(path("report.json")));
        QCOMPARE(report["ending"].toString(), "complete");
        QCOMPARE(report["ticket"].toString(), "CHG-1042");
        QCOMPARE(report["runs"].toArray().size(), 2);
        for (const QJsonValue host : report["hosts"].toArray())
            QCOMPARE(host["from"].toString() + ' ' + host["installed"].toString(), "3006.29 3006.30");
        QVERIFY(pressKeyOf(window(), "goToOverview") && look("overview-done"));
        QCOMPARE(see<QPushButton>("count at_target")->text(), "800");
    }

    void theNextPlanStartsFromTheLast()
    {
        QVERIFY(pressKeyOf(window(), "planUpgrade") && see("wavesSectionValues"));
        QVERIFY(eventually([] { return see<QLabel>("wavesSectionValues")->text().contains("databases"); }));
        QCOMPARE(see<QLineEdit>("ticket")->text(), QString());
    }

    void theRollBackAndTheFirstScreenNameTheirControls()
    {
        QVERIFY(press("cancel") && pressKeyOf(window(), "rollBackRun") && see("startPlan"));
        QVERIFY(eventually([] { return see("startPlan")->isEnabled(); }, longWait) && look("roll-back"));
        const TextRows waves = see<TextTable>("plannedWaves")->rows();
        QCOMPARE(waves.at(waves.size() - 2).key.section(' ', -1), "databases");
        QVERIFY(press("cancel") && pressKeyOf(window(), "closeRun") && pressKeyOf(window(), "newFleet"));
        QVERIFY(see("masterAddress") && look("welcome"));
    }

private:
    QString path(const QString &name) const { return m_folder.filePath(name); }
    MainWindow &window() { return m_desktop->window(); }
    const FleetSummary &summary() { return window().page().summary(); }
    const RunState &run() { return *window().page().shown().hosts().run(); }

    void makeEstate()
    {
        const QStringList services{"checkout-api", "search-indexer", "image-resizer", "billing-worker", "edge-proxy"};
        const QList<Fault> faults{Fault::Interrupted, Fault::AgentDown,    Fault::Interrupted, Fault::OldCode,
                                  Fault::AgentDown,   Fault::StrayProcess, Fault::Interrupted, Fault::UnitChanged,
                                  Fault::AgentDown,   Fault::OldCode};
        m_estate->hosts << Host{.name = "salt-master-01.fra1.example.net", .address = "10.20.0.2", .groups = {"infra"}};
        for (int number = 1; number < 800; ++number) {
            const QString group = number <= 20 ? "dev" : number <= 80 ? "staging" : "prod";
            const QString service = number >= 760 ? "postgres-replica" : services.at(number % services.size());
            const QString name =
                QStringLiteral("%1-%2-%3.fra1.example.net").arg(service, group).arg(number, 3, 10, QChar('0'));
            m_estate->hosts << Host{.name = name,
                                    .address =
                                        QStringLiteral("10.20.%1.%2").arg(number / 200 + 1).arg(number % 200 + 10),
                                    .groups = {group}};
            if (number % 13 == 0 && number <= 780)
                setFault(name, faults.at(number / 13 % faults.size()));
        }
        m_unlucky = m_estate->hosts.at(50).name;
    }

    void setFault(const QString &host, Fault fault)
    {
        const QMutexLocker locker(&m_estate->mutex);
        m_estate->machines[host].fault = fault;
    }

    int count(const std::function<bool(const SimulatedFleet::Machine &)> &wanted)
    {
        const QMutexLocker locker(&m_estate->mutex);
        return static_cast<int>(std::ranges::count_if(std::as_const(m_estate->hosts), [&](const Host &host) {
            return wanted(m_estate->machines.value(host.name));
        }));
    }

    /// Takes the screen's picture, and says whether all of its controls have names.
    bool look(const QString &screen)
    {
        picture(window(), screen);
        const QStringList unnamed = unnamedControls(window());
        if (!unnamed.isEmpty())
            qWarning() << screen << "has controls with no name:" << unnamed;
        return unnamed.isEmpty();
    }

    bool approvalIsWanted(int wave)
    {
        return eventually([&] { return reachable("approve") && run().currentWave() == wave; }, longWait);
    }

    bool approve() { return pressKeyOf(window(), "approve") && press("confirm"); }

    QTemporaryDir m_folder;
    std::shared_ptr<SimulatedFleet::Estate> m_estate = std::make_shared<SimulatedFleet::Estate>();
    QString m_unlucky;
    std::optional<Desktop> m_desktop;
    bool m_allWell = true;
};

QTEST_MAIN(LargeNightTest)
#include "large_night_test.moc"
