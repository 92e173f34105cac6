#pragma once

#include "models/views/hosts/host_row.h"

namespace saltlift {

// What the table says of a host, from its scan and its part in the runs in view. The worse fact wins.

struct HostProgress {
    int percent = -1;
    QString text;
};

struct HostStatus {
    Tone tone = Tone::None;
    QString text;
    int percent = -1; ///< Of the host's whole way to its outcome; -1 for no bar.
};

Tone toneOf(const HostRow &row);
/// `watched` says whether some Saltlift drives its run.
HostStatus statusOf(const HostRow &row, const HostProgress &progress, bool watched);

/// Whether a run in view has left it failed or unknown, and no later one has made up for that.
bool hasFailed(const HostRow &row);
/// Whether it is queued for a repair, or a run in view is at it.
bool isBusy(const HostRow &row);
/// Its position in the fleet, in which a host that has failed is broken.
Position positionOf(const HostRow &row);
/// Invalid times, if it has not started.
std::pair<QDateTime, QDateTime> spanOf(const HostRow &row);

} // namespace saltlift
