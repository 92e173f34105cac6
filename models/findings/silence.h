#pragma once

#include "models/base/message.h"
#include "models/fleet/fleet.h"
#include "models/fleet/master_replies.h"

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

/// Nothing if it answers, or if there is no sign either way.
std::optional<Silence> silenceOf(const HostRecord &minion, const Fleet &fleet);

/// The names of masters that keep the minion from doing anything while they do not resolve.
QStringList blockingNames(const Facts &facts);
/// Whether several of the master's minions are silent with no cause of their own, and none of those seen has answered.
bool mayPublishNothing(const HostRecord &master, const Fleet &fleet);
/// Why no master could tell whether the minion answers.
Message whyNotAsked(const HostRecord &minion, const Fleet &fleet);

/// Whether the host is in reach and its salt-master is up, so that it can be asked about minions.
bool canBeAsked(const HostRecord &master);

/// Whether the master has a minion that answers through another of its masters, and so could sign in to prove this one.
bool isStandby(const HostRecord &master, const Fleet &fleet);

/// A master's accepted minions, less those that were seen to be down: each of those would cost a question its timeout.
QStringList idsWorthAsking(const HostRecord &master, const Fleet &fleet);

/// The ids of those among a master's answering minions that this minimum_auth_version refuses.
QStringList shutOutAmong(const Answers &answers, const QString &master, const Fleet &fleet, int minimumAuthVersion);

/// The minions that a master shuts out once its minimum_auth_version is its default again. If it could not be asked for
/// `answers`, every accepted minion whose version is not known may be one.
QStringList stragglersBelow(const HostRecord &master, const Fleet &fleet, const std::optional<Answers> &answers);

} // namespace saltlift
