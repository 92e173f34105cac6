#include "benches.h"
#include "tests/gui/fleet/simulated_fleet.h"

#include "app/async/system_clock.h"
#include "app/engine/engine.h"
#include "app/store/store.h"
#include "models/run/evidence/state_proof.h"

#include <QEventLoop>
#include <QTemporaryDir>

namespace saltlift::bench {

QJsonObject sampled(int hosts, int kinds)
{
    const QTemporaryDir folder;
    auto store = Store::open(folder.filePath("state"));
    const auto estate = SimulatedFleet::numbered(hosts);
    for (int number = 0; number < hosts; ++number)
        estate->machines[estate->hosts.at(number).name].states = QByteArray::number(number % kinds);
    SimulatedFleet fleet(estate, 1);
    SystemClock clock;
    Engine engine(fleet, **store, clock);
    engine.setHosts(estate->hosts);
    QEventLoop loop;
    QObject::connect(&engine, &Engine::runClosed, &loop, &QEventLoop::quit);
    engine.plan({RunKind::Rehearsal, {}, {}},
                [&](const Result<Plan> &plan) { engine.start(*plan, false, [](const Result<QString> &) {}); });
    loop.exec();

    const auto rehearsed =
        std::ranges::count_if(estate->machines, [](const auto &machine) { return machine.jobs > 0; });
    return {{"rehearsed", static_cast<int>(rehearsed)},
            {"with_a_verdict", tallyOf(RunState(*(*store)->run({}))).count(RehearsalVerdict::Sound)},
            {"cpu_seconds", cpuSeconds()},
            {"peak_mb", footprint().value("peak_mb")}};
}

} // namespace saltlift::bench
