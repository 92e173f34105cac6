#include "app/report/content/change_summary.h"
#include "app/report/content/rehearsal_report.h"
#include "app/report/content/run_hosts.h"
#include "app/report/content/run_timeline.h"
#include "app/report/ending.h"
#include "app/report/json/document_object.h"
#include "app/report/json/json_documents.h"
#include "app/store/store.h"
#include "models/base/tr.h"
#include "models/change/change.h"
#include "models/run/labels.h"

namespace saltlift {

namespace {

QString runName(const RunState &run)
{
    return Tr::tr("%1, run %2").arg(label(run.plan().kind), run.id());
}

Attention attentionOfRuns(const QList<RunState> &runs, const QList<HostOutcome> &hosts)
{
    Attention attention;
    for (const RunState &run : runs) {
        if (!run.isFinished())
            attention.add(
                {}, {Tr::tr("Not finished"), Report::Tone::Warn},
                Tr::tr("Run %1 has not finished. Its last state: %2. If no Saltlift is running it, resume it.")
                    .arg(run.id(), label(run.status())));
        if (run.stragglersDecision() == Stragglers::Keep)
            attention.add({}, {Tr::tr("To review"), Report::Tone::Warn},
                          Tr::tr("minimum_auth_version was left lowered. At its deadline these are shut out: %1")
                              .arg(run.stragglers().join(", ")));
        else if (!run.stragglers().isEmpty())
            attention.add({}, {Tr::tr("To review"), Report::Tone::Warn},
                          Tr::tr("Putting minimum_auth_version back shuts out: %1.").arg(run.stragglers().join(", ")));
    }
    for (const RunState &run : runs) {
        if (!run.commandFailure().isEmpty() && run.commandFailure() != runs.last().haltReason())
            attention.add({}, {Tr::tr("Stopped"), Report::Tone::Bad}, run.commandFailure().text());
    }
    if (const QString &reason = runs.last().haltReason().text(); !reason.isEmpty())
        attention.add({}, {Tr::tr("Stopped"), Report::Tone::Bad}, reason);
    // After the upgrade was rolled back, a host that was never changed needs no attention.
    const bool backedOut = endingOf(runs, hosts) == Ending::BackedOut;
    for (const HostOutcome &hostOutcome : hosts) {
        if (!backedOut || hostOutcome.decisive.outcome() != Outcome::Skipped)
            addHostProblems(attention, hostOutcome);
    }
    return attention;
}

Report::Details detailsOfRun(const RunState &run, const QJsonObject &document)
{
    const QTimeZone zone = zoneOf(run.plan());
    Report::Details details;
    addDetail(details, Tr::tr("Started"), joined({timeText(run.started(), zone), run.startedBy()}, ", "));
    if (run.isFinished())
        addDetail(details, Tr::tr("Finished"),
                  Tr::tr("%1, after %2")
                      .arg(timeText(run.finished(), zone), label(Seconds(run.started().secsTo(run.finished())))));
    return details + planDetails(run.plan(), document);
}

// The table has a column for who did it.
QString withoutName(const QString &sentence, const QString &who)
{
    return !who.isEmpty() && sentence.startsWith(who + ' ') ? sentence.sliced(who.size() + 1) : sentence;
}

QString rebootsOf(const RunState &run)
{
    QStringList names;
    for (int index = 0; index < run.hosts().size(); ++index) {
        if (const auto &result = run.hosts().at(index).result; result && result->rebooted)
            names << run.plan().hosts.at(index).host.name;
    }
    return names.isEmpty() ? Tr::tr("Reboots were allowed.")
                           : Tr::tr("Reboots were allowed. Seen back from one: %1.").arg(someOf(names, 50));
}

Report::Section decisionsOfRuns(const QList<RunState> &runs)
{
    Report::Table table{{{Tr::tr("When"), 24}, {Tr::tr("Who"), 18}, {Tr::tr("What"), 58}}, {}};
    for (const RunState &run : runs) {
        const QTimeZone zone = zoneOf(run.plan());
        QStringList sentences = planExceptions(run.plan());
        if (!run.plan().rebootLimits.isEmpty())
            sentences << rebootsOf(run);
        for (const QString &sentence : std::as_const(sentences))
            table.rows << Report::Row{{{timeText(run.started(), zone)}, {run.startedBy()}, {sentence}}};
        for (const Event &event : run.decisions())
            table.rows << Report::Row{{{timeText(event.time, zone)},
                                       {event.who().isEmpty() ? QStringLiteral("Saltlift") : event.who()},
                                       {withoutName(describe(event, run.plan()), event.who())}}};
    }
    const QString title = Tr::tr("Approvals, overrides and deviations");
    return table.rows.isEmpty() ? Report::Section{title, Tr::tr("None.")} : Report::Section{title, {}, table};
}

// A retry or a repair covers only part of the fleet, so a minion counts as unplanned only if no run covers it.
QStringList unplannedOfRuns(const QList<RunState> &runs)
{
    QStringList minions;
    for (const RunState &run : runs) {
        if (runs.size() == 1 || run.plan().parentRun.isEmpty())
            minions << run.plan().unplanned;
    }
    minions.removeDuplicates();
    if (runs.size() > 1)
        minions.removeIf([&runs](const QString &name) {
            return std::ranges::any_of(runs, [&name](const RunState &run) { return run.indexOf(name) >= 0; });
        });
    return minions;
}

QString endOfLog(Store &store, const HostInRun &host)
{
    constexpr qsizetype maxLines = 25;
    constexpr qsizetype maxCharacters = 4000;
    if (!host.outcome() || !isFailure(*host.outcome()))
        return {};
    const QStringList lines =
        store.log(host.run->id(), host.planned().host.name).right(maxCharacters).trimmed().split('\n');
    return lines.mid(std::max<qsizetype>(lines.size() - maxLines, 0)).join('\n');
}

// The rest of the report shows only a reason's first line. Its other lines mostly repeat the log, so only those that
// the log lacks are added.
QString withRestOfReason(const QString &log, const HostInRun &host)
{
    QStringList lines = host.result() ? host.result()->reason.text().split('\n').mid(1) : QStringList();
    lines.removeIf([&log](const QString &line) { return log.contains(line.trimmed()); });
    return joined({log, lines.join('\n')}, "\n");
}

QJsonObject acrossRuns(QJsonObject host, const HostOutcome &hostOutcome)
{
    host.remove("installed");
    return DocumentObject(host).add("from", hostOutcome.before()).add("installed", hostOutcome.after()).json();
}

// Returns the log excerpts that went into the document.
Report::Excerpts addDocumentAndRecords(Report &report, Store &store, const QList<RunState> &runs,
                                       const QList<HostOutcome> &hosts)
{
    QHash<std::pair<const RunState *, int>, const HostOutcome *> decisive;
    for (const HostOutcome &hostOutcome : hosts)
        decisive.insert({hostOutcome.decisive.run, hostOutcome.decisive.index}, &hostOutcome);

    QMap<std::pair<QString, QString>, QStringList> hostsByExcerpt;
    QJsonArray documents;
    QJsonArray finalHosts;
    for (const RunState &run : runs) {
        QJsonObject document = runDocument(run, {});
        QJsonArray objects;
        const QJsonArray plain = document.value("hosts").toArray();
        for (int index = 0; index < plain.size(); ++index) {
            const HostInRun host{&run, index};
            const QString log = endOfLog(store, host);
            if (const QString excerpt = withRestOfReason(log, host); !excerpt.isEmpty())
                hostsByExcerpt[{run.id(), excerpt}] << host.planned().host.name;
            DocumentObject object = DocumentObject(plain.at(index).toObject()).add("log_end", log);
            objects << object.json();
            const HostOutcome *finalOutcome = decisive.value({&run, index});
            object.add("run", run.id());
            if (finalOutcome && runs.size() > 1)
                finalHosts << acrossRuns(object.json(), *finalOutcome);
            report.records
                << object.add("ticket", run.plan().options.ticket).set("stands", finalOutcome != nullptr).json();
        }
        document.insert("hosts", objects);
        documents << document;
    }
    report.document = runs.size() == 1
                          ? documents.first().toObject()
                          : QJsonObject{{"schema", documentSchema}, {"runs", documents}, {"hosts", finalHosts}};
    report.recordKeys = {"name",      "address", "groups",   "roles",   "from",         "to",
                         "installed", "outcome", "reason",   "proofs",  "agent_gap_ms", "findings",
                         "leftovers", "steps",   "wave",     "started", "finished",     "run",
                         "stands",    "ticket",  "reverted", "running", "warnings"};
    Report::Excerpts logs;
    for (auto entry = hostsByExcerpt.cbegin(); entry != hostsByExcerpt.cend(); ++entry)
        logs << Report::Excerpt{Tr::tr("%1, run %2").arg(someOf(*entry), entry.key().first), entry.key().second};
    return logs;
}

RehearsalTally tallyOfHosts(const QList<HostOutcome> &hosts)
{
    RehearsalTally tally;
    for (const HostOutcome &hostOutcome : hosts) {
        const HostInRun &host = hostOutcome.decisive;
        if (const auto rehearsal = host.run->rehearsalOf(host.index))
            tally.add(host.planned().host.name, *rehearsal, host.planned().to);
    }
    return tally;
}

// Each rehearsal gets its own section, because a later run does not show what it found or what was done about that.
void addRehearsals(Report &report, const QList<RunState> &runs, const QList<HostOutcome> &hosts)
{
    QSet<QString> shown;
    const auto add = [&](const RehearsalTally &tally, const QString &title) {
        const qsizetype before = shown.size();
        for (const SharedCause &shared : tally.causes())
            shown << keyOf(shared.cause) + shared.hosts.join(' ');
        if (!tally.caveats().isEmpty())
            shown << tally.caveats();
        if (shown.size() > before)
            addCauses(report, tally, title);
    };
    for (const RunState &run : runs) {
        if (run.plan().kind == RunKind::Rehearsal)
            add(tallyOf(run), Tr::tr("%1: %2").arg(runName(run), tallyOf(run).headline()));
    }
    add(tallyOfHosts(hosts), Tr::tr("What the rehearsal found"));
}

// The verdict and the problems come from `relatedRuns`, the result of withRelatedRuns(). The tables come from `runs`.
Report reportOfStates(Store &store, const QList<RunState> &runs, const QList<RunState> &relatedRuns)
{
    const QList<HostOutcome> hosts = hostOutcomes(runs);
    const QList<HostOutcome> hostsNow = relatedRuns.size() == runs.size() ? hosts : hostOutcomes(relatedRuns);
    Attention attention = attentionOfRuns(relatedRuns, hostsNow);
    for (const RunState &later : relatedRuns) {
        if (later.started() > runs.last().started())
            attention.add({}, {label(later.plan().kind), Report::Tone::Warn},
                          Tr::tr("Run %1 came after. The tables below are from before it.").arg(later.id()));
    }
    QStringList tickets;
    for (const RunState &run : runs)
        tickets << run.plan().options.ticket;
    tickets.removeDuplicates();
    const QString subject =
        runs.size() == 1 ? Tr::tr("Report: %1").arg(label(runs.first().plan().kind)) : Tr::tr("Change report");
    Report report{.title = joined({subject, joined(tickets, ", ")}, " · "),
                  .byline = byline(zoneOf(runs.first().plan())),
                  .verdict = verdictOf(relatedRuns, hostsNow, attention)};
    const Report::Excerpts logs = addDocumentAndRecords(report, store, runs, hosts);
    report.document.insert("verdict", report.verdict.text);
    report.document.insert("ending", idOf(endingOf(relatedRuns, hostsNow)));
    if (tickets.size() == 1)
        report.document = DocumentObject(report.document).add("ticket", tickets.first()).json();
    addOutcomeTallies(report, hosts);
    report.sections << changeSummary(runs);
    attention.addTo(report);
    addRehearsals(report, runs, hosts);

    QList<std::array<Version, 2>> versions;
    Versionless failed{.label = label(Outcome::Failed), .series = 1};
    for (const HostOutcome &hostOutcome : hosts) {
        if (hostOutcome.decisive.outcome() == Outcome::Failed && !hostOutcome.decisive.isSafe())
            failed.inOtherSeries << hostOutcome.before();
        else
            versions << std::array{hostOutcome.before(), hostOutcome.after()};
    }
    const QJsonArray documents = report.document.value("runs").toArray();
    for (qsizetype index = 0; index < runs.size(); ++index) {
        const QJsonObject document = runs.size() == 1 ? report.document : documents.at(index).toObject();
        report.sections << Report::Section{runName(runs.at(index)), {}, detailsOfRun(runs.at(index), document)};
    }
    report.sections << Report::Section{
        Tr::tr("Versions"), {}, versionChart({Tr::tr("Before"), Tr::tr("After")}, versions, failed)};
    for (const RunState &run : runs) {
        if (!run.waves().isEmpty())
            report.sections << Report::Section{
                runs.size() == 1 ? Tr::tr("Timeline") : Tr::tr("Timeline: %1").arg(runName(run)), {}, timelineOf(run)};
    }
    report.sections << decisionsOfRuns(runs);
    addUnplanned(report, unplannedOfRuns(runs));
    const QStringList proofs{label(ProofKind::Packages), label(ProofKind::Database), label(ProofKind::Services),
                             label(ProofKind::Answer),   label(ProofKind::States),   label(ProofKind::Health)};
    report.sections << Report::Section{Tr::tr("Hosts"), Tr::tr("The proofs: %1.").arg(proofs.join(" · ")),
                                       hostTable(hosts)};
    if (!logs.isEmpty())
        report.sections << Report::Section{Tr::tr("The end of each failure's log"), {}, logs};
    return report;
}

} // namespace

Result<Report> reportOfRuns(Store &store, const QStringList &runIds)
{
    QList<RunState> runs;
    for (const QString &id : runIds.isEmpty() ? QStringList{QString()} : runIds) {
        const auto run = store.run(id);
        if (!run)
            return run.error();
        if (std::ranges::find(runs, run->id, &RunState::id) == runs.end())
            runs.emplaceBack(*run);
    }
    std::ranges::stable_sort(runs, std::less(), &RunState::started);
    // The last rehearsal shows the state after the fixes for the earlier ones.
    if (std::ranges::all_of(runs, [](const RunState &run) { return run.plan().kind == RunKind::Rehearsal; }))
        return reportOfRehearsal(runs.last());
    const auto relatedRuns = withRelatedRuns(store, runs);
    return relatedRuns ? Result<Report>(reportOfStates(store, runs, *relatedRuns)) : relatedRuns.error();
}

Result<Report> reportOfChange(Store &store, const QString &runId)
{
    const auto summaries = store.runs();
    if (!summaries)
        return summaries.error();
    const ChangeRuns change = changeWith(*summaries, runId);
    return reportOfRuns(store, change.isEmpty() ? QStringList{runId} : idsOf(change));
}

Result<Report> reportOfTicket(Store &store, const QString &ticket)
{
    const auto summaries = store.runs();
    if (!summaries)
        return summaries.error();
    QStringList ids;
    for (const RunSummary &summary : *summaries) {
        if (!summary.ticket.isEmpty() && summary.ticket.trimmed().compare(ticket.trimmed(), Qt::CaseInsensitive) == 0)
            ids.prepend(summary.id);
    }
    if (ids.isEmpty())
        return Error{ErrorId::NoSuchTicket, Tr::tr("No run has the ticket \"%1\".").arg(ticket)};
    return reportOfRuns(store, ids);
}

} // namespace saltlift
