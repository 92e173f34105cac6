#pragma once

#include "models/plan/plan.h"

namespace saltlift {

constexpr int planFormat = 2;
constexpr qsizetype largestPlanFile = qsizetype{512} << 20;

/// What keeps the plan from holding together, if anything.
std::optional<QString> inconsistency(const Plan &plan);

/// A plan as its file holds it. It never holds a password.
QByteArray planToJson(const Plan &plan);
/// The same JSON with a line for each host: half the size, and read without a tree of the whole.
QByteArray planToLines(const Plan &plan);
/// Also checks that the plan holds together. `source` names the file in errors, whose id is "bad-plan".
Result<Plan> planFromJson(const QByteArray &content, const QString &source);
/// The SHA-256 of the file that the plan was read from, or else of the one that planToJson() gives.
QString digest(const Plan &plan);

} // namespace saltlift
