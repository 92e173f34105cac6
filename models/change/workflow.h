#pragma once

#include "models/plan/plan.h"
#include "models/targeting/target.h"

#include <variant>

namespace saltlift {

// A change is planned, shown to its operator, and run. These values pass between the engine and the operator.

struct RetryOf {
    QString run;
};

struct RollbackOf {
    QStringList runs; ///< The oldest first.
};

/// What the operator wants planned.
struct ChangeRequest {
    RunKind kind = RunKind::Upgrade;
    QStringList hosts; ///< Except for a repair, no names mean all hosts.
    PlanOptions options;
    std::optional<Target> matching; ///< Narrows the hosts.
    QList<Choice> choices;          ///< For a repair.
    /// The saved plan or the runs that the request is based on. With a saved plan, `options` can replace only the
    /// override.
    std::variant<std::monostate, Plan, RetryOf, RollbackOf> basis;
};

/// What the operator is asked to decide on.
struct Proposal {
    Result<Plan> plan;
    std::optional<Error> refusal; ///< Why the plan did not start when the operator agreed to it.
    bool needsHosts = false;      ///< There is no plan, because the hosts must first be asked again.
};

namespace answers {

/// Starts the plan, or its rehearsal if hostsNotRehearsed() has any.
struct Proceed {
    bool takeOver = false;      ///< Takes the leases of another run.
    bool rehearseAgain = false; ///< Starts the rehearsal in any case, since the operator may have fixed what it found.
};

struct Revise {
    ChangeRequest request;
    bool mayAskHosts = true;
};

struct Leave {
    Error why;
};

} // namespace answers

using Answer = std::variant<answers::Leave, answers::Proceed, answers::Revise>;

/// Whoever decides on a change: the window, the command line or the simulator. It is called in the engine's thread.
class Operator
{
public:
    virtual ~Operator() = default;
    /// The workflow waits until `answer` is called, now or later.
    virtual void review(const Proposal &proposal, std::function<void(Answer)> answer) = 0;
};

} // namespace saltlift
