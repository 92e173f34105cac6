#include "benches.h"
#include "tests/gui/fleet/simulated_fleet.h"

#include "app/desktop/desktop.h"
#include "models/views/hosts/host_filter_model.h"
#include "tests/gui/support/hands.h"

#include <QElapsedTimer>
#include <QLineEdit>
#include <QTableView>
#include <QTemporaryDir>

using namespace std::chrono_literals;

namespace saltlift::bench {

namespace {

/// Measures how long the event loop stands still.
class Pulse
{
public:
    Pulse()
    {
        m_beat.setTimerType(Qt::PreciseTimer);
        QObject::connect(&m_beat, &QTimer::timeout, [this] { m_longest = std::max(m_longest, m_since.restart()); });
        m_since.start();
        m_beat.start(2);
    }

    void skip() { m_since.start(); }
    qint64 takeLongestStall() { return std::exchange(m_longest, 0); }

private:
    QElapsedTimer m_since;
    qint64 m_longest = 0;
    QTimer m_beat;
};

} // namespace

QJsonObject throughTheMaster(int hosts)
{
    using namespace hands;
    const QTemporaryDir folder;
    leaveTheDesktopAlone(folder.path());
    const auto estate = SimulatedFleet::numbered(hosts);
    for (qsizetype number = 1; number < hosts; ++number)
        estate->hosts[number].route = Route::Auto;
    putFile(folder.filePath("roster"), SimulatedFleet::roster(estate));
    Desktop desktop({.inventory = folder.filePath("roster"),
                     .stateFolder = folder.filePath("state"),
                     .makeTransport = [=](const SshOptions &) { return std::make_unique<SimulatedFleet>(estate, 1); }});
    desktop.window().resize(1366, 740);
    desktop.window().show();
    Pulse pulse;
    if (!eventually([&] { return desktop.window().page().summary().census.all[Position::Behind] == hosts; }, 300s))
        qFatal("The scan got stuck.");
    QTest::qWait(1000);
    QJsonObject figures = footprint();
    const QMutexLocker locker(&estate->mutex);
    figures.insert("stall_ms", pulse.takeLongestStall());
    figures.insert("logins", estate->logins.size());
    figures.insert("publishes", estate->publishes);
    return figures;
}

QJsonObject inTheWindow(int hosts, int atOnce)
{
    using namespace hands;
    const QTemporaryDir folder;
    leaveTheDesktopAlone(folder.path());
    putFile(folder.filePath("roster"), SimulatedFleet::roster(SimulatedFleet::numbered(hosts)));
    Desktop desktop({.inventory = folder.filePath("roster"),
                     .stateFolder = folder.filePath("state"),
                     .makeTransport = [=](const SshOptions &) {
                         return std::make_unique<SimulatedFleet>(SimulatedFleet::numbered(hosts), 12);
                     }});
    desktop.window().resize(1366, 740);
    desktop.window().show();

    Pulse pulse;
    QJsonObject figures;
    const auto *table = see<QTableView>("hosts");
    const auto stage = [&](const char *name, bool reached) {
        if (!reached)
            qFatal("The simulated window got stuck while %s: %s", name, qPrintable(wordsIn(&desktop.window())));
        QTest::qWait(20);
        figures.insert(QStringLiteral("stall_%1_ms").arg(name), pulse.takeLongestStall());
    };
    stage("loading", eventually([&] { return table->model()->rowCount() == hosts; }, 300s));
    const auto *model = desktop.window().findChild<HostFilterModel *>();
    stage("scanning", eventually([&] { return model->rowAt(hosts - 1).record.behind; }, 300s));
    stage("opening_the_plan", click("planUpgrade", 300s));
    const auto isReady = [] { return reachable("startPlan") && reachable("startPlan")->isEnabled(); };
    stage("planning", eventually(isReady, 300s));
    stage("editing", click("wavesSection") && type("at-once", QString::number(atOnce)) && type("soak", "0"));
    stage("planning_again", eventually(isReady, 300s));
    stage("starting", click("startPlan") && eventually(noDialog, 300s));
    const auto upgraded = [model] { return model->hosts().run()->count(Outcome::Upgraded); };
    stage("running", eventually([&] { return upgraded() > hosts / 2; }, 900s));
    picture(desktop.window(), "bench");
    pulse.skip();
    pulse.takeLongestStall();

    const auto timed = [&](const char *name, const auto &work) {
        QElapsedTimer clock;
        clock.start();
        work();
        desktop.window().repaint();
        figures.insert(name, std::max(figures.value(name).toInteger(), clock.elapsed()));
        pulse.skip();
        QTest::qWait(20);
    };
    for (int column = 0; column < table->model()->columnCount(); ++column)
        timed("sort_ms", [&] { see<QTableView>("hosts")->sortByColumn(column, Qt::DescendingOrder); });
    for (const char *text : {"minion1", "minion*7 and G@os:Debian", ""})
        timed("filter_ms", [&] { see<QLineEdit>("search")->setText(text); });
    for (const char *action : {"goToCauses", "goToOverview", "goToWaves"})
        timed("page_ms", [&] { pick(desktop.window(), action); });
    stage("finishing", eventually([model] { return model->hosts().run()->isFinished(); }, 900s));
    figures.insert("upgraded", upgraded());
    figures.insert("peak_mb", footprint().value("peak_mb"));
    return figures;
}

} // namespace saltlift::bench
