#include "app/report/rehearsal_report.h"

#include "app/report/json_documents.h"
#include "app/report/report_parts.h"
#include "models/base/text.h"
#include "models/base/tr.h"

namespace saltlift {

namespace {

Report::Text forecastText(Forecast forecast)
{
    using enum Report::Tone;
    constexpr std::array tones{Good, Warn, Warn, Warn, Bad};
    return {label(forecast), tones.at(static_cast<size_t>(forecast))};
}

DocumentObject causeObject(const StateCause &cause, const QString &text)
{
    return DocumentObject()
        .add("id", cause.id)
        .add("verdict", idOf(forecastOf(cause.effect)))
        .add("text", text)
        .add("remedy", remedyFor(cause));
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
        const bool itself = rehearsal && !rehearsal->basis.isEmpty() && rehearsal->compared;
        Report::Row row{{{planned.host.name},
                         {versionText(planned.from)},
                         {versionText(planned.to)},
                         rehearsal ? forecastText(rehearsal->forecast()) : Report::Text{"–"},
                         {rehearsal && !rehearsal->like.isEmpty() ? rehearsal->like
                          : itself                                ? Tr::tr("The host itself")
                                                                  : "–"}}};
        if (rehearsal && rehearsal->like.isEmpty() && !rehearsal->causes.isEmpty())
            row.notes << describe(rehearsal->causes, planned.to);
        else if (!planned.hasStandIn() && !planned.reason.isEmpty())
            row.notes << planned.reason;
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
                             "both versions, in a sandbox. Masters also rendered pillar. Nothing was installed."),
                      plan.options.deep ? Tr::tr("A test=True run was compared too.") : QString()}));
    return details;
}

// One for each cause of each host, and one for a host that has none.
QJsonArray recordsOf(const QJsonObject &document)
{
    QJsonArray records;
    for (const auto &entry : document.value("hosts").toArray()) {
        QJsonObject host = entry.toObject();
        const QJsonObject rehearsal = host.value("rehearsal").toObject();
        host.insert("verdict", rehearsal.value("verdict"));
        const QJsonArray causes = rehearsal.value("causes").toArray();
        for (const auto &cause : causes.isEmpty() ? QJsonArray{QJsonObject()} : causes) {
            for (const char *key : {"what", "where", "text", "remedy"})
                host.insert(key, cause.toObject().value(key));
            host.insert("cause", cause.toObject().value("id"));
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
        const auto object = causeObject(cause, describe(cause, to)).add("what", cause.what).add("where", cause.where);
        (cause.effect == Effect::Note ? notes : causes) << object.json();
    }
    host.add("like", rehearsal->like)
        .set("rehearsal", DocumentObject()
                              .add("verdict", idOf(rehearsal->forecast()))
                              .set("causes", causes)
                              .add("notes", notes)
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
                      .add("hosts", shared.hosts)
                      .json();
    }
    QJsonObject counts;
    for (size_t index = 0; index < enumIds<Forecast>.size(); ++index)
        counts.insert(idOf(static_cast<Forecast>(index)), tally.count(static_cast<Forecast>(index)));
    return {{"counts", counts}, {"causes", causes}};
}

Report::Text verdictOf(const RehearsalTally &tally)
{
    return {tally.headline(), forecastText(tally.worst()).tone};
}

void addCauses(Report &report, const RehearsalTally &tally, const QString &title)
{
    Report::Table table{{{Tr::tr("Verdict"), 16}, {Tr::tr("Cause"), 84}}, {}};
    for (const SharedCause &shared : tally.causes()) {
        const Effect effect = shared.cause.effect;
        Report::Row row{{effect == Effect::Note ? Report::Text{label(effect)} : forecastText(forecastOf(effect)),
                         {shared.sentence()}},
                        {remedyFor(shared.cause), Tr::tr("Hosts: %1").arg(someOf(shared.hosts))}};
        if (shared.files.size() > 3)
            row.notes << Tr::tr("Files: %1").arg(someOf(shared.files, 50));
        table.rows << row;
    }
    if (!table.rows.isEmpty())
        report.sections << Report::Section{title, {}, table};
}

Report reportOfRehearsal(const RunState &run)
{
    const RehearsalTally tally = tallyOf(run);
    const Report::Tone tone =
        run.isFinished() || tally.worst() == Forecast::Breaks ? forecastText(tally.worst()).tone : Report::Tone::Warn;
    Report report{
        .title = joined({Tr::tr("Rehearsal"), run.plan().options.ticket}, " · "),
        .byline = byline(zoneOf(run.plan())),
        .verdict = {joined({run.isFinished() ? QString() : Tr::tr("Not finished."), tally.headline() + '.'}), tone},
        .document = runDocument(run, {}),
        .recordKeys = {"name", "address", "groups", "from", "to", "verdict", "like", "cause", "what", "where", "text",
                       "remedy"}};
    report.document.insert("verdict", report.verdict.text);
    report.records = recordsOf(report.document);
    for (size_t index = enumIds<Forecast>.size(); index-- > 0;)
        addTally(report, forecastText(static_cast<Forecast>(index)), tally.count(static_cast<Forecast>(index)));
    addCauses(report, tally, Tr::tr("What the rehearsal found"));
    report.sections << Report::Section{Tr::tr("The rehearsal"), {}, detailsOfRehearsal(run)};
    addUnplanned(report, run.plan().unplanned);
    report.sections << Report::Section{Tr::tr("Hosts"), tally.counts(), hostsOfRehearsal(run)};
    return report;
}

} // namespace saltlift
