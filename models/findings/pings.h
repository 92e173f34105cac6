#pragma once

#include "models/fleet/fleet.h"

namespace saltlift {

// These functions choose which minions to ping through which master, and interpret the answers.

/// Returns 0 unless the daemon is up.
qint64 activePid(const ScanResult &scanResult, Role role = Role::Minion);

/// Copies the earlier ping results, which stay valid until the next ping or until the process is replaced.
ScanResult withEarlierAnswers(ScanResult scanResult, const ScanResult &before);

/// The minion ids of these hosts, by the masters that can be asked for them.
QHash<QString, QStringList> idsToPing(const QStringList &names, const Fleet &fleet);

/// `answers` has an entry for each master that could be asked.
std::pair<PingResult, Version> pingResultOf(const HostRecord &record, const Fleet &fleet,
                                            const QHash<QString, AnsweredVersions> &answers);

/// Whether a host that did not answer the last ping may still answer a later one.
bool mayStillAnswer(const HostRecord &record, const Fleet &fleet);

} // namespace saltlift
