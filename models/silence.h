#pragma once

#include "models/fleet.h"

namespace saltlift {

/// Why a minion that is up does not answer through its master.
struct Silence {
    QString cause;
    QString advice;
    bool restartHelps = false;
    bool mayPass = false; ///< Waiting can end it, as when the minion has yet to sign in.
};

/// The likeliest cause, for a minion that is known to be silent.
Silence explainSilence(const HostRecord &minion, const Fleet &fleet);

/// Nothing if it answers, or if there is no sign either way.
std::optional<Silence> silenceOf(const HostRecord &minion, const Fleet &fleet);

/// Whether the host is in reach and its salt-master is up, so that it can be asked about minions.
bool canBeAsked(const HostRecord &master);

} // namespace saltlift
