#include "models/views/hosts/host_status.h"

#include "models/base/text.h"
#include "models/base/tr.h"
#include "models/run/evidence/state_proof.h"
#include "models/run/labels.h"
#include "models/views/changes/rehearsal_rows.h"
#include "models/views/details/evidence.h"
#include "models/views/wording.h"

namespace saltlift {

namespace {

// The scan is more accurate than a run that did not change the host, or that ended before the scan.
bool scanIsWorse(const HostRow &row)
{
    const HostRun &host = row.part.progress();
    return row.tone <= Tone::Warning && host.result && (!isFailure(host.result->outcome) || host.result->isSafe()) &&
           (host.result->outcome == Outcome::Current || row.tone == Tone::Error) &&
           (!host.finished.isValid() || row.record.seen.time >= host.finished ||
            row.record.findings == host.result->findings);
}

// In a rehearsal, the verdict takes the place of the outcome.
std::optional<Rehearsal> verdictInRow(const HostRow &row)
{
    return row.part.run && row.part.run->plan().kind == RunKind::Rehearsal ? row.part.run->rehearsalOf(row.part.index)
                                                                           : std::nullopt;
}

int overallPercent(Phase phase, int ofStep)
{
    const int step = std::clamp(ofStep, 0, 100);
    switch (phase) {
    case Phase::Checking: return 3;
    case Phase::Compiling: return 5;
    case Phase::Preparing: return 8;
    case Phase::Downloading: return 10 + step / 5;
    case Phase::Installing: return 30 + 2 * step / 5;
    case Phase::Restarting:
    case Phase::Rebooting: return 72;
    case Phase::Proving: return 80;
    case Phase::Answering: return 92;
    default: return -1;
    }
}

QString outcomeText(const HostRow &row)
{
    const HostResult &result = *row.part.result();
    const PlannedHost &planned = row.part.planned();
    if (const auto rehearsal = verdictInRow(row))
        return printableLine(verdictText(*rehearsal, planned.to).text());
    const QString outcome = label(result);
    if (scanIsWorse(row)) {
        return isSuccess(result.outcome) && result.outcome != Outcome::Current
                   ? Tr::tr("%1, but now: %2").arg(outcome, row.cells[StatusColumn])
                   : row.cells[StatusColumn];
    }
    if (isSuccess(result.outcome) && !result.warnings.isEmpty())
        return Tr::tr("%1, but: %2").arg(outcome, printableLine(result.warnings.first().text()));
    const QString detail =
        isSuccess(result.outcome) && result.missingProofs().isEmpty()
            ? versionChange(planned.from, result.outcome == Outcome::Downloaded ? planned.to : result.installed)
            : printableLine(failureCauseText(result).left(1000));
    return detail.isEmpty() ? outcome : Tr::tr("%1: %2").arg(outcome, detail);
}

} // namespace

Tone toneOf(const HostRow &row)
{
    if (row.queued)
        return Tone::Waiting;
    if (const auto rehearsal = verdictInRow(row))
        return markOf(rehearsal->verdict());
    if (!row.part.run || scanIsWorse(row))
        return row.tone;
    const HostRun &host = row.part.progress();
    if (host.result)
        return markOf(*host.result);
    return host.phase == Phase::Waiting         ? Tone::Waiting
           : host.phase == Phase::NotResponding ? Tone::Unknown
                                                : Tone::Busy;
}

HostStatus statusOf(const HostRow &row, const HostProgress &progress, bool watched)
{
    HostStatus status{toneOf(row), row.queued ? Tr::tr("Queued for its repair") : row.cells[StatusColumn]};
    if (!row.part.run || row.queued)
        return status;
    const Phase phase = row.part.progress().phase;
    status.text = row.part.result() ? outcomeText(row) : label(phase);
    if (row.part.result() || phase == Phase::Waiting)
        return status;
    if (!watched) {
        status.text = row.part.progress().jobId.isEmpty()
                          ? Tr::tr("Interrupted before its job")
                          : Tr::tr("Saltlift's job went on by itself. Resume to see its end.");
        return status;
    }
    status.percent = row.part.run->plan().kind == RunKind::Rehearsal ? -1 : overallPercent(phase, progress.percent);
    if (!progress.text.isEmpty() && phase <= Phase::Installing)
        status.text = Tr::tr("%1: %2").arg(status.text, printableLine(progress.text.left(200)));
    return status;
}

bool hasFailed(const HostRow &row)
{
    return row.part.run && row.part.result() && isFailure(row.part.result()->outcome) && !row.part.result()->isSafe();
}

bool isBusy(const HostRow &row)
{
    return row.queued ||
           (row.part.run && !row.part.result() &&
            (row.part.progress().phase != Phase::Waiting || row.part.run->plan().kind == RunKind::Repair));
}

Position positionOf(const HostRow &row)
{
    if (isBusy(row) && row.position == Position::Broken && row.part.run && row.part.run->plan().traits().isRollout)
        return Position::Behind;
    if (!hasFailed(row))
        return row.position;
    return row.part.result()->outcome == Outcome::Failed || row.position == Position::Broken ? Position::Broken
                                                                                             : Position::NotKnown;
}

} // namespace saltlift
