#include "benches.h"
#include "simulated_fleet.h"

#include "app/desktop/desktop.h"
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
    putFile(folder.filePath("roster"), SimulatedFleet::roster(hosts));
    Desktop desktop({.inventory = folder.filePath("roster"),
                     .stateFolder = folder.filePath("state"),
                     .makeTransport = [=](const SshOptions &) { return std::make_unique<SimulatedFleet>(hosts, 40); }});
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
    const bool planned = eventually([&] { return table->model()->rowCount() == hosts; }, 300s) &&
                         click("planUpgrade", 300s) && click("wavesSection") &&
                         type("atOnce", QString::number(atOnce)) && click("checkPlan", 300s) &&
                         click("startPlan", 300s) && eventually(noDialog, 300s);
    if (!planned)
        qFatal("The simulated run did not start: %s", qPrintable(wordsIn(&desktop.window())));
    QTest::qWait(15000);
    figures.insert("stall_before_ms", std::exchange(longestStall, 0));
    QTest::qWait(15000);
    figures.insert("stall_ms", longestStall);
    picture(desktop.window(), "bench");

    const auto timed = [&](const char *name, const auto &work) {
        QElapsedTimer clock;
        clock.start();
        work();
        desktop.window().repaint();
        figures.insert(name, std::max(figures.value(name).toInteger(), clock.elapsed()));
    };
    for (int column = 0; column < table->model()->columnCount(); ++column)
        timed("sort_ms", [&] { see<QTableView>("hosts")->sortByColumn(column, Qt::DescendingOrder); });
    for (const char *text : {"minion1", "minion*7 and G@os:Debian", ""})
        timed("filter_ms", [&] { see<QLineEdit>("search")->setText(text); });
    figures.insert("peak_mb", footprint().value("peak_mb"));
    return figures;
}

} // namespace saltlift::bench
