#include "benches.h"

#include "app/async/system_clock.h"
#include "app/engine/engine.h"
#include "app/inventory/inventory.h"
#include "app/store/store.h"
#include "app/transport/ssh/ssh_transport.h"

#include <QElapsedTimer>
#include <QEventLoop>
#include <QJsonArray>
#include <QJsonDocument>
#include <QTemporaryDir>
#include <QTemporaryFile>

namespace saltlift::bench {

QJsonObject repeatedScans(const QString &inventory, const QString &sshConfig, int times, int atOnce)
{
    const QTemporaryDir folder;
    auto store = Store::open(folder.filePath("state"));
    SshTransport transport({.configFile = sshConfig, .atOnce = 32, .useKeychain = false});
    SystemClock systemClock;
    Engine engine(transport, **store, systemClock);
    engine.setProbesAtOnce(atOnce);
    engine.setHosts(readInventory(inventory)->hosts);

    QElapsedTimer clock;
    qint64 lastAnswer = 0;
    QSet<QString> shown;
    // The end of a scan reports every host once more, so only a host's first showing counts.
    QObject::connect(&engine, &Engine::recordsChanged, [&](const HostRecords &records) {
        for (const HostRecord &record : records) {
            if (record.facts() && !record.scanning && !shown.contains(record.host.name)) {
                shown << record.host.name;
                lastAnswer = clock.elapsed();
            }
        }
    });
    // On disk, so that the figures are no part of the memory that they measure.
    QTemporaryFile figures;
    figures.open();
    for (int round = 0; round < times; ++round) {
        QEventLoop loop;
        const double cpuBefore = cpuSeconds();
        shown.clear();
        clock.start();
        engine.scan({}, false, [&] { loop.quit(); });
        loop.exec();
        QJsonObject scan = footprint();
        scan.insert("seconds", static_cast<double>(clock.elapsed()) / 1000);
        scan.insert("cpu_seconds", cpuSeconds() - cpuBefore);
        scan.insert("live_seconds", static_cast<double>(lastAnswer) / 1000);
        scan.insert("answered", static_cast<int>(std::ranges::count_if(engine.records(), &HostRecord::facts)));
        figures.write((round == 0 ? '[' : ',') + QJsonDocument(scan).toJson(QJsonDocument::Compact));
        figures.flush();
    }
    figures.seek(0);
    return {{"scans", QJsonDocument::fromJson(figures.readAll() + ']').array()}};
}

} // namespace saltlift::bench
