#include "models/run/schedule/run_end.h"

#include "models/run/schedule/failure_in_run.h"

namespace saltlift {

LoweredMasters loweredMasters(const RunState &state)
{
    LoweredMasters lowered;
    for (int index = 0; index < state.hosts().size(); ++index) {
        const HostRun &host = state.hosts().at(index);
        const PlannedHost &planned = state.plan().hosts.at(index);
        if (host.jobId.isEmpty() || !does<steps::LowerAuthVersion>(planned))
            continue;
        lowered.names << planned.host.name;
        const QDateTime lapse = host.started.addSecs(state.plan().options.lowerAuthFor.count());
        lowered.firstLapse = lowered.firstLapse.isValid() ? std::min(lowered.firstLapse, lapse) : lapse;
    }
    return lowered;
}

QList<int> mastersDoneWithBaseline(const RunState &state)
{
    QList<int> masters;
    for (int index = 0; index < state.hosts().size(); ++index) {
        const HostRun &host = state.hosts().at(index);
        if (!host.baseline || host.baseline->onMaster.isEmpty())
            continue;
        const auto failure = failureIn(state, index);
        const bool inherited =
            host.result && host.result->outcome == Outcome::Skipped && state.plan().hosts.at(index).baseline;
        if (!(failure && failure->planned.baseline) && !inherited)
            masters << index;
    }
    return masters;
}

} // namespace saltlift
