#include "app/report/content/report_parts.h"
#include "app/report/json/json_documents.h"
#include "models/base/tr.h"
#include "models/run/labels.h"

#include <QSet>

namespace saltlift {

namespace {

enum class Condition { Broken, Flagged, Unscanned, Upgradable, Current };

Condition conditionOf(const HostRecord &record)
{
    if (record.isFlagged())
        return record.has(Severity::Error) ? Condition::Broken : Condition::Flagged;
    if (!record.facts())
        return Condition::Unscanned;
    return record.behind ? Condition::Upgradable : Condition::Current;
}

Report::Text conditionText(Condition condition)
{
    switch (condition) {
    case Condition::Broken: return {label(Severity::Error), Report::Tone::Bad};
    case Condition::Flagged: return {label(Severity::Warning), Report::Tone::Warn};
    case Condition::Unscanned: return {Tr::tr("Not scanned"), Report::Tone::Warn};
    case Condition::Upgradable: return {Tr::tr("Upgradable")};
    case Condition::Current: break;
    }
    return {label(Outcome::Current), Report::Tone::Good};
}

HostRecords eachMachineOnce(HostRecords records)
{
    QSet<QString> names;
    for (const HostRecord &record : std::as_const(records))
        names << record.host.name;
    records.removeIf([&names](const HostRecord &record) { return names.contains(record.sameAs); });
    return records;
}

Attention attentionOfFleet(const HostRecords &records)
{
    Attention attention;
    for (const HostRecord &record : records) {
        if (conditionOf(record) == Condition::Unscanned)
            attention.add(record.host.name, conditionText(Condition::Unscanned), Tr::tr("Scan the host."));
        attention.addFindings(record.host.name, record.findings);
    }
    return attention;
}

Report::Text verdictOfFleet(const HostRecords &records, const Attention &attention)
{
    if (records.isEmpty())
        return {Tr::tr("The fleet has no hosts.")};
    const auto upgradable = std::ranges::count_if(records, &HostRecord::behind);
    const QString updates = upgradable > 0 ? Tr::tr("With an update pending: %1.").arg(upgradable) : QString();
    const auto needAttention = std::ranges::count_if(
        records, [](const HostRecord &record) { return conditionOf(record) < Condition::Upgradable; });
    if (needAttention > 0)
        return {
            joined({Tr::tr("Hosts that need attention: %1 of %2.").arg(needAttention).arg(records.size()), updates}),
            attention.has(Report::Tone::Bad) ? Report::Tone::Bad : Report::Tone::Warn};
    return {upgradable > 0 ? joined({Tr::tr("No host has a fault."), updates})
                           : Tr::tr("Every host is current and healthy."),
            Report::Tone::Good};
}

Report::Details scanTimes(const HostRecords &records, const QTimeZone &zone)
{
    QList<QDateTime> times;
    for (const HostRecord &record : records) {
        if (record.seen.time.isValid())
            times << record.seen.time;
    }
    if (times.isEmpty())
        return {};
    const auto [oldest, newest] = std::ranges::minmax(times);
    return {{Tr::tr("Oldest scan"), timeText(oldest, zone)}, {Tr::tr("Newest scan"), timeText(newest, zone)}};
}

Report::Row rowOfRecord(const HostRecord &record)
{
    const Facts none;
    const Facts &facts = record.facts() ? *record.facts() : none;
    Report::Row row{{{record.host.name},
                     {record.host.address},
                     {rolesText(facts.roles())},
                     {facts.osName},
                     {versionText(facts.installed())},
                     {versionText(record.candidate())},
                     conditionText(conditionOf(record))}};
    for (const Finding &finding : record.findings)
        row.notes << finding.summary.text();
    if (record.repair)
        row.notes << Tr::tr("Repair: %1").arg(describe(record.repair->steps, facts.manager).join("; "));
    return row;
}

Report::Chart versionsOfFleet(const HostRecords &records)
{
    QList<std::array<Version, 2>> versions;
    Versionless halfInstalled{.label = Tr::tr("Half installed")};
    for (const HostRecord &record : records) {
        const Version installed = record.facts() ? record.facts()->installed() : Version();
        const bool newer =
            !record.candidate().isEmpty() && std::is_gt(record.candidate().compare(installed, record.facts()->order()));
        const Version candidate = newer ? record.candidate() : installed;
        if (record.facts() && record.facts()->isHalfInstalled())
            halfInstalled.inOtherSeries << candidate;
        else
            versions << std::array{installed, candidate};
    }
    return versionChart({Tr::tr("Installed"), Tr::tr("Candidate")}, versions, halfInstalled);
}

} // namespace

Report reportOfFleet(const HostRecords &records)
{
    const HostRecords machines = eachMachineOnce(records);
    const QTimeZone zone = QTimeZone::systemTimeZone();
    const Attention attention = attentionOfFleet(machines);
    Report report{.title = Tr::tr("The Salt fleet"),
                  .byline = byline(zone),
                  .verdict = verdictOfFleet(machines, attention),
                  .document = fleetDocument(records),
                  .recordKeys = {"name", "address", "port", "user", "groups", "roles", "os", "installed", "candidate",
                                 "masters", "findings", "scanned"}};
    report.records = report.document.value("hosts").toArray();
    for (const Condition condition :
         {Condition::Current, Condition::Upgradable, Condition::Flagged, Condition::Broken, Condition::Unscanned})
        addTally(report, conditionText(condition), std::ranges::count(machines, condition, conditionOf));
    attention.addTo(report);
    if (const Report::Details times = scanTimes(records, zone); !times.isEmpty())
        report.sections << Report::Section{Tr::tr("As of"), {}, times};

    Report::Table hosts{{{Tr::tr("Host"), 19},
                         {Tr::tr("Address"), 14},
                         {Tr::tr("Role"), 10},
                         {Tr::tr("OS"), 20},
                         {Tr::tr("Installed"), 12},
                         {Tr::tr("Candidate"), 12},
                         {Tr::tr("State"), 13}},
                        {}};
    for (const HostRecord &record : records)
        hosts.rows << rowOfRecord(record);
    report.sections << Report::Section{Tr::tr("Versions"), {}, versionsOfFleet(machines)}
                    << Report::Section{Tr::tr("Hosts"), {}, hosts};
    return report;
}

} // namespace saltlift
