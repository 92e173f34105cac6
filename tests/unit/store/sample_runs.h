#pragma once

#include "models/run/event.h"

namespace saltlift::samples {

/// So many seconds into the samples' maintenance window.
QDateTime at(qint64 seconds);

/// An upgrade of `master`, then the canary `web1`, then `web2`... in one wave. `db1` is current and `old1` held back.
Plan upgradePlan(int minions);

/// With the proofs and the version that go with the outcome.
Event settled(const QString &host, Outcome outcome, qint64 seconds);

/// Every host that changes succeeds, but for those that are given another outcome. The last wave waits for approval.
Run finishedRun(const QString &id, const Plan &plan, const QMap<QString, Outcome> &outcomes = {}, qint64 start = 0);

} // namespace saltlift::samples
