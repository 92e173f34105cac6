#pragma once

#include "models/views/hosts/host_filter.h"

namespace saltlift {

/// A master's or a group's line in the overview.
struct CountsLine {
    HostFilter filter;
    QString title;
    HostCounts hosts;
};

/// The masters, and then the groups, each by name.
QList<CountsLine> fleetCountLines(const FleetCounts &census);
/// For a table of those lines: the name, the total, and each position.
QStringList fleetCountHeaders();

QString targetText(const QString &target);
/// Such as "740 at the target, 52 behind, 8 broken".
QString countsOf(const HostCounts &hosts);
Tone markOf(Position position);
QList<std::pair<Tone, int>> sharesOf(const HostCounts &hosts);

} // namespace saltlift
