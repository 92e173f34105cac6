#pragma once

#include "models/fleet/fleet.h"

namespace saltlift {

/// Why a minion that is up does not answer through its master.
struct Silence {
    Message cause;
    Message advice;
    bool restartHelps = false;
    bool mayPass = false; ///< Waiting can end it, as when the minion has yet to sign in.
    bool known = true;
};

/// The likeliest cause, for a minion that is known to be silent.
Silence explainSilence(const HostRecord &minion, const Fleet &fleet);

/// Returns nothing if the minion answers, or if there is no evidence that it is silent.
std::optional<Silence> silenceOf(const HostRecord &minion, const Fleet &fleet);

/// The master names that do not resolve, if the minion does nothing else until they do.
QStringList blockingNames(const Facts &facts);
/// Whether several of the master's minions are silent for no known reason, and no scanned minion has answered.
bool mayPublishNothing(const HostRecord &master, const Fleet &fleet);
/// Why no master could tell whether the minion answers.
Message whyNotAsked(const HostRecord &minion, const Fleet &fleet);

/// Whether the host is reachable and its salt-master is up, so that it can be asked about minions.
bool canBeAsked(const HostRecord &master);

/// Whether one of the master's minions answers through another master. It could sign in here to prove this master.
bool isStandby(const HostRecord &master, const Fleet &fleet);

/// A master's accepted minions without those that are known to be down, which would make each question time out.
QStringList acceptedIdsNotDown(const HostRecord &master, const Fleet &fleet);

/// The ids of those among a master's answering minions that this minimum_auth_version refuses.
QStringList shutOutAmong(const AnsweredVersions &answers, const QString &master, const Fleet &fleet,
                         int minimumAuthVersion);

/// The minions that a master will refuse once minimum_auth_version is back at its default. Without `answers`, the list
/// includes every accepted minion whose version is not known.
QStringList stragglersBelow(const HostRecord &master, const Fleet &fleet,
                            const std::optional<AnsweredVersions> &answers);

} // namespace saltlift
