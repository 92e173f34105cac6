#include "models/views/details/details.h"

#include "models/base/text.h"
#include "models/base/tr.h"
#include "models/host/address.h"
#include "models/run/labels.h"
#include "models/views/changes/rehearsal_rows.h"
#include "models/views/details/evidence.h"
#include "models/views/wording.h"

namespace saltlift {

namespace {

void addFindingDetails(Details &details, const Findings &findings)
{
    for (const Finding &finding : findings) {
        addDetail(details, Detail::Kind::Line, finding.summary.text(), markOf(finding.severity));
        addDetail(details, Detail::Kind::Aside, finding.advice.text());
        addDetail(details, Detail::Kind::Code,
                  finding.evidence == finding.summary ? QString() : finding.evidence.text().trimmed());
    }
}

void addRepairDetails(Details &details, const Repair &repair, PackageManager manager)
{
    addDetail(details, Detail::Kind::Code, stepList(repair.steps, manager));
    addOtherPackagesWarning(details, repair.otherPackages);
}

/// Returns whether it has listed the host's current findings.
bool addRunDetails(Details &details, const RunState &run, const HostRecord &record)
{
    const int index = run.indexOf(record.host.name);
    const PlannedHost &planned = run.plan().hosts.at(index);
    const auto &result = run.hosts().at(index).result;
    if (!result) {
        addDetail(details, Detail::Kind::Heading,
                  Tr::tr("%1: %2").arg(label(run.plan().kind), versionChange(planned.from, planned.to)));
        addDetail(details, Detail::Kind::Code, stepList(planned.steps, planned.manager));
        return false;
    }
    const auto rehearsal = run.rehearsalOf(index);
    if (rehearsal && (run.plan().kind == RunKind::Rehearsal ||
                      (result->outcome == Outcome::Skipped && !rehearsal->obstacles().isEmpty()))) {
        details << rehearsalDetails(*rehearsal, planned.to);
        addDetail(details, Detail::Kind::Code, result->reason.otherLines());
        return false;
    }
    const QString outcome = label(*result);
    addDetail(details, Detail::Kind::Line,
              result->reason.isEmpty() ? outcome : Tr::tr("%1: %2").arg(outcome, result->reason.firstLine().text()),
              markOf(*result));
    addDetail(details, Detail::Kind::Code, result->reason.otherLines());
    for (const Proof &proof : result->proofs) {
        const QString verdict = Tr::tr("%1: %2").arg(label(proof.kind), label(proof.state));
        const bool explain = (proof.state != ProofState::Passed || proof.kind >= ProofKind::States) &&
                             !result->reason.text().contains(proof.detail.text());
        addDetail(details, Detail::Kind::Line, explain ? verdict + ". " + proof.detail.firstLine().text() : verdict,
                  markOf(proof.state));
    }
    if (result->check && !result->check->output.isEmpty()) {
        addDetail(details, Detail::Kind::Aside, Tr::tr("Your check printed:"));
        addDetail(details, Detail::Kind::Code, result->check->output.join('\n'));
    }
    if (!result->leftovers.isEmpty())
        addDetail(details, Detail::Kind::Line,
                  Tr::tr("New configuration was kept aside: %1").arg(result->leftovers.join(", ")), Tone::Note);
    if (!isFailure(result->outcome))
        return false;
    if (!run.hosts().at(index).jobId.isEmpty()) {
        addDetail(details, Detail::Kind::Heading, Tr::tr("What was tried"));
        addDetail(details, Detail::Kind::Code, stepList(planned.steps, planned.manager));
    }
    if (result->findings.isEmpty())
        return false;
    addDetail(details, Detail::Kind::Heading, Tr::tr("What is left"));
    addFindingDetails(details, result->findings);
    return result->findings == record.findings;
}

QString hostOverview(const HostRecord &record, const QDateTime &now)
{
    QStringList parts{formatAddress(record.host)};
    if (record.facts())
        parts << record.facts()->osName;
    if (const QStringList masters = record.masters + record.unknownMasters; !masters.isEmpty())
        parts << Tr::tr("reports to %1").arg(someOf(masters));
    if (!record.host.groups.isEmpty())
        parts.first() += QStringLiteral("  ·  ") + Tr::tr("in %1").arg(someOf(record.host.groups));
    if (record.seen.time.isValid())
        parts << Tr::tr("scanned %1").arg(ago(record.seen.time, now));
    parts.removeAll(QString());
    return parts.join('\n');
}

void addRepairs(Details &details, const HostRecord &record)
{
    const Facts &facts = *record.facts();
    if (record.repair) {
        addDetail(details, Detail::Kind::Heading, Tr::tr("Repair"));
        addDetail(details, Detail::Kind::Button,
                  summaryOf(*record.repair, facts) +
                      (record.repair->otherPackages.isEmpty() ? QString() : QStringLiteral("…")));
        addRepairDetails(details, *record.repair, facts.manager);
    }
    for (const Offer &offer : record.offers) {
        if (!offer.advised)
            continue;
        addDetail(details, Detail::Kind::Heading, Tr::tr("Your choice"));
        details << Detail{Detail::Kind::Button, offer.title + QStringLiteral("…"), Tone::None, offer.choice};
        addDetail(details, Detail::Kind::Line, offer.price, Tone::Warning);
        addRepairDetails(details, offer.repair, facts.manager);
    }
}

} // namespace

Details hostDetails(const HostTableModel &model, const HostRow &row, const QDateTime &now)
{
    const HostRecord &record = row.record;
    Details details;
    addDetail(details, Detail::Kind::Aside, hostOverview(record, now));
    const bool inRun = row.part.run != nullptr;
    const bool repairable = record.facts() && model.mayRepair(row);
    // The cause of the failure is shown before the repair.
    if (repairable && hasFailed(row) && record.repair)
        addDetail(details, Detail::Kind::Line, failureCauseText(*row.part.result()), Tone::Error);
    if (repairable)
        addRepairs(details, record);
    if (inRun && details.size() > 1 && (row.part.run->plan().kind != RunKind::Rehearsal || !row.part.result()))
        addDetail(details, Detail::Kind::Heading, label(row.part.run->plan().kind));
    const bool listed = inRun && addRunDetails(details, *row.part.run, record);
    // During the host's job, a package manager that the scan finds is the job's own.
    const bool inItsJob = isBusy(row) && inRun && !row.part.progress().jobId.isEmpty();
    if (!listed && !record.findings.isEmpty() && !inItsJob) {
        addDetail(details, Detail::Kind::Heading, Tr::tr("As last scanned"));
        addFindingDetails(details, record.findings);
    }
    if (!repairable)
        return details;

    if (record.findings.isEmpty() && !inRun && !record.isUnanswered())
        addDetail(details, Detail::Kind::Line, Tr::tr("Nothing is wrong with this host."), Tone::Good);
    if (!inRun && !record.isFlagged()) {
        if (const auto &guard = record.facts()->guard; guard && !guardFinding(*record.facts()))
            addDetail(details, Detail::Kind::Aside, describe(*guard).text());
        QStringList packages;
        for (const Package &package : record.facts()->packages)
            packages << package.name + ' ' + package.version.text();
        addDetail(details, Detail::Kind::Code, packages.join('\n'));
    }
    // The confirmation dialog shows the price and the steps of these offers.
    for (const Offer &offer : record.offers) {
        if (offer.advised)
            continue;
        addDetail(details, Detail::Kind::Aside, Tr::tr("Only if Salt is to upgrade itself on this host:"));
        details << Detail{Detail::Kind::Button, offer.title + QStringLiteral("…"), Tone::None, offer.choice};
    }
    return details;
}

Details plannedDetails(const PlannedHost &planned)
{
    Details details;
    addDetail(details, Detail::Kind::Heading, planned.host.name);
    const bool changes = planned.intent == Intent::Change;
    if (!planned.reason.isEmpty())
        addDetail(details, Detail::Kind::Line,
                  changes ? planned.reason.text() : Tr::tr("%1: %2").arg(label(planned.intent), planned.reason.text()),
                  planned.intent == Intent::HeldBack ? Tone::Error : Tone::Note);
    const auto addChecks = [&](Verdict verdict) {
        for (const Check &check : planned.checks) {
            if (check.verdict != verdict)
                continue;
            if (!planned.reason.text().contains(check.text.text()))
                addDetail(details, Detail::Kind::Line, Tr::tr("%1: %2").arg(label(verdict), check.text.text()),
                          markOf(verdict));
            addDetail(details, Detail::Kind::Aside,
                      planned.reason.text().contains(check.remedy.text()) ? QString() : check.remedy.text());
        }
    };
    addChecks(Verdict::Block);
    addChecks(Verdict::Warn);
    if (planned.rehearsal && planned.rehearsal->causes.size() > 1)
        details << rehearsalDetails(*planned.rehearsal, planned.to);
    if (changes) {
        if (!planned.needs.isEmpty())
            addDetail(details, Detail::Kind::Aside, Tr::tr("Starts only once proven: %1").arg(someOf(planned.needs)));
        addDetail(details, Detail::Kind::Code, stepList(planned.steps, planned.manager));
        addDetail(details, Detail::Kind::Code, pinDiff(planned.pins).trimmed());
    }
    addChecks(Verdict::Pass);
    return details;
}

} // namespace saltlift
