#include "benches.h"
#include "tests/gui/fleet/simulated_fleet.h"

#include "app/desktop/desktop.h"
#include "models/views/host_filter_model.h"
#include "tests/gui/support/hands.h"

#include <QElapsedTimer>
#include <QLineEdit>
#include <QTableView>
#include <QTemporaryDir>

using namespace std::chrono_literals;

namespace saltlift::bench {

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

    QElapsedTimer sinceBeat;
    qint64 longestStall = 0;
    QTimer beat;
    beat.setTimerType(Qt::PreciseTimer);
    QObject::connect(&beat, &QTimer::timeout, [&] { longestStall = std::max(longestStall, sinceBeat.restart()); });
    sinceBeat.start();
    beat.start(2);

    QJsonObject figures;
    const auto *table = see<QTableView>("hosts");
    const auto stage = [&](const char *name, bool reached) {
        if (!reached)
            qFatal("The simulated window got stuck while %s: %s", name, qPrintable(wordsIn(&desktop.window())));
        QTest::qWait(20);
        figures.insert(QStringLiteral("stall_%1_ms").arg(name), std::exchange(longestStall, 0));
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
    sinceBeat.start();
    longestStall = 0;

    const auto timed = [&](const char *name, const auto &work) {
        QElapsedTimer clock;
        clock.start();
        work();
        desktop.window().repaint();
        figures.insert(name, std::max(figures.value(name).toInteger(), clock.elapsed()));
        sinceBeat.start();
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
