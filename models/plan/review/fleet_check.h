#pragma once

#include "models/fleet/fleet.h"
#include "models/options/plan_options.h"

namespace saltlift {

enum class Objection { UpdatePending, Skew, Fault };
template <>
inline constexpr std::array enumIds<Objection>{"update-pending", "skew", "fault"};

/// What keeps a host from passing `saltlift-cli check`. An update is pending if a plan with these options would
/// move the host, so a new major version counts only when the options name it.
QList<Objection> fleetCheckFailures(const HostRecord &record, const Fleet &fleet, const PlanOptions &options);

} // namespace saltlift
