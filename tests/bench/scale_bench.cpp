#include "benches.h"
#include "tests/gui/fleet/simulated_fleet.h"

#include "app/async/system_clock.h"
#include "app/engine/engine.h"
#include "app/inventory/inventory.h"
#include "app/report/report.h"
#include "app/store/store.h"

#include <QEventLoop>
#include <QTemporaryDir>

#include <thread>

namespace saltlift::bench {

QJsonObject atScale(int hosts)
{
    const QTemporaryDir folder;
    auto store = Store::open(folder.filePath("state"));
    SimulatedFleet fleet(SimulatedFleet::numbered(hosts), 1);
    SystemClock clock;
    Engine engine(fleet, **store, clock);
    QEventLoop loop;
    QJsonObject figures{{"start_mb", footprint().value("resident_mb")}};
    const auto timed = [&](const char *name, const auto &work) {
        const double before = cpuSeconds();
        work();
        figures.insert(name, cpuSeconds() - before);
    };

    Plan plan;
    timed("import", [&] {
        engine.setHosts(parseInventory(SimulatedFleet::roster(SimulatedFleet::numbered(hosts)), "roster")->hosts);
    });
    timed("plan", [&] {
        engine.plan(
            {RunKind::Upgrade, {}, {.waves = *Amount::parseList("1,10%,50%"), .atOnce = 500, .soak = Seconds(0)}},
            [&](const Result<Plan> &made) {
                plan = *made;
                loop.quit();
            });
        loop.exec();
    });
    timed("run", [&] {
        QObject::connect(&engine, &Engine::runClosed, &loop, &QEventLoop::quit);
        engine.start(plan, false, [](const Result<QString> &) {});
        loop.exec();
    });
    // On a thread with a store of its own, as in the window. The heap that the run leaves behind is slower to use.
    timed("report", [&] {
        std::thread([&] {
            const auto reader = Store::open(folder.filePath("state"));
            figures.insert("report_bytes", render(*reportOfRuns(**reader, {}), ReportFormat::Html)->size());
        }).join();
    });

    const Run run = *(*store)->run({});
    qint64 stored = 0;
    for (const QFileInfo &file : QDir(folder.filePath("state")).entryInfoList(QDir::Files))
        stored += file.size();
    figures.insert("upgraded", RunState(run).count(Outcome::Upgraded));
    figures.insert("waves", plan.waves.size());
    figures.insert("questions", fleet.questions());
    figures.insert("store_mb", static_cast<double>(stored) / 1e6);
    figures.insert("peak_mb", footprint().value("peak_mb"));
    return figures;
}

} // namespace saltlift::bench
