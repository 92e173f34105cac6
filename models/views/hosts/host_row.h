#pragma once

#include "models/change/host_outcome.h"
#include "models/fleet/saved/fleet_counts.h"
#include "models/repair/triage.h"
#include "models/views/tone.h"

#include <array>

namespace saltlift {

/// Saved layouts go by these numbers, so new columns come last.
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

/// A record with all that the table needs of it worked out once. Any thread may make one, so that the window's thread
/// only has to file it.
struct HostRow {
    HostRow() = default;
    explicit HostRow(HostRecord from);

    HostRecord record;
    std::array<QString, WaveColumn> cells; ///< The status is the scan's; a run may stand in front of it.
    std::array<QString, WaveColumn> sortKeys;
    Tone tone = Tone::None;
    bool agentInTrouble = false;
    Cause cause;
    Position position = Position::NotKnown;
    QString haystack; ///< In folded case.
    Host withGrains;
    QString release; ///< What it counts under: empty if that is not known, or it is half installed or listed twice.

    // Set by the table that holds the row, since a sort asks for them far too often to look them up by name.
    bool inFleet = false;
    bool queued = false; ///< For a repair.
    HostInRun part;      ///< In the run that speaks for it, of those in view; that is null if none has the host.
};

using HostRows = QList<HostRow>;

/// In the order of their names, which then settles ties in the table and leaves its sort little to do.
HostRows rowsOf(const HostRecords &records);

/// Sorts "web2" before "web10".
QString naturalKey(const QString &text);

} // namespace saltlift
