#include "app/cli/commands/commands.h"

#include "app/cli/options.h"
#include "app/cli/session.h"
#include "app/report/json/json_documents.h"
#include "models/base/tr.h"

namespace saltlift::cli {

namespace {

// People count the waves of minions from 1; the plan counts the masters' too. A name means its last wave, which is not
// that of its canaries.
int waveIndex(const Plan &plan, const QString &word)
{
    int number = word.toInt();
    int named = -1;
    for (int index = 0; index < plan.waves.size(); ++index) {
        if (plan.waves.at(index).takesMinions() && --number == 0)
            return index;
        named = !word.isEmpty() && plan.waves.at(index).name == word ? index : named;
    }
    return named;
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
                                                 {"rejoin", EventKind::Rejoined},
                                                 {"limits", EventKind::LimitsChanged},
                                                 {"stragglers", EventKind::StragglersDecided}};
    const Arguments &arguments = session.arguments();
    const QStringList &operands = arguments.operands;
    if (arguments.has("target"))
        return session.fail(usageError(Tr::tr("%1 takes no --target.").arg(arguments.command->name)));
    const auto run = session.engine().runUnderWay(operands.value(arguments.command->operands.count(' ')));
    if (!run)
        return session.fail(run.error());

    Event request{.kind = kinds.value(arguments.command->name)};
    if (arguments.command->operands.startsWith("HOST"))
        request.host = operands.first();
    if (request.kind == EventKind::Moved)
        request.wave = waveIndex(run->plan, operands.at(1));
    if (request.kind == EventKind::LimitsChanged) {
        const auto limits = limitsRequest(arguments, RunState(*run));
        if (!limits || !*limits)
            return session.fail(limits ? usageError(Tr::tr("Give --end, --at-once or --max-failures."))
                                       : limits.error());
        request = **limits;
    }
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
