#include "app/cli/console/texts.h"

#include "app/cli/console/terminal.h"
#include "app/report/content/report_parts.h"
#include "models/base/text.h"
#include "models/base/tr.h"
#include "models/plan/checks/old_packages.h"
#include "models/plan/review/unused_options.h"
#include "models/plan/waves/reboot_limits.h"
#include "models/repair/triage.h"
#include "models/run/evidence/state_proof.h"
#include "models/run/labels.h"
#include "models/views/changes/change_rows.h"
#include "models/views/details/evidence.h"

namespace saltlift::cli {

namespace {

QString findingsText(const HostRecord &record)
{
    QString text;
    for (const Finding &finding : record.findings) {
        text += QStringLiteral("%1: %2 [%3, %4]\n")
                    .arg(record.host.name, finding.summary.text(), label(finding.severity), idOf(finding.id));
        text += finding.evidence.text() == finding.summary.text() ? QString() : indented(finding.evidence.text(), 6);
        text += indented(finding.advice.text(), 2);
    }
    if (record.repair)
        text += "  " + Tr::tr("Repair: %1").arg(summaryOf(*record.repair, *record.facts())) + '\n' +
                indented(describe(record.repair->steps, record.facts()->manager).join('\n'), 4);
    for (const Offer &offer : record.offers) {
        if (offer.advised)
            text += QStringLiteral("  repair --choose %1: %2. %3\n").arg(idOf(offer.choice), offer.title, offer.price);
    }
    return text;
}

QString plannedHostText(const PlannedHost &planned)
{
    QString text = planned.from == planned.to ? planned.to.text() : planned.from.text() + " -> " + planned.to.text();
    text += planned.reason.isEmpty() || planned.onlyProves() ? "\n" : "  " + planned.reason.text() + '\n';
    text += indented(describe(planned.steps, planned.manager).join('\n'), 6) + indented(pinDiff(planned.pins), 8);
    if (!planned.otherPackages.isEmpty())
        text += indented(Tr::tr("This also configures, and may restart: %1").arg(planned.otherPackages.join(", ")), 6);
    for (const Check &check : planned.checks) {
        if (check.verdict != Verdict::Pass)
            text += indented(
                QStringLiteral("%1: %2 %3").arg(label(check.verdict), check.text.text(), check.remedy.text()), 6);
    }
    return text;
}

QString windowText(const Plan &plan)
{
    const PlanOptions &options = plan.options;
    QString text = plan.waves.isEmpty() ? QString() : Tr::tr("Estimate: %1").arg(label(plan.estimate())) + '\n';
    if (options.start.isValid())
        text += Tr::tr("Starts no earlier than %1").arg(windowTime(options.start, options.timeZone)) + '\n';
    if (!options.end.isValid())
        return text;
    text += Tr::tr("Ends by %1").arg(windowTime(options.end, options.timeZone)) + '\n';
    const QDateTime begin = options.start.isValid() ? std::max(options.start, plan.made) : plan.made;
    if (begin.addSecs(plan.estimate().count()) > options.end)
        text += Tr::tr("The estimate is longer than the window, so some hosts may be skipped.") + '\n';
    return text;
}

} // namespace

QString hostsText(const Hosts &hosts)
{
    QList<QStringList> rows{{Tr::tr("Host"), Tr::tr("Address"), Tr::tr("Port"), Tr::tr("User"), Tr::tr("Groups")}};
    for (const Host &host : hosts)
        rows << QStringList{host.name, host.address, host.port ? QString::number(host.port) : QString(), host.user,
                            host.groups.join(',')};
    return table(rows);
}

QString scanText(const HostRecords &records)
{
    QList<QStringList> rows{{Tr::tr("Host"), Tr::tr("Role"), Tr::tr("OS"), Tr::tr("Installed"), Tr::tr("Candidate"),
                             Tr::tr("Lists refreshed"), Tr::tr("Route"), Tr::tr("Status")}};
    QString details;
    for (const HostRecord &record : records) {
        const Facts none;
        const Facts &facts = record.facts() ? *record.facts() : none;
        QStringList ids;
        for (const Finding &finding : record.findings)
            ids << idOf(finding.id);
        rows << QStringList{
            record.host.name,
            rolesText(facts.roles(), ","),
            facts.osId + ' ' + facts.osRelease,
            facts.installed().text(),
            record.candidate().text(),
            facts.listsRefreshedAt ? windowTime(QDateTime::fromSecsSinceEpoch(facts.listsRefreshedAt), {}) : QString(),
            label(record.seen.route),
            !ids.isEmpty()          ? ids.join(", ")
            : record.isUnanswered() ? idOf(findingIds::agentNotAsked)
                                    : Tr::tr("healthy")};
        if (const QString text = findingsText(record); !text.isEmpty())
            details += '\n' + (record.findings.isEmpty() ? record.host.name + ":\n" : QString()) + text;
    }
    return table(rows) + details;
}

QString planText(const Plan &plan)
{
    QString text;
    if (!plan.approvedDigest.isEmpty()) {
        text += plan.changes.isEmpty() ? Tr::tr("Nothing has changed since the plan was saved.") + "\n\n"
                                       : Tr::tr("Changed since the plan was saved:") + '\n' +
                                             indented(textsOf(plan.changes).join('\n'), 2) + '\n';
    }
    QHash<QString, const PlannedHost *> byName;
    QList<QStringList> unchanged;
    for (const PlannedHost &planned : plan.hosts) {
        byName.insert(planned.host.name, &planned);
        if (planned.intent != Intent::Change)
            unchanged << QStringList{planned.host.name, label(planned.intent), planned.reason.text()};
    }
    for (int wave = 0; wave < plan.waves.size(); ++wave) {
        const Seconds soak = plan.soakBefore(wave);
        text += (soak > Seconds(0) ? Tr::tr("%1, after a soak of %2").arg(waveLabel(plan, wave), label(soak))
                                   : waveLabel(plan, wave)) +
                '\n';
        for (const QString &name : plan.waves.at(wave).hosts)
            text += "  " + name + "  " + plannedHostText(*byName.value(name));
    }
    if (const QStringList names = hostsWithoutAutoRollback(plan); !names.isEmpty())
        text += Tr::tr("With no way back: %1.").arg(someOf(names)) + '\n';
    if (!unchanged.isEmpty())
        text += Tr::tr("Not changed") + '\n' + indented(table(unchanged), 2);
    if (!plan.unplanned.isEmpty())
        text += Tr::tr("Accepted by a master, but not in this plan: %1").arg(someOf(plan.unplanned)) + '\n';
    for (const QString &command : {plan.options.hooks.beforeWave, plan.options.hooks.afterWave}) {
        if (!command.isEmpty())
            text += Tr::tr("Runs on this machine for each wave: %1").arg(command) + '\n';
    }
    if (!plan.options.hooks.check.isEmpty())
        text += Tr::tr("Your check, which runs on each host as root: %1").arg(plan.options.hooks.check) + '\n';
    for (const QString &sentence : QStringList{describeReboots(plan).text()} + unusedOptions(plan))
        text += sentence.isEmpty() ? QString() : sentence + '\n';
    return text + windowText(plan);
}

QString runText(const RunState &run)
{
    QList<QStringList> rows{{Tr::tr("Host"), Tr::tr("Outcome"), Tr::tr("Installed"), Tr::tr("Reason")}};
    QString details;
    for (int index = 0; index < run.hosts().size(); ++index) {
        const QString &name = run.plan().hosts.at(index).host.name;
        const HostResult result = run.hosts().at(index).result.value_or(HostResult());
        rows << QStringList{name, label(result), versionThatRuns(result), result.reason.firstLine().text()};
        if (!isFailure(result.outcome))
            continue;
        QString more = result.reason.otherLines();
        for (const Finding &finding : result.findings)
            more += QStringLiteral("\n%1 [%2] %3").arg(finding.summary.text(), idOf(finding.id), finding.advice.text());
        details += more.isEmpty() ? QString() : '\n' + name + ":\n" + indented(more, 2);
    }
    QStringList counts;
    for (size_t outcome = 0; outcome < enumIds<Outcome>.size(); ++outcome) {
        if (const int count = run.count(static_cast<Outcome>(outcome)))
            counts << QStringLiteral("%1: %2").arg(label(static_cast<Outcome>(outcome))).arg(count);
    }
    if (const auto safe = sumOf(run.waves()).safe)
        counts << Tr::tr("%n of the failed are safe on the old version", nullptr, safe);
    return table(rows) + details + '\n' +
           (Tr::tr("Run %1. %2. %3").arg(run.id(), counts.join(", "), run.haltReason().text())).trimmed();
}

QString rehearsalText(const RunState &run)
{
    const RehearsalTally tally = tallyOf(run);
    QString text;
    for (const SharedCause &shared : tally.causes()) {
        text += Tr::tr("%1: %2").arg(label(shared.cause.effect), shared.sentence()) + '\n' +
                indented(someOf(shared.hosts), 2) + indented(remedyFor(shared.cause).text(), 2) + '\n';
    }
    constexpr qsizetype maxFiles = 30;
    // The summary at the end already names the first three files.
    if (const QList<UncheckedFile> files = tally.coverage().notChecked(); files.size() > 3) {
        for (const UncheckedFile &file : files.mid(0, maxFiles))
            text += Tr::tr("Not checked: %1.").arg(Tr::tr("%1 (%2)").arg(file.file, whyNotChecked(file).text())) + '\n';
        text += '\n';
    }
    return text + Tr::tr("Run %1. %2. %3").arg(run.id(), tally.headline(), tally.summary());
}

QString runsText(const QList<RunSummary> &runs)
{
    QList<QStringList> rows{{Tr::tr("Run"), Tr::tr("Kind"), Tr::tr("Started"), Tr::tr("By"), Tr::tr("Succeeded"),
                             Tr::tr("Failed"), Tr::tr("Skipped"), Tr::tr("Status"), Tr::tr("Ticket")}};
    for (const RunSummary &run : runs) {
        const QString status = run.finished.isValid() ? label(RunStatus::Finished)
                               : run.driven           ? runActivityText(run, QDateTime::currentDateTime())
                                                      : Tr::tr("Unfinished");
        rows << QStringList{run.id,
                            label(run.kind),
                            windowTime(run.started, {}),
                            run.who,
                            QString::number(run.succeeded),
                            QString::number(run.failed),
                            QString::number(run.skipped),
                            status,
                            run.ticket};
    }
    return table(rows);
}

} // namespace saltlift::cli
