#pragma once

#include <QJsonObject>

namespace saltlift::bench {

/// Scans the hosts again and again over one transport, as an open window does.
QJsonObject repeatedScans(const QString &inventory, const QString &sshConfig, int times, int atOnce);
/// Imports, plans, runs and reports a simulated fleet.
QJsonObject atScale(int hosts);
/// Rehearses a simulated fleet of so many kinds ahead of its upgrade.
QJsonObject sampled(int hosts, int kinds);
/// The real window on a simulated fleet in the middle of a run.
QJsonObject inTheWindow(int hosts, int atOnce);
/// The real window while it scans a simulated fleet through its master.
QJsonObject throughTheMaster(int hosts);

/// Memory, threads and descriptors of this process.
QJsonObject footprint();
double cpuSeconds();

} // namespace saltlift::bench
