#pragma once

#include "models/fleet/fleet.h"
#include "models/fleet/master_replies.h"

namespace saltlift {

// Whom to ping through which master, and what the answers say of each host.

/// 0 unless the daemon is up.
qint64 activePid(const ScanResult &scanResult, Role role = Role::Minion);

/// What a ping has shown of a process holds until the next ping, or until another process takes its place.
ScanResult withEarlierAnswers(ScanResult scanResult, const ScanResult &before);

/// The minion ids of these hosts, by the masters that can be asked for them.
QHash<QString, QStringList> idsToPing(const QStringList &names, const Fleet &fleet);

/// `answers` are by master, and lack the masters that could not tell.
std::pair<PingResult, Version> pingResultOf(const HostRecord &record, const Fleet &fleet,
                                            const QHash<QString, Answers> &answers);

/// Whether a host that has just been pinged has not answered, and may yet.
bool mayStillAnswer(const HostRecord &record, const Fleet &fleet);

} // namespace saltlift
