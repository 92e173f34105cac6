#include "app/rollout/requests.h"

#include "models/tr.h"

#include <QSysInfo>

#include <pwd.h>
#include <unistd.h>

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

QString operatorName()
{
    const passwd *account = getpwuid(getuid());
    const QString user = getuid() == 0 && qEnvironmentVariableIsSet("SUDO_USER") ? qEnvironmentVariable("SUDO_USER")
                         : account ? QString::fromLocal8Bit(account->pw_name)
                                   : QString::number(getuid());
    return user + '@' + QSysInfo::machineHostName();
}

Result<Event> completeRequest(const RunState &state, Event request)
{
    request.who = operatorName();
    request.time = QDateTime::currentDateTimeUtc();
    if (request.kind == EventKind::Approved && request.wave < 0)
        request.wave = state.currentWave();
    if (const QString objection = objectionTo(request, state); !objection.isEmpty())
        return Error{"not-now", objection};
    return request;
}

Result<Run> findRun(Store &store, const QString &id, const std::function<bool(const RunSummary &)> &fits,
                    const QString &lack)
{
    if (!id.isEmpty())
        return store.run(id);
    const auto runs = store.runs();
    if (!runs)
        return runs.error();
    const auto found = std::ranges::find_if(*runs, fits);
    if (found == runs->end())
        return Error{"no-such-run", lack};
    return store.run(found->id);
}

} // namespace saltlift
