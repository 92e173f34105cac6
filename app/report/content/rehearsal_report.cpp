#include "app/report/content/rehearsal_report.h"

#include "app/report/content/report_parts.h"
#include "app/report/json/json_documents.h"
#include "models/base/text.h"
#include "models/base/tr.h"

namespace saltlift {

namespace {

Report::Text rehearsalVerdictText(RehearsalVerdict verdict)
{
    using enum Report::Tone;
    constexpr std::array tones{Good, Warn, Warn, Warn, Bad};
    return {label(verdict), tones.at(static_cast<size_t>(verdict))};
}

DocumentObject causeObject(const StateCause &cause, const QString &text)
{
    return DocumentObject()
        .add("id", cause.id)
        .add("verdict", cause.effect == Effect::Warning ? idOf(cause.effect) : idOf(verdictOf(cause.effect)))
        .add("run_by", cause.runBy)
        .add("text", text)
        .add("remedy", remedyFor(cause));
}

QJsonArray uncheckedArray(const QList<UncheckedFile> &files)
{
    QJsonArray array;
    for (const UncheckedFile &file : files)
        array << QJsonObject{{"file", file.file}, {"why", file.why}, {"text", whyNotChecked(file).text()}};
    return array;
}

Report::Table hostsOfRehearsal(const RunState &run)
{
    Report::Table table{{{Tr::tr("Host"), 30},
                         {Tr::tr("Installed"), 12},
                         {Tr::tr("Target"), 12},
                         {Tr::tr("Verdict"), 18},
                         {Tr::tr("Rehearsed on"), 28}},
                        {}};
    for (int index = 0; index < run.hosts().size(); ++index) {
        const PlannedHost &planned = run.plan().hosts.at(index);
        const auto rehearsal = run.rehearsalOf(index);
        const bool rehearsedOnItself = rehearsal && !rehearsal->basis.isEmpty() && rehearsal->compared;
        Report::Row row{{{planned.host.name},
                         {versionText(planned.from)},
                         {versionText(planned.to)},
                         rehearsal ? rehearsalVerdictText(rehearsal->verdict()) : Report::Text{"–"},
                         {rehearsal && !rehearsal->like.isEmpty() ? rehearsal->like
                          : rehearsedOnItself                     ? Tr::tr("The host itself")
                                                                  : "–"}}};
        if (rehearsal && rehearsal->like.isEmpty() && !rehearsal->causes.isEmpty())
            row.notes << verdictText(*rehearsal, planned.to).text();
        else if (!planned.hasStandIn() && !planned.reason.isEmpty())
            row.notes << planned.reason.text();
        table.rows << row;
    }
    return table;
}

Report::Details detailsOfRehearsal(const RunState &run)
{
    const Plan &plan = run.plan();
    QSet<QString> targets;
    for (const PlannedHost &planned : plan.hosts)
        targets << planned.to.text();
    QStringList sorted = targets.values();
    sorted.sort();
    Report::Details details;
    addDetail(details, Tr::tr("Fleet"), plan.fleet);
    addDetail(details, Tr::tr("Version"), joined(sorted, ", "));
    addDetail(details, Tr::tr("Extensions"), plan.options.extensions.join(", "));
    addDetail(details, Tr::tr("Started"), joined({timeText(run.started(), zoneOf(plan)), run.startedBy()}, ", "));
    addDetail(details, Tr::tr("Run"), run.id());
    addDetail(details, Tr::tr("Method"),
              joined({Tr::tr("Each host compiled its highstate, rendered its templates and loaded its plugins under "
                             "both versions, in a sandbox. Masters also rendered pillar, and read every file of their "
                             "file server. Nothing was installed."),
                      plan.options.deep ? Tr::tr("A test=True run was compared too.") : QString()}));
    return details;
}

// One record for each cause of each host, and one for a host that has no cause.
QJsonArray csvRecordsOf(const QJsonObject &document)
{
    QJsonArray records;
    for (const auto &entry : document.value("hosts").toArray()) {
        QJsonObject host = entry.toObject();
        const QJsonObject rehearsal = host.value("rehearsal").toObject();
        host.insert("verdict", rehearsal.value("verdict"));
        const QJsonArray causes = rehearsal.value("causes").toArray();
        for (const auto &cause : causes.isEmpty() ? QJsonArray{QJsonObject()} : causes) {
            for (const char *key : {"what", "where", "text", "remedy", "line"})
                host.insert(key, cause.toObject().value(key));
            host.insert("cause", cause.toObject().value("id"));
            records << host;
        }
        for (const auto &file : rehearsal.value("not_checked").toArray()) {
            for (const char *key : {"what", "remedy", "line"})
                host.remove(key);
            host.insert("cause", "not-checked");
            host.insert("where", file.toObject().value("file"));
            host.insert("text", file.toObject().value("text"));
            records << host;
        }
    }
    return records;
}

} // namespace

void addRehearsal(DocumentObject &host, const std::optional<Rehearsal> &rehearsal, const Version &to)
{
    if (!rehearsal)
        return;
    QJsonArray causes;
    QJsonArray notes;
    for (const StateCause &cause : rehearsal->causes) {
        auto object = causeObject(cause, describe(cause, to).text()).add("what", cause.what).add("where", cause.where);
        if (cause.line > 0)
            object.set("line", cause.line);
        (cause.effect == Effect::Note ? notes : causes) << object.json();
    }
    host.add("like", rehearsal->like)
        .set("rehearsal", DocumentObject()
                              .add("verdict", idOf(rehearsal->verdict()))
                              .set("causes", causes)
                              .add("notes", notes)
                              .set("files", rehearsal->files)
                              .set("checked", rehearsal->checked)
                              .set("not_checked", uncheckedArray(rehearsal->notChecked))
                              .add("like", rehearsal->like)
                              .json());
}

QJsonObject tallyObject(const RehearsalTally &tally)
{
    QJsonArray causes;
    for (const SharedCause &shared : tally.causes()) {
        causes << causeObject(shared.cause, shared.sentence())
                      .add("what", shared.subjects)
                      .add("where", shared.files)
                      .add("places", shared.places)
                      .add("hosts", shared.hosts)
                      .json();
    }
    QJsonObject counts;
    for (size_t index = 0; index < enumIds<RehearsalVerdict>.size(); ++index)
        counts.insert(idOf(static_cast<RehearsalVerdict>(index)), tally.count(static_cast<RehearsalVerdict>(index)));
    const Coverage &coverage = tally.coverage();
    QJsonArray notChecked = uncheckedArray(coverage.notChecked());
    if (!coverage.hasMasterFiles()) {
        notChecked << QJsonObject{
            {"file", "*"},
            {"why", "no-master"},
            {"text", Tr::tr("No master was rehearsed, so files outside these hosts' own states were not checked.")}};
    }
    return {{"counts", counts},
            {"causes", causes},
            {"files", coverage.files()},
            {"checked", coverage.checked()},
            {"not_checked", notChecked}};
}

Report::Text verdictOf(const RehearsalTally &tally)
{
    const bool warns = tally.worst() == RehearsalVerdict::Sound && !tally.isClean();
    return {joined({tally.headline() + '.', tally.caveats()}),
            warns ? Report::Tone::Warn : rehearsalVerdictText(tally.worst()).tone};
}

void addCauses(Report &report, const RehearsalTally &tally, const QString &title)
{
    Report::Table table{{{Tr::tr("Verdict"), 16}, {Tr::tr("Cause"), 84}}, {}};
    for (const SharedCause &shared : tally.causes()) {
        const Effect effect = shared.cause.effect;
        Report::Row row{{effect == Effect::Note      ? Report::Text{label(effect)}
                         : effect == Effect::Warning ? Report::Text{label(effect), Report::Tone::Warn}
                                                     : rehearsalVerdictText(verdictOf(effect)),
                         {shared.sentence()}},
                        {remedyFor(shared.cause).text(), Tr::tr("Hosts: %1").arg(someOf(shared.hosts))}};
        if (shared.places.size() > 3)
            row.notes << Tr::tr("Files: %1").arg(someOf(shared.places, 500));
        table.rows << row;
    }
    for (const UncheckedFile &file : tally.coverage().notChecked())
        table.rows << Report::Row{{{Tr::tr("Not checked"), Report::Tone::Warn},
                                   {Tr::tr("%1 (%2)").arg(file.file, whyNotChecked(file).text())}}};
    if (!table.rows.isEmpty())
        report.sections << Report::Section{title, tally.caveats(), table};
    else if (!tally.caveats().isEmpty())
        report.sections << Report::Section{title, {}, Report::Details{{Tr::tr("Verdict"), verdictOf(tally).text}}};
}

Report reportOfRehearsal(const RunState &run)
{
    const RehearsalTally tally = tallyOf(run);
    const Report::Tone tone =
        run.isFinished() || tally.worst() == RehearsalVerdict::Breaks ? verdictOf(tally).tone : Report::Tone::Warn;
    Report report{
        .title = joined({Tr::tr("Rehearsal"), run.plan().options.ticket}, " · "),
        .byline = byline(zoneOf(run.plan())),
        .verdict = {joined({run.isFinished() ? QString() : Tr::tr("Not finished."), verdictOf(tally).text}), tone},
        .document = runDocument(run, {}),
        .recordKeys = {"name", "address", "groups", "from", "to", "verdict", "like", "cause", "what", "where", "text",
                       "remedy", "line"}};
    report.document.insert("verdict", report.verdict.text);
    report.records = csvRecordsOf(report.document);
    for (size_t index = enumIds<RehearsalVerdict>.size(); index-- > 0;)
        addTally(report, rehearsalVerdictText(static_cast<RehearsalVerdict>(index)),
                 tally.count(static_cast<RehearsalVerdict>(index)));
    addCauses(report, tally, Tr::tr("What the rehearsal found"));
    report.sections << Report::Section{Tr::tr("The rehearsal"), {}, detailsOfRehearsal(run)};
    addUnplanned(report, run.plan().unplanned);
    report.sections << Report::Section{Tr::tr("Hosts"), tally.counts(), hostsOfRehearsal(run)};
    return report;
}

} // namespace saltlift
