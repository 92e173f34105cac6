#include "app/desktop/desktop.h"
#include "app/language/language.h"
#include "tests/gui/fleet/simulated_fleet.h"
#include "tests/gui/support/hands.h"

#include <QComboBox>
#include <QPlainTextEdit>
#include <QTemporaryDir>

using namespace saltlift;
using namespace saltlift::hands;

// A rehearsal of 200 simulated hosts of five kinds. It holds in any language, and makes the manual's picture.
class LargeRehearsalTest : public QObject
{
    Q_OBJECT

private slots:
    void initTestCase()
    {
        leaveTheDesktopAlone(m_folder.path());
        installLanguage(Language::UserLocale);
        const QList<QByteArray> causes{("cause|breaks|state-missing|mysql_user.present|db/users.sls|\n"
                                        "cause|breaks|state-missing|alternatives.set|java/init.sls|\n"),
                                       "cause|breaks|module-broken|cmdb|_modules/cmdb.py|salt.transport.ipc\n",
                                       "cause|before|render-failed|legacy/ntp.sls|legacy/ntp.sls|14\n",
                                       "cause|differs|states-differ|nginx/site.conf.j2|nginx/site.conf.j2|\n", ""};
        for (int number = 1; number < 200; ++number) {
            SimulatedFleet::Machine &machine = m_estate->machines["minion" + QString::number(number)];
            const int kind = std::min(number % 10, 4);
            machine.states = QByteArray::number(kind);
            machine.causes = causes.at(kind);
        }
        for (const Host &host : std::as_const(m_estate->hosts))
            m_estate->machines[host.name].alsoOffered = "3008.6";
        QVERIFY(putFile(m_folder.filePath("production"), SimulatedFleet::roster(m_estate)));
        m_desktop.emplace(DesktopOptions{
            .inventory = m_folder.filePath("production"),
            .stateFolder = m_folder.filePath("state"),
            .makeTransport = [this](const SshOptions &) { return std::make_unique<SimulatedFleet>(m_estate, 1); }});
        window().setGeometry(0, 0, 1366, 704);
        window().show();
        QVERIFY(eventually([this] { return page().summary().census.all[Position::Behind] == 200; }));
    }

    void cleanupTestCase() { m_desktop.reset(); }

    void anUpgradeIsRehearsedBeforeItCanStart()
    {
        QVERIFY(click("planUpgrade") && click("rehearsalSection") && type("to", "3008.6"));
        QVERIFY(click("checkPlan") && startSays("16") && look("rehearse-first") && click("startPlan"));
        QVERIFY(startSays("161") && see("rehearseAgain") && look("rehearsed-plan"));
        QCOMPARE(jobs(), 16);
        QVERIFY(see<QPlainTextEdit>("planWarnings")->toPlainText().contains("_modules/cmdb.py"));
        QVERIFY(click("rehearseAgain") && eventually([this] { return jobs() == 22; }) && startSays("161"));
        QVERIFY(click("cancel"));
    }

    void theResultIsByCause()
    {
        QVERIFY(pressKeyOf(window(), "rehearse") && startSays("16") && type("to", "3008.6") && click("checkPlan"));
        QVERIFY(startSays("16") && look("rehearsal-plan") && click("startPlan"));
        QVERIFY(eventually([this] { return !window().isDriving() && page().summary().rehearsal.hosts() == 200; }));
        auto *causes = see<TextTable>("rehearsalCauses");
        QCOMPARE(causes->rows().size(), 5);
        QCOMPARE(page().summary().rehearsal.count(RehearsalVerdict::Breaks), 39);
        QVERIFY(look("rehearsal") && pressKeyOf(window(), "goToRehearsal"));

        causes->choose(causes->rows().at(1).key);
        QVERIFY(causes->rows().at(1).cells.last().contains("db/users.sls"));
        QCOMPARE(page().table().model()->rowCount(), 19);
        QVERIFY(wordsIn(&page().inspector()).contains("saltext-mysql") && look("rehearsal-cause"));
        page().reveal("minion190");
        QVERIFY(wordsIn(&page().inspector()).contains("minion10") && look("rehearsal-host"));
    }

    void rehearsingAgainKeepsTheVersion()
    {
        QVERIFY(pressKeyOf(window(), "rehearse"));
        QCOMPARE(see<QComboBox>("to")->currentText(), "3008.6");
        QVERIFY(click("cancel"));
        QVERIFY(page().summary().rehearsal.headline().contains("3008.6"));
    }

private:
    MainWindow &window() { return m_desktop->window(); }
    FleetPage &page() { return window().page(); }

    static bool startSays(const QString &number)
    {
        return eventually([&] {
            const auto *start = see<QPushButton>("startPlan");
            return start && start->isEnabled() && start->text().split(' ').contains(number);
        });
    }

    int jobs() const
    {
        const QMutexLocker locker(&m_estate->mutex);
        int all = 0;
        for (const SimulatedFleet::Machine &machine : std::as_const(m_estate->machines))
            all += machine.jobs;
        return all;
    }

    bool look(const QString &name)
    {
        picture(window(), name);
        return unnamedControls(window()).isEmpty();
    }

    QTemporaryDir m_folder;
    std::shared_ptr<SimulatedFleet::Estate> m_estate = SimulatedFleet::numbered(200);
    std::optional<Desktop> m_desktop;
};

QTEST_MAIN(LargeRehearsalTest)
#include "large_rehearsal_test.moc"
