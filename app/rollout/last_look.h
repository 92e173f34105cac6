#pragma once

#include "app/rollout/run_context.h"

namespace saltlift {

/// Checks a host again just before its job: preflight, the promise of order, and that it is still as the plan saw it.
class LastLook : public HostTask
{
public:
    struct Go {
    };
    struct NothingToDo {
    }; ///< It only needs proving.
    struct Skip {
        QString reason;
    };
    using Decision = std::variant<Go, NothingToDo, Skip>;

    LastLook(RunContext &run, int index, QObject *parent, std::function<void(Decision)> done);
    void begin();

private:
    void lookAround();
    Decision decideRepair() const;
    std::optional<Decision> drift() const;
    void runTrials();
    void askMinions();
    Check orderCheck() const;
    void judgeTrials();
    void recordOverride(const Check &check);
    void takeBaseline();

    std::function<void(Decision)> m_done;
    Trials m_trials;
};

} // namespace saltlift
