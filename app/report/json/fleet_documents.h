#pragma once

#include "models/fleet/saved/fleet_counts.h"
#include "models/repair/triage.h"

#include <QJsonObject>

namespace saltlift {

// The JSON about a fleet as a whole.

QJsonObject targetDocument(const QString &target);
QJsonObject overviewDocument(const QString &target, const FleetCounts &counts, const QList<Milestone> &milestones);
QJsonObject triageDocument(const QList<CauseGroup> &groups);

} // namespace saltlift
