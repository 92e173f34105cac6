#include "models/views/details.h"

#include "models/base/text.h"
#include "models/base/tr.h"
#include "models/fleet/address.h"
#include "models/run/labels.h"
#include "models/views/wording.h"

namespace saltlift {

namespace {

void addDetail(Details &details, Detail::Kind kind, const QString &text, Tone tone = Tone::None)
{
    if (!text.trimmed().isEmpty())
        details << Detail{kind, text, tone};
}

void addFindingDetails(Details &details, const Findings &findings)
{
    for (const Finding &finding : findings) {
        addDetail(details, Detail::Kind::Line, Tr::tr("%1: %2").arg(label(finding.severity), finding.summary),
                  markOf(finding.severity));
        addDetail(details, Detail::Kind::Aside, finding.advice);
        addDetail(details, Detail::Kind::Code, finding.evidence.trimmed());
    }
}

void addRepairDetails(Details &details, const Repair &repair, PackageManager manager)
{
    addDetail(details, Detail::Kind::Code, stepList(repair.steps, manager));
    if (!repair.otherPackages.isEmpty())
        addDetail(
            details, Detail::Kind::Line,
            Tr::tr("This also configures %1, which may restart their services.").arg(repair.otherPackages.join(", ")),
            Tone::Warning);
}

/// Says whether it has already listed the findings that the host has now.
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
    const QString outcome = label(result->outcome);
    addDetail(details, Detail::Kind::Line,
              result->reason.isEmpty() ? outcome : Tr::tr("%1: %2").arg(outcome, result->reason),
              markOf(result->outcome));
    for (const Proof &proof : result->proofs) {
        const QString verdict = Tr::tr("%1: %2").arg(label(proof.kind), label(proof.state));
        const bool explain = proof.state != ProofState::Passed && !proof.detail.isEmpty();
        addDetail(details, Detail::Kind::Line, explain ? verdict + ". " + proof.detail : verdict, markOf(proof.state));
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
        parts << Tr::tr("in %1").arg(someOf(record.host.groups));
    if (record.seen.time.isValid())
        parts << Tr::tr("scanned %1").arg(ago(record.seen.time, now));
    return parts.join(QStringLiteral("  ·  "));
}

} // namespace

QString stepList(const Steps &steps, PackageManager manager)
{
    QStringList lines;
    for (const QString &line : describe(steps, manager))
        lines << QString::number(lines.size() + 1) + ". " + line;
    return lines.join('\n');
}

Details hostDetails(const HostTableModel &model, const HostRow &row, const QDateTime &now)
{
    const HostRecord &record = row.record;
    Details details;
    addDetail(details, Detail::Kind::Aside, hostOverview(record, now));
    const HostRun *inRun = model.hostRun(row);
    const bool listed = inRun && addRunDetails(details, *model.run(), record);
    if (!listed && inRun && !record.findings.isEmpty())
        addDetail(details, Detail::Kind::Heading, Tr::tr("As last scanned"));
    if (!listed)
        addFindingDetails(details, record.findings);
    if (!record.facts() || !row.inFleet || (inRun && !inRun->result))
        return details;

    if (record.findings.isEmpty() && !inRun && !record.isUnanswered())
        addDetail(details, Detail::Kind::Line, Tr::tr("Nothing is wrong with this host."), Tone::Good);
    const PackageManager manager = record.facts()->manager;
    if (record.repair) {
        addDetail(details, Detail::Kind::Heading, Tr::tr("The repair runs"));
        addRepairDetails(details, *record.repair, manager);
        addDetail(details, Detail::Kind::Button,
                  record.repair->otherPackages.isEmpty() ? Tr::tr("Repair") : Tr::tr("Repair…"));
    }
    for (const Offer &offer : record.offers) {
        if (!offer.advised)
            continue;
        addDetail(details, Detail::Kind::Heading, Tr::tr("Your choice: %1").arg(offer.title));
        addDetail(details, Detail::Kind::Line, offer.price, Tone::Warning);
        addRepairDetails(details, offer.repair, manager);
        details << Detail{Detail::Kind::Button, offer.title + QStringLiteral("…"), Tone::None, offer.choice};
    }
    if (!inRun && !record.isFlagged()) {
        QStringList packages;
        for (const Package &package : record.facts()->packages)
            packages << package.name + ' ' + package.version.text();
        addDetail(details, Detail::Kind::Code, packages.join('\n'));
    }
    // Its question gives the price and the steps.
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
                  changes ? planned.reason : Tr::tr("%1: %2").arg(label(planned.intent), planned.reason),
                  planned.intent == Intent::HeldBack ? Tone::Error : Tone::Note);
    const auto addChecks = [&](Verdict verdict) {
        for (const Check &check : planned.checks) {
            if (check.verdict != verdict)
                continue;
            if (check.text != planned.reason)
                addDetail(details, Detail::Kind::Line, Tr::tr("%1: %2").arg(label(verdict), check.text),
                          markOf(verdict));
            addDetail(details, Detail::Kind::Aside, check.remedy);
        }
    };
    addChecks(Verdict::Block);
    addChecks(Verdict::Warn);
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
