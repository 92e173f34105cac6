#pragma once

#include "models/base/enum_ids.h"

namespace saltlift {

enum class Outcome { Upgraded, Current, Repaired, RolledBack, Downloaded, Rehearsed, Failed, Skipped, Unknown };
template <>
inline constexpr std::array enumIds<Outcome>{"upgraded",  "current", "repaired", "rolled-back", "downloaded",
                                             "rehearsed", "failed",  "skipped",  "unknown"};

constexpr bool isSuccess(Outcome outcome)
{
    return outcome < Outcome::Failed;
}

/// `unknown` counts as a failure for every limit.
constexpr bool isFailure(Outcome outcome)
{
    return outcome == Outcome::Failed || outcome == Outcome::Unknown;
}

} // namespace saltlift
