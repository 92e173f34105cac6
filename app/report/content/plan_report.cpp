#include "app/report/content/rehearsal_report.h"
#include "app/report/content/report_parts.h"
#include "app/report/json/json_documents.h"
#include "models/base/text.h"
#include "models/base/tr.h"
#include "models/plan/waves/reboot_limits.h"
#include "models/run/labels.h"

namespace saltlift {

namespace {

Report::Text intentText(Intent intent)
{
    const std::array tones{Report::Tone::Good, Report::Tone::Plain, Report::Tone::Bad, Report::Tone::Plain};
    return {label(intent), tones.at(static_cast<size_t>(intent))};
}

Report::Text verdictText(Verdict verdict)
{
    const std::array tones{Report::Tone::Plain, Report::Tone::Warn, Report::Tone::Bad};
    return {label(verdict), tones.at(static_cast<size_t>(verdict))};
}

Attention attentionOfPlan(const Plan &plan)
{
    Attention attention;
    for (const PlannedHost &planned : plan.hosts) {
        if (planned.intent == Intent::LeftOut)
            continue;
        if (planned.intent == Intent::HeldBack && planned.verdict() != Verdict::Block)
            attention.add(planned.host.name, intentText(planned.intent), planned.reason.text());
        for (const Check &check : planned.checks) {
            if (check.verdict != Verdict::Pass)
                attention.add(planned.host.name, verdictText(check.verdict),
                              joined({check.text.text(), check.remedy.text()}));
        }
    }
    return attention;
}

Report::Text verdictOfPlan(const Plan &plan, const Attention &attention)
{
    const qsizetype changing = plan.jobs();
    const QString extent = changing == 0 ? Tr::tr("The plan changes no host.")
                                         : Tr::tr("Hosts to change: %1 of %2, in about %3.")
                                               .arg(changing)
                                               .arg(plan.hosts.size())
                                               .arg(label(plan.estimate()));
    if (const qsizetype held = plan.count(Intent::HeldBack))
        return {joined({extent, Tr::tr("Held back: %1.").arg(held)}), Report::Tone::Bad};
    if (!attention.isEmpty())
        return {joined({extent, Tr::tr("Read the warnings first.")}), Report::Tone::Warn};
    return {extent, Report::Tone::Good};
}

Report::Table wavesOfPlan(const Plan &plan)
{
    Report::Table table{{{Tr::tr("Wave"), 22}, {Tr::tr("Size"), 8}, {Tr::tr("Waits for"), 20}, {Tr::tr("Hosts"), 50}},
                        {}};
    for (int index = 0; index < plan.waves.size(); ++index) {
        const Wave &wave = plan.waves.at(index);
        const QString gate = joined({plan.soakBefore(index) > Seconds(0) ? label(plan.soakBefore(index)) : QString(),
                                     wave.gated && plan.options.approveWaves ? Tr::tr("Approval") : QString()},
                                    ", ");
        table.rows << Report::Row{{{waveLabel(plan, index)},
                                   {QString::number(wave.hosts.size())},
                                   {!gate.isEmpty() ? gate : "–"},
                                   {someOf(wave.hosts)}}};
    }
    return table;
}

Report::Table hostsOfPlan(const Plan &plan)
{
    QHash<QString, QString> waveOf;
    for (int index = 0; index < plan.waves.size(); ++index) {
        const QString wave = waveLabel(plan, index);
        for (const QString &name : plan.waves.at(index).hosts)
            waveOf.insert(name, wave);
    }
    Report::Table table{{{Tr::tr("Host"), 22},
                         {Tr::tr("Address"), 15},
                         {Tr::tr("Installed"), 12},
                         {Tr::tr("Target"), 12},
                         {Tr::tr("Intent"), 12},
                         {Tr::tr("Preflight"), 10},
                         {Tr::tr("Wave"), 17}},
                        {}};
    for (const PlannedHost &planned : plan.hosts) {
        QStringList notes{planned.reason.text()};
        for (const Check &check : planned.checks) {
            if (check.verdict != Verdict::Pass)
                notes << check.text.text();
        }
        notes.removeAll(QString());
        notes.removeDuplicates();
        table.rows << Report::Row{{{planned.host.name},
                                   {planned.host.address},
                                   {versionText(planned.from)},
                                   {versionText(planned.to)},
                                   intentText(planned.intent),
                                   planned.checks.isEmpty() ? Report::Text{"–"} : verdictText(planned.verdict()),
                                   {waveOf.value(planned.host.name, "–")}},
                                  notes};
    }
    return table;
}

// Hosts with the same steps share one listing.
Report::Excerpts stepsOfPlan(const Plan &plan)
{
    QStringList order;
    QHash<QString, QStringList> hosts;
    for (const PlannedHost &planned : plan.hosts) {
        if (planned.intent != Intent::Change || planned.onlyProves())
            continue;
        QStringList lines = describe(planned.steps, planned.manager);
        if (!planned.otherPackages.isEmpty())
            lines << Tr::tr("This also configures: %1").arg(planned.otherPackages.join(", "));
        const QString text = joined({lines.join('\n'), pinDiff(planned.pins).trimmed()}, "\n\n");
        if (!hosts.contains(text))
            order << text;
        hosts[text] << planned.host.name;
    }
    Report::Excerpts excerpts;
    for (const QString &text : order)
        excerpts << Report::Excerpt{someOf(hosts.value(text)), text};
    if (const QString &command = plan.options.hooks.beforeWave; !command.isEmpty())
        excerpts << Report::Excerpt{Tr::tr("On the operator's machine, before each wave"), command};
    if (const QString &command = plan.options.hooks.afterWave; !command.isEmpty())
        excerpts << Report::Excerpt{Tr::tr("On the operator's machine, after each wave"), command};
    return excerpts;
}

} // namespace

Report reportOfPlan(const Plan &plan)
{
    const Attention attention = attentionOfPlan(plan);
    Report report{.title = joined({Tr::tr("Plan: %1").arg(label(plan.kind)), plan.options.ticket}, " · "),
                  .byline = byline(zoneOf(plan)),
                  .verdict = verdictOfPlan(plan, attention),
                  .document = planDocument(plan),
                  .recordKeys = {"name", "address", "groups", "roles", "os", "stage", "wave", "intent", "from", "to",
                                 "verdict", "reason", "steps"}};
    report.records = report.document.value("hosts").toArray();
    for (const Intent intent : {Intent::Change, Intent::Current, Intent::HeldBack, Intent::LeftOut})
        addTally(report, intentText(intent), plan.count(intent));
    attention.addTo(report);
    RehearsalTally tally;
    for (const PlannedHost &planned : plan.hosts) {
        if (planned.rehearsal)
            tally.add(planned.host.name, *planned.rehearsal, planned.to);
    }
    addCauses(report, tally, Tr::tr("What the rehearsal found"));

    Report::Details details = planDetails(plan, report.document);
    addDetail(details, Tr::tr("Hosts at once"), QString::number(plan.options.atOnce));
    addDetail(details, Tr::tr("Failures allowed"), plan.options.failureBudget.toString());
    addDetail(details, Tr::tr("Reboots"), describeReboots(plan).text());
    for (const QString &sentence : planExceptions(plan))
        addDetail(details, Tr::tr("Note"), sentence);
    report.sections << Report::Section{Tr::tr("The plan"), {}, details};

    QList<std::array<Version, 2>> versions;
    for (const PlannedHost &planned : plan.hosts) {
        const bool moves = planned.intent == Intent::Change && plan.traits().changesHosts && !planned.to.isEmpty();
        versions << std::array{planned.from, moves ? planned.to : planned.from};
    }
    report.sections << Report::Section{
        Tr::tr("Versions"), {}, versionChart({Tr::tr("Now"), Tr::tr("Planned")}, versions)};
    if (!plan.waves.isEmpty())
        report.sections << Report::Section{Tr::tr("Waves"), {}, wavesOfPlan(plan)}
                        << Report::Section{Tr::tr("What will run"), {}, stepsOfPlan(plan)};
    addUnplanned(report, plan.unplanned);
    report.sections << Report::Section{Tr::tr("Hosts"), {}, hostsOfPlan(plan)};
    return report;
}

} // namespace saltlift
