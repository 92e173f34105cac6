#pragma once

#include "models/views/hosts/host_row.h"

namespace saltlift {

// A host's status comes from its scan and from its part in the runs in view. The worse of the two is shown.

struct HostProgress {
    int percent = -1;
    QString text;
};

struct HostStatus {
    Tone tone = Tone::None;
    QString text;
    int percent = -1; ///< The progress over all phases, or -1 for no bar.
};

Tone toneOf(const HostRow &row);
/// `watched` says whether some Saltlift drives its run.
HostStatus statusOf(const HostRow &row, const HostProgress &progress, bool watched);

/// Whether a run in view has left the host failed or unknown, and no later run has fixed that.
bool hasFailed(const HostRow &row);
/// Whether the host is queued for a repair, or a run in view is working on it.
bool isBusy(const HostRow &row);
/// The host's position in the fleet. A host that has failed counts as broken.
Position positionOf(const HostRow &row);

} // namespace saltlift
