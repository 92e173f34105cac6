#pragma once

#include "models/plan/plan.h"

namespace saltlift {

Result<Plan> readPlanFile(const QString &path);

} // namespace saltlift
