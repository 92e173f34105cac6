#include "benches.h"

#include <QDir>
#include <QFile>

#include <ctime>

namespace saltlift::bench {

QJsonObject footprint()
{
    QFile file("/proc/self/status");
    const QString status = file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
    const auto field = [&](const char *name) {
        return status.section(name, 1).simplified().section(' ', 0, 0).toInt();
    };
    return {{"resident_mb", field("VmRSS:") / 1024.0},
            {"peak_mb", field("VmHWM:") / 1024.0},
            {"threads", field("Threads:")},
            {"descriptors",
             QDir("/proc/self/fd").entryList(QDir::AllEntries | QDir::System | QDir::NoDotAndDotDot).size()}};
}

double cpuSeconds()
{
    return static_cast<double>(std::clock()) / CLOCKS_PER_SEC;
}

} // namespace saltlift::bench
