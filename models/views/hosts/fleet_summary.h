#pragma once

#include "models/rehearsal/state_causes.h"
#include "models/views/hosts/host_table_model.h"
#include "models/views/text_table_model.h"

namespace saltlift {

struct ReleaseShare {
    QString release; ///< Empty for the hosts whose version is not known.
    int hosts = 0;
    bool broken = false; ///< These have no release.

    bool operator==(const ReleaseShare &) const = default;
};

/// The counts around the host table, from one pass over it.
struct FleetSummary {
    int hosts = 0;
    int scanning = 0;
    int repairable = 0;
    int staleLists = 0;         ///< Hosts whose package lists are more than a day old.
    QDateTime oldestScan;       ///< Invalid if no host was ever scanned.
    QDateTime oldestLists;      ///< By this machine's clock; invalid if no host ever refreshed them.
    QList<ReleaseShare> spread; ///< Counts each machine once. The newest release is first.
    FleetCounts census;
    QList<CauseGroup> causes;
    RehearsalTally rehearsal; ///< Of the runs in view.
    QStringList failed;       ///< See hasFailed().
    int broken = 0;           ///< Hosts that succeeded in the runs in view and have an error now.
    TextRows filters;         ///< Keyed by HostFilter::key().
};

/// The key of the overview among the filters.
inline const QString overviewKey = QStringLiteral("overview");

FleetSummary summarize(const HostTableModel &model, const QDateTime &now);

/// Describes the age of the oldest scan and of the oldest package lists.
QString freshnessOf(const FleetSummary &summary, const QDateTime &now);

/// What the hosts can be moved to, newest first: releases, and for each family its own versions.
struct TargetChoices {
    QStringList releases;
    QMap<Family, QStringList> families;
};

TargetChoices targetChoices(const QList<const HostRow *> &rows);

} // namespace saltlift
