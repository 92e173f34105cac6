#pragma once

#include "models/plan/plan.h"

namespace saltlift {

constexpr int planFormat = 2;
constexpr qsizetype largestPlanFile = qsizetype{512} << 20;

/// The first invalid value or contradiction in the plan, if there is one.
std::optional<QString> inconsistency(const Plan &plan);

/// A plan as its file holds it. It never holds a password.
QByteArray planToJson(const Plan &plan);
/// The same JSON with one line for each host. It has half the size, and can be read one host at a time.
QByteArray planToLines(const Plan &plan);
/// Also checks for inconsistency(). `source` names the file in errors, whose id is "bad-plan".
Result<Plan> planFromJson(const QByteArray &content, const QString &source);
/// The SHA-256 of the file that the plan was read from, or else of the one that planToJson() gives.
QString digest(const Plan &plan);

} // namespace saltlift
