#include "models/run/schedule/failure_in_run.h"

#include "models/run/schedule/wave_gate.h"

namespace saltlift {

std::optional<OpenFailure> failureIn(const RunState &run, int index)
{
    const HostRun &host = run.hosts().at(index);
    if (host.wave < 0 || (host.result ? !isFailure(host.result->outcome) : !host.gotAJob()))
        return std::nullopt;
    OpenFailure failure{run.id(), run.plan().hosts.at(index)};
    // A master that failed only later had matched its baseline.
    failure.planned.baseline = host.failedLater.isValid() ? std::nullopt : host.baseline;
    failure.keptStopped = host.result ? host.result->keptStopped : failure.planned.keptStopped;
    if (host.result)
        failure.proofs = host.result->proofs;

    const Wave &wave = run.plan().waves.at(host.wave);
    bool releaseWorks = wave.onlyProves;
    for (int other = 0; other < run.waves().size(); ++other)
        releaseWorks |= run.plan().waves.at(other).stage == Stage::Minions && run.waves().at(other).proven > 0;
    failure.blocks = !(host.result && host.result->awaitsMaster) &&
                     (wave.stage != Stage::Minions || servesAsCanary(run, host.wave) || !releaseWorks);
    return failure;
}

} // namespace saltlift
