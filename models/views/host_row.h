#pragma once

#include "models/host/host_record.h"
#include "models/views/tone.h"

#include <array>

namespace saltlift {

enum HostColumn { NameColumn, RoleColumn, OsColumn, InstalledColumn, CandidateColumn, AgentColumn, StatusColumn };
constexpr int hostColumns = StatusColumn + 1;

/// A record with all that the table needs of it worked out once. Any thread may make one, so that the window's thread
/// only has to file it.
struct HostRow {
    HostRow() = default;
    explicit HostRow(HostRecord from);

    HostRecord record;
    std::array<QString, hostColumns> cells; ///< The status is the scan's; a run may stand in front of it.
    std::array<QString, StatusColumn> sortKeys;
    Tone tone = Tone::None;
    QStringList steps; ///< Of the repair.
    QString haystack;  ///< In folded case.
    Host withGrains;
    QString release; ///< What it counts under: empty if that is not known, or it is half installed or listed twice.
    bool upgradable = false;
    bool unreachable = false;

    // Set by the table that holds the row, since a sort asks for them far too often to look them up by name.
    bool inFleet = false;
    int runIndex = -1; ///< Among the hosts of the run in view.
};

using HostRows = QList<HostRow>;

/// In the order of their names, which then settles ties in the table and leaves its sort little to do.
HostRows rowsOf(const HostRecords &records);

/// Sorts "web2" before "web10".
QString naturalKey(const QString &text);

} // namespace saltlift
