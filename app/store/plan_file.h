#pragma once

#include "models/plan.h"

namespace saltlift {

Result<Plan> readPlanFile(const QString &path);

} // namespace saltlift
