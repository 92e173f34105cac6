#include "app/cli/commands/commands.h"

#include "app/cli/options.h"
#include "app/cli/session.h"
#include "app/report/json/json_documents.h"
#include "models/base/tr.h"

namespace saltlift::cli {

namespace {

// Operators number only the waves of minions, from 1, but the plan's index includes the masters' waves. A name means
// the last wave with that name, because the earlier one holds its canaries.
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

Result<Event> requestIn(const Arguments &arguments, const Run &run)
{
    const QString &command = arguments.command->name;
    const QString operand = arguments.operands.value(0);
    if (command == u"limits") {
        const auto limits = limitsRequest(arguments, RunState(run));
        if (limits && *limits)
            return **limits;
        return limits ? usageError(Tr::tr("Give --end, --at-once or --max-failures.")) : limits.error();
    }
    const Stragglers decision = fromId<Stragglers>(operand).value_or(Stragglers::Ask);
    if (command == u"stragglers" && decision == Stragglers::Ask)
        return usageError(Tr::tr("Say \"restore\" or \"keep\"."));
    const QHash<QString, Event> requests{
        {"approve", events::Approved{}},
        {"pause", events::Paused{}},
        {"continue", events::Unpaused{}},
        {"stop", events::StopRequested{}},
        {"skip", events::LeftOut{operand}},
        {"move", events::Moved{operand, waveIndex(run.plan, arguments.operands.value(1))}},
        {"rejoin", events::Rejoined{operand}},
        {"stragglers", events::StragglersDecided{decision}}};
    return requests.value(command);
}

} // namespace

Exit steer(Session &session)
{
    const Arguments &arguments = session.arguments();
    const QStringList &operands = arguments.operands;
    if (arguments.has("target"))
        return session.fail(usageError(Tr::tr("%1 takes no --target.").arg(arguments.command->name)));
    const auto run = session.engine().runUnderWay(operands.value(arguments.command->operands.count(' ')));
    if (!run)
        return session.fail(run.error());

    const Result<Event> request = requestIn(arguments, *run);
    if (!request)
        return session.fail(request.error());
    if (const auto error = session.engine().request(run->id, *request))
        return session.fail(*error);
    session.show([&] { return runDocument(RunState(*run), {}); },
                 [&] { return Tr::tr("Recorded for run %1.").arg(run->id); });
    return Exit::Success;
}

} // namespace saltlift::cli
