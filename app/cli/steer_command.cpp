#include "app/cli/commands.h"

#include "app/cli/session.h"
#include "app/report/json_documents.h"
#include "models/base/tr.h"

namespace saltlift::cli {

namespace {

// People count the waves of minions from 1; the plan counts the masters' too.
int waveIndex(const Plan &plan, int number)
{
    for (int index = 0; index < plan.waves.size(); ++index) {
        if (plan.waves.at(index).takesMinions() && --number == 0)
            return index;
    }
    return -1;
}

} // namespace

Exit steer(Session &session)
{
    static const QHash<QString, EventKind> kinds{{"approve", EventKind::Approved},
                                                 {"pause", EventKind::Paused},
                                                 {"continue", EventKind::Unpaused},
                                                 {"stop", EventKind::StopRequested},
                                                 {"skip", EventKind::LeftOut},
                                                 {"move", EventKind::Moved},
                                                 {"stragglers", EventKind::StragglersDecided}};
    const Arguments &arguments = session.arguments();
    const QStringList &operands = arguments.operands;
    if (arguments.has("target"))
        return session.fail(usageError(Tr::tr("%1 takes no --target.").arg(arguments.command->name)));
    const auto run = session.engine().runUnderWay(operands.value(arguments.command->operands.count(' ')));
    if (!run)
        return session.fail(run.error());

    Event request{.kind = kinds.value(arguments.command->name)};
    if (request.kind == EventKind::LeftOut || request.kind == EventKind::Moved)
        request.host = operands.first();
    if (request.kind == EventKind::Moved)
        request.wave = waveIndex(run->plan, operands.at(1).toInt());
    if (request.kind == EventKind::StragglersDecided) {
        request.text = operands.first();
        if (fromId<Stragglers>(request.text).value_or(Stragglers::Ask) == Stragglers::Ask)
            return session.fail(usageError(Tr::tr("Say \"restore\" or \"keep\".")));
    }
    if (const auto error = session.engine().request(run->id, request))
        return session.fail(*error);
    session.show([&] { return runDocument(RunState(*run), {}); },
                 [&] { return Tr::tr("Recorded for run %1.").arg(run->id); });
    return Exit::Well;
}

} // namespace saltlift::cli
