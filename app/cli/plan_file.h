#pragma once

#include "models/plan.h"

namespace saltlift::cli {

Result<Plan> readPlanFile(const QString &path);

} // namespace saltlift::cli
