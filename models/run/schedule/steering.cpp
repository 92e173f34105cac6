#include "models/run/schedule/steering.h"

#include "models/base/tr.h"
#include "models/run/schedule/scheduler.h"

namespace saltlift {

namespace {

QString reasonToRefuse(const Event &request, const RunState &state)
{
    if (state.isFinished() && (!request.is<events::LimitsChanged>() || !state.canResume()))
        return Tr::tr("Run %1 has finished.").arg(state.id());
    if (request.is<events::Rejoined>() && request.wave() < 0)
        return Tr::tr("%1 cannot rejoin run %2. Only a minion that failed or was skipped can, while a wave is still to "
                      "come or in progress. Retry it after the run.")
            .arg(request.host(), state.id());
    if (request.is<events::Approved>() &&
        (request.wave() != state.currentWave() || state.status() != RunStatus::AwaitingApproval))
        return Tr::tr("Run %1 is not waiting for an approval.").arg(state.id());
    if (request.is<events::StragglersDecided>() && state.status() != RunStatus::AwaitingDecision)
        return Tr::tr("Run %1 is not waiting for that decision.").arg(state.id());
    if (!request.is<events::Moved, events::LeftOut>())
        return {};
    const int index = state.indexOf(request.host());
    if (index < 0 || state.hosts().at(index).phase != Phase::Waiting)
        return Tr::tr("%1 is not waiting for its turn in run %2.").arg(request.host(), state.id());
    if (request.is<events::Moved>() && !state.canMove(index, request.wave()))
        return Tr::tr("Only a minion can be moved, and only to a wave of minions that is not over.");
    return {};
}

} // namespace

Result<Event> completeRequest(const RunState &state, Event request, const QString &who)
{
    request.visit([&](auto &what) {
        if constexpr (requires { what.who; })
            what.who = who;
    });
    if (auto *approved = request.as<events::Approved>(); approved && approved->wave < 0)
        approved->wave = state.currentWave();
    if (auto *rejoined = request.as<events::Rejoined>(); rejoined && state.indexOf(rejoined->host) >= 0) {
        const int index = state.indexOf(rejoined->host);
        rejoined->wave = waveToRejoin(state, index);
        rejoined->reason = state.hosts().at(index).result.value_or(HostResult()).reason.firstLine();
    }
    const auto *changed = request.as<events::LimitsChanged>();
    if (const auto error = changed ? validate(changed->limits.appliedTo(state.plan().options)) : std::nullopt)
        return *error;
    if (const QString reason = reasonToRefuse(request, state); !reason.isEmpty())
        return Error{ErrorId::NotNow, reason};
    return request;
}

// A host that has failed once is a poor canary, so it never rejoins a wave of canaries.
int waveToRejoin(const RunState &state, int index)
{
    const HostRun &host = state.hosts().at(index);
    if (isInUseBy(state, state.plan().hosts.at(index).host.name) || !host.result || host.leftOut || host.wave < 0 ||
        state.isFinished() || !state.plan().traits().isRollout || !reasonToStop(state).isEmpty())
        return -1;
    for (int wave = std::max(host.wave, state.currentWave()); wave < state.waves().size(); ++wave) {
        if (state.canMove(index, wave) && !state.plan().waves.at(wave).canary)
            return wave;
    }
    return -1;
}

bool isInUseBy(const RunState &state, const QString &host)
{
    const int index = state.indexOf(host);
    if (index < 0 || state.isFinished() || state.hosts().at(index).wave < 0)
        return false;
    const auto &result = state.hosts().at(index).result;
    return !result || result->awaitsMaster || (isSuccess(result->outcome) && state.plan().traits().isRollout);
}

} // namespace saltlift
