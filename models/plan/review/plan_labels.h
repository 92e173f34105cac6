#pragma once

#include "models/plan/plan.h"

namespace saltlift {

QString label(Stage stage);
QString label(RunKind kind);
QString label(Verdict verdict);
QString label(Intent intent);

/// Such as "Master salt1", "Canaries" or "Wave 2"; minions' waves count from 1.
QString waveLabel(const Plan &plan, int wave);

} // namespace saltlift
