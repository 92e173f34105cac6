#include "app/report/webhook/notice.h"

#include "app/report/content/report_parts.h"
#include "models/base/text.h"
#include "models/base/tr.h"
#include "models/run/evidence/state_proof.h"
#include "models/run/labels.h"

namespace saltlift {

namespace {

Notice newNotice(const RunState &run, const Event &event, Notice::Kind kind, const QString &state, const QString &cause)
{
    constexpr qsizetype maxCauseLength = 600;
    Notice::Counts counts{.hosts = static_cast<int>(run.hosts().size()),
                          .failed = run.failures(),
                          .skipped = run.count(Outcome::Skipped)};
    QStringList failed;
    for (int index = 0; index < run.hosts().size(); ++index) {
        const auto &result = run.hosts().at(index).result;
        if (result && isSuccess(result->outcome))
            ++counts.succeeded;
        else if (result && isFailure(result->outcome) && !result->isSafe())
            failed << run.plan().hosts.at(index).host.name;
    }
    const QString &ticket = run.plan().options.ticket;
    const QStringList lines{cause.left(maxCauseLength),
                            Tr::tr("Succeeded: %1 of %2. Failed or unknown: %3. Skipped: %4.")
                                .arg(counts.succeeded)
                                .arg(counts.hosts)
                                .arg(counts.failed)
                                .arg(counts.skipped),
                            failed.isEmpty() ? QString() : Tr::tr("Check these: %1").arg(someOf(failed)),
                            ticket.isEmpty() ? Tr::tr("Run %1").arg(run.id())
                                             : Tr::tr("Run %1, ticket %2").arg(run.id(), ticket)};
    return {.kind = kind,
            .run = run.id(),
            .ticket = ticket,
            .time = event.time,
            .title = label(run.plan().kind) + ": " + state,
            .text = printable(joined(lines, "\n")),
            .counts = counts};
}

Notice noticeOfEnd(const RunState &run, const Event &event)
{
    if (run.plan().kind == RunKind::Rehearsal) {
        const RehearsalTally tally = tallyOf(run);
        return newNotice(run, event, Notice::Kind::Finished, tally.headline(), tally.summary());
    }
    if (run.isFullSuccess() && std::ranges::any_of(run.waves(), &WaveRun::warned))
        return newNotice(run, event, Notice::Kind::Finished, Tr::tr("finished, with warnings"), {});
    if (run.isFullSuccess())
        return newNotice(run, event, Notice::Kind::Finished, Tr::tr("finished successfully"), {});
    // A halt already had its own notice.
    if (!run.stoppedBy().isEmpty() && run.haltReason().isEmpty())
        return newNotice(run, event, Notice::Kind::Stopped, Tr::tr("stopped"),
                         Tr::tr("%1 stopped the run.").arg(run.stoppedBy()));
    return newNotice(run, event, Notice::Kind::Finished, Tr::tr("finished, and needs attention"),
                     run.haltReason().text());
}

} // namespace

std::optional<Notice> noticeFor(const RunState &after, const Event &event)
{
    if (event.is<events::Finished>())
        return noticeOfEnd(after, event);
    if (const auto *halted = event.as<events::Halted>())
        return newNotice(after, event, Notice::Kind::Stopped, Tr::tr("stopped, no further host starts"),
                         halted->reason.text());
    if (event.is<events::ApprovalWanted>() && !after.waves().value(event.wave()).approved)
        return newNotice(after, event, Notice::Kind::ApprovalWanted, Tr::tr("waiting for approval"),
                         Tr::tr("Next: %1.").arg(waveLabel(after.plan(), event.wave())));
    if (event.is<events::StragglersFound>() && after.status() == RunStatus::AwaitingDecision &&
        after.plan().options.stragglers == Stragglers::Ask)
        return newNotice(after, event, Notice::Kind::DecisionWanted, Tr::tr("waiting for a decision"),
                         describe(event, after.plan()));
    return std::nullopt;
}

} // namespace saltlift
