#include "models/run/steering.h"

#include "models/base/tr.h"

namespace saltlift {

namespace {

QString objectionTo(const Event &request, const RunState &state)
{
    if (state.isFinished())
        return Tr::tr("Run %1 has finished.").arg(state.id());
    if (request.kind == EventKind::Approved &&
        (request.wave != state.currentWave() || state.status() != RunStatus::AwaitingApproval))
        return Tr::tr("Run %1 is not waiting for an approval.").arg(state.id());
    if (request.kind == EventKind::StragglersDecided && state.status() != RunStatus::AwaitingDecision)
        return Tr::tr("Run %1 is not waiting for that decision.").arg(state.id());
    if (request.kind != EventKind::Moved && request.kind != EventKind::LeftOut)
        return {};
    const int index = state.indexOf(request.host);
    if (index < 0 || state.hosts().at(index).phase != Phase::Waiting)
        return Tr::tr("%1 is not waiting for its turn in run %2.").arg(request.host, state.id());
    if (request.kind == EventKind::Moved && !state.canMove(index, request.wave))
        return Tr::tr("Only a minion can be moved, and only to a wave of minions that is not over.");
    return {};
}

} // namespace

Result<Event> completeRequest(const RunState &state, Event request)
{
    if (request.kind == EventKind::Approved && request.wave < 0)
        request.wave = state.currentWave();
    if (const QString objection = objectionTo(request, state); !objection.isEmpty())
        return Error{"not-now", objection};
    return request;
}

} // namespace saltlift
