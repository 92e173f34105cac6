#pragma once

#include "models/fleet/census.h"
#include "models/host/triage.h"

#include <QJsonObject>

namespace saltlift {

// The JSON about a fleet as a whole.

QJsonObject targetDocument(const QString &target);
QJsonObject overviewDocument(const QString &target, const Census &census, const QList<Milestone> &milestones);
QJsonObject triageDocument(const QList<CauseGroup> &groups);

} // namespace saltlift
