#include "app/desktop/desktop.h"
#include "app/language/language.h"
#include "tests/gui/fleet/simulated_fleet.h"
#include "tests/gui/support/hands.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QPlainTextEdit>
#include <QTemporaryDir>

using namespace saltlift;
using namespace saltlift::hands;

// A release that is bad on three simulated hosts, of which one has no way back.
class WentBackTest : public QObject
{
    Q_OBJECT

private slots:
    void initTestCase()
    {
        leaveTheDesktopAlone(m_folder.path());
        installLanguage(Language::UserLocale);
        for (const QString name : {"minion5", "minion6", "minion7"})
            m_estate->machines[name].fault = SimulatedFleet::Fault::BadRelease;
        m_estate->machines["minion7"].hasWayBack = false;
        QVERIFY(putFile(m_folder.filePath("production"), SimulatedFleet::roster(m_estate)));
        m_desktop.emplace(DesktopOptions{
            .inventory = m_folder.filePath("production"),
            .stateFolder = m_folder.filePath("state"),
            .makeTransport = [this](const SshOptions &) { return std::make_unique<SimulatedFleet>(m_estate, 2); }});
        window().setGeometry(0, 0, 1366, 704);
        window().show();
        QVERIFY(eventually([this] { return page().summary().census.all[Position::Behind] == 10; }));
    }

    void cleanupTestCase() { m_desktop.reset(); }

    void thePlanNamesTheHostWithNoWayBack()
    {
        QVERIFY(click("planUpgrade") && click("wavesSection") && type("soak", "0") && type("max-failures", "5"));
        QVERIFY(click("wavesSection") && click("limitsSection") && type("stay-up", "1"));
        QVERIFY(click("checkPlan") && eventually([] { return see("startPlan")->isEnabled(); }));
        QVERIFY(see<QPlainTextEdit>("planWarnings")->toPlainText().contains("minion7"));
        see<TextTable>("plannedHosts")->choose("minion7");
        picture(window(), "no-way-back");
        QVERIFY(click("startPlan"));
    }

    void onlyTheHostThatCouldNotGoBackNeedsSomebody()
    {
        QVERIFY(eventually([this] { return run() && run()->failures() == 3 && !window().isDriving(); }));
        QVERIFY(eventually([this] { return page().summary().failed == QStringList{"minion7"}; }));
        page().reveal("minion5");
        QVERIFY(pressKeyOf(window(), "goToDetails") && showsTheLog());
        picture(window(), "went-back");
        page().reveal("minion7");
        picture(window(), "could-not-go-back");
    }

    void theReportHasTheVersionsThatRun()
    {
        for (const QString name : {"went-back.json", "went-back.pdf", "went-back.html"}) {
            QVERIFY(pressKeyOf(window(), "reportRun") && tabTo("fileNameEdit") && typeHere(m_folder.filePath(name)) &&
                    hit(Qt::Key_Return) && press("dismiss report"));
            if (const QString folder = qEnvironmentVariable("SALTLIFT_PICTURES"); !folder.isEmpty())
                putFile(folder + '/' + name, contentOf(m_folder.filePath(name)));
        }
        QStringList failed;
        for (const QJsonValue host :
             QJsonDocument::fromJson(contentOf(m_folder.filePath("went-back.json")))["hosts"].toArray()) {
            if (host["outcome"] == "failed")
                failed << host["running"].toString("none") + (host["reverted"].toBool() ? " reverted" : "");
        }
        failed.sort();
        QCOMPARE(failed, QStringList({"3006.29 reverted", "3006.29 reverted", "none"}));
    }

    void aLaterScanStillShowsThem()
    {
        QVERIFY(pressKeyOf(window(), "closeRun"));
        QVERIFY(eventually([this] { return page().summary().causes.size() == 2; }));
        page().reveal("minion6");
        QVERIFY(showsTheLog());
        picture(window(), "went-back-scan");
    }

private:
    MainWindow &window() { return m_desktop->window(); }
    FleetPage &page() { return window().page(); }
    const RunState *run() { return page().shown().hosts().run(); }

    bool showsTheLog()
    {
        return eventually([this] { return wordsIn(&page().inspector()).contains("No module named 'tornado'"); });
    }

    QTemporaryDir m_folder;
    std::shared_ptr<SimulatedFleet::Estate> m_estate = SimulatedFleet::numbered(10);
    std::optional<Desktop> m_desktop;
};

QTEST_MAIN(WentBackTest)
#include "went_back_test.moc"
