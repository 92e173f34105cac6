#pragma once

#include "models/change/host_outcome.h"
#include "models/fleet/saved/fleet_counts.h"
#include "models/repair/triage.h"
#include "models/views/tone.h"

#include <array>

namespace saltlift {

/// Saved layouts store these numbers, so new columns must come last.
enum HostColumn {
    NameColumn,
    RoleColumn,
    OsColumn,
    InstalledColumn,
    CandidateColumn,
    AgentColumn,
    StatusColumn,
    AddressColumn,
    GroupColumn,
    WaveColumn,
    ElapsedColumn,
    RouteColumn,
};
constexpr int hostColumns = RouteColumn + 1;

/// A record with everything that the table needs computed once. Any thread may make one, so that the window's thread
/// only has to store it.
struct HostRow {
    HostRow() = default;
    explicit HostRow(HostRecord from);

    HostRecord record;
    std::array<QString, WaveColumn> cells; ///< The status is the scan's; a run's status may replace it.
    std::array<QString, WaveColumn> sortKeys;
    Tone tone = Tone::None;
    bool agentHasProblem = false;
    Cause cause;
    Position position = Position::NotKnown;
    QString searchText; ///< In folded case.
    Host withGrains;
    QString release; ///< Empty if it is not known, or the host is half installed or listed twice.

    // The table sets these members, because a sort reads them too often to look them up by name.
    bool inFleet = false;
    bool queued = false; ///< The host waits for a repair.
    HostInRun part;      ///< See RunsInView::partOf(). Its run is null if no run in view has the host.
};

using HostRows = QList<HostRow>;

/// The rows are sorted by name. That order breaks ties in the table, and makes its sort fast.
HostRows rowsOf(const HostRecords &records);

/// Sorts "web2" before "web10".
QString naturalKey(const QString &text);

} // namespace saltlift
