#pragma once

#include "models/run/event.h"

namespace saltlift {

/// How a state is marked, the most urgent first. Each tone has its own shape as well as a colour.
enum class Tone { Error, Unknown, Warning, Busy, Waiting, Skipped, Upgradable, Note, Good, None };

/// The roles that every item model of the window answers, beside Qt's own.
enum ViewRole {
    ToneRole = Qt::UserRole + 1, ///< A Tone as an int, for the cell that carries the icon.
    KeyRole,                     ///< What the row stands for, such as a host's name.
    HeadingRole,
};

constexpr Tone markOf(Severity severity)
{
    return severity == Severity::Error ? Tone::Error : severity == Severity::Warning ? Tone::Warning : Tone::Note;
}

constexpr Tone markOf(Verdict verdict)
{
    return verdict == Verdict::Block ? Tone::Error : verdict == Verdict::Warn ? Tone::Warning : Tone::Good;
}

constexpr Tone markOf(ProofState state)
{
    return state == ProofState::Passed ? Tone::Good : state == ProofState::Failed ? Tone::Error : Tone::Unknown;
}

constexpr Tone markOf(Outcome outcome)
{
    switch (outcome) {
    case Outcome::Failed: return Tone::Error;
    case Outcome::Unknown: return Tone::Unknown;
    case Outcome::Skipped: return Tone::Skipped;
    default: return Tone::Good;
    }
}

inline Tone markOf(const HostResult &result)
{
    return result.isSafe() || (isSuccess(result.outcome) && !result.warnings.isEmpty()) ? Tone::Warning
                                                                                        : markOf(result.outcome);
}

} // namespace saltlift
