#include "app/cli/console/console_operator.h"

#include "app/cli/console/terminal.h"
#include "app/cli/console/texts.h"
#include "app/cli/options.h"
#include "models/base/tr.h"
#include "models/plan/review/unused_options.h"
#include "models/plan/steps/rehearsal_plan.h"

#include <QTimer>

namespace saltlift::cli {

// The questions block, and reviewKeys() runs an event loop, so neither may happen inside the engine's task.
void ConsoleOperator::review(const Proposal &proposal, std::function<void(Answer)> answer)
{
    QTimer::singleShot(0, &m_console, [this, proposal, answer] { answer(decide(proposal)); });
}

Answer ConsoleOperator::decide(const Proposal &proposal)
{
    constexpr int maxRehearsals = 3;
    const Arguments &arguments = m_session.arguments();
    if (proposal.refusal)
        return answers::Leave{*proposal.refusal};
    if (!proposal.plan)
        return proposal.plan.error().id == ErrorId::WindowEnded ? askForNewEnd(proposal.plan.error())
                                                                : answers::Leave{proposal.plan.error()};
    if (m_session.reviewKeys())
        return answers::Revise{m_request};

    // The first rehearsal also repeats what failed before, because the operator may have fixed it. Later rehearsals are
    // for hosts that have become reachable since.
    const Plan &plan = *proposal.plan;
    const bool needsRehearsal = (m_rehearsals == 0 ? hostsToRehearse(plan) : hostsNotRehearsed(plan)) > 0;
    // Without --yes or a terminal the upgrade will be refused, so a rehearsal would be wasted.
    if (!needsRehearsal || !(arguments.has("yes") || hasTerminal()) || m_rehearsals++ == maxRehearsals)
        return askToStart(plan);
    say(Tr::tr("Rehearsing on %n host(s) first. This installs nothing.", nullptr,
               static_cast<int>(hostsToRehearse(plan))));
    m_console.expectRehearsalFirst();
    return answers::Proceed{.takeOver = arguments.has("take-over"), .rehearseAgain = true};
}

Answer ConsoleOperator::askForNewEnd(const Error &error)
{
    const auto typed =
        hasTerminal() ? askLine(error.message + ' ' + Tr::tr("New end (+2h, 23:30 or none):")) : std::nullopt;
    const QString end = typed.value_or(QString()).trimmed();
    if (end.isEmpty())
        return answers::Leave{error};
    const auto withNewEnd = planOptionsIn({.options = {{"end", {end}}}}, m_request.options);
    if (!withNewEnd)
        return answers::Leave{withNewEnd.error()};
    m_request.options = *withNewEnd;
    return answers::Revise{m_request};
}

Answer ConsoleOperator::askToStart(const Plan &plan)
{
    const bool isRehearsal = plan.kind == RunKind::Rehearsal;
    if ((!plan.waves.isEmpty() && !isRehearsal) || !plan.changes.isEmpty())
        say(planText(plan));
    else if (const QStringList unused = unusedOptions(plan); !unused.isEmpty())
        say(unused.join('\n'));
    const qsizetype changing = isRehearsal ? 0 : plan.jobs();
    if (const auto refusal =
            changing > 0 ? m_session.consent(Tr::tr("Hosts to change: %1. Go ahead?").arg(changing)) : std::nullopt)
        return answers::Leave{*refusal};
    if (const auto error = checkIsRehearsed(plan))
        return answers::Leave{*error};
    return answers::Proceed{.takeOver = m_session.arguments().has("take-over")};
}

} // namespace saltlift::cli
