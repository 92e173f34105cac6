#include "models/run/event.h"

#include <algorithm>

namespace saltlift {

PlanOptions Limits::appliedTo(PlanOptions options) const
{
    options.end = end;
    options.atOnce = atOnce;
    options.failureBudget = failureBudget;
    return options;
}

} // namespace saltlift
