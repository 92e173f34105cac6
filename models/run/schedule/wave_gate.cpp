#include "models/run/schedule/wave_gate.h"

#include <QSet>

#include <algorithm>

namespace saltlift {

namespace {

constexpr int mostWatchedPerWave = 20;

// A minion that a roll back has left waiting for its master cannot answer yet, and neither could another in its place.
bool hasPassed(const HostRun &host)
{
    return host.result && (host.result->isProven() || host.result->awaitsMaster);
}

bool isCanaryWave(const Wave &wave)
{
    return wave.canary && !wave.onlyProves;
}

// The kinds of host that the wave was to try, and of which none has passed.
QSet<QString> untriedKinds(const RunState &state, int wave)
{
    const Plan &plan = state.plan();
    QSet<QString> kinds;
    for (const QString &name : plan.waves.at(wave).hosts) {
        if (const int host = state.indexOf(name); !hasPassed(state.hosts().at(host)))
            kinds << plan.hosts.at(host).canaryFor;
    }
    for (int host = 0; host < plan.hosts.size() && !kinds.isEmpty(); ++host) {
        if (hasPassed(state.hosts().at(host)))
            kinds.remove(plan.hosts.at(host).canaryFor);
    }
    return kinds;
}

bool anyCanaryPassed(const RunState &state, int beforeWave)
{
    for (int wave = 0; wave < beforeWave; ++wave) {
        const WaveRun &run = state.waves().at(wave);
        if (state.plan().waves.at(wave).takesMinions() && run.proven + run.awaitingMaster > 0)
            return true;
    }
    return false;
}

// A host that the operator has put in a later wave, by hand or by the wave's name, is never made a canary.
QList<int> replacementCanaries(const RunState &state, const QString &waveName, const std::function<bool(int)> &mayStart)
{
    const Plan &plan = state.plan();
    QList<int> hosts;
    for (int wave = state.currentWave(); wave < plan.waves.size(); ++wave) {
        for (const int host : state.waves().at(wave).waiting) {
            const PlannedHost &planned = plan.hosts.at(host);
            if (plan.waves.at(wave).name == waveName && !planned.canaryFor.isEmpty() &&
                !state.hosts().at(host).movedByHand && !plan.options.moves.contains(planned.host.name) &&
                mayStart(host))
                hosts << host;
        }
    }
    return hosts;
}

} // namespace

QDateTime soakEnd(const RunState &state, int wave)
{
    const Seconds soak = state.plan().soakBefore(wave);
    for (int earlier = wave - 1; earlier >= 0 && soak > Seconds(0); --earlier) {
        const WaveRun &run = state.waves().at(earlier);
        if (!state.plan().waves.at(earlier).onlyProves && run.succeeded > 0)
            return run.closed.addSecs(soak.count());
    }
    return {};
}

QList<int> hostsBefore(const RunState &state, int wave)
{
    QList<int> hosts;
    for (int index = 0; index < state.hosts().size() && state.plan().traits().isRollout; ++index) {
        const HostRun &host = state.hosts().at(index);
        if (host.wave >= 0 && host.wave < wave && host.succeeded())
            hosts << index;
    }
    return hosts;
}

QList<int> hostsToWatch(const RunState &state)
{
    const int wave = state.currentWave();
    if (wave == state.waves().size() || !state.waves().at(wave).opened.isValid())
        return hostsBefore(state, wave);
    QList<int> hosts;
    QHash<int, int> taken;
    for (const int host : hostsBefore(state, wave + 1)) {
        const int own = state.hosts().at(host).wave;
        const Wave &planned = state.plan().waves.at(own);
        if ((own == wave || planned.stage != Stage::Minions || planned.canary) && ++taken[own] <= mostWatchedPerWave)
            hosts << host;
    }
    return hosts;
}

bool servesAsCanary(const RunState &state, int wave)
{
    const QList<Wave> &waves = state.plan().waves;
    return waves.at(wave).canary ||
           (waves.at(wave).takesMinions() && std::any_of(waves.begin(), waves.begin() + wave, isCanaryWave) &&
            !anyCanaryPassed(state, wave));
}

Events replaceCanaries(const RunState &state, const std::function<bool(int host)> &mayStart)
{
    const Plan &plan = state.plan();
    const int current = state.currentWave();
    const bool anyPassed = anyCanaryPassed(state, current);
    Events events;
    for (int wave = 0; wave < current && events.isEmpty(); ++wave) {
        // If the operator sets the waves' sizes, not every kind of host needs a canary.
        if (!isCanaryWave(plan.waves.at(wave)) || (anyPassed && !plan.options.waves.isEmpty()))
            continue;
        QSet<QString> kinds = untriedKinds(state, wave);
        const QList<int> hosts = kinds.isEmpty() && anyPassed
                                     ? QList<int>()
                                     : replacementCanaries(state, plan.waves.at(wave).name, mayStart);
        const auto take = [&](int host) {
            events << events::CanaryReplaced{.host = plan.hosts.at(host).host.name, .wave = wave};
        };
        for (const int host : hosts) {
            if (kinds.remove(plan.hosts.at(host).canaryFor))
                take(host);
        }
        if (events.isEmpty() && !anyPassed && !hosts.isEmpty())
            take(hosts.first());
    }
    return events;
}

} // namespace saltlift
