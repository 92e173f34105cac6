#pragma once

#include "models/plan/plan.h"

namespace saltlift {

QString label(Stage stage);
QString label(RunKind kind);
QString label(Verdict verdict);
Message nameOf(Intent intent);
inline QString label(Intent intent)
{
    return nameOf(intent).text();
}

/// Such as "Master salt1", "Canaries" or "Wave 2"; minions' waves count from 1.
Message nameOfWave(const Plan &plan, int wave);
inline QString waveLabel(const Plan &plan, int wave)
{
    return nameOfWave(plan, wave).text();
}

} // namespace saltlift
