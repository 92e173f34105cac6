#include "app/cli/commands/commands.h"
#include "app/cli/console/terminal.h"
#include "app/cli/session.h"
#include "app/inventory/profile.h"
#include "app/report/atomic_file.h"
#include "app/report/json/fleet_documents.h"
#include "app/report/json/json_documents.h"
#include "models/base/text.h"
#include "models/base/tr.h"
#include "models/run/labels.h"
#include "models/views/details/cause_details.h"
#include "models/views/hosts/overview.h"

namespace saltlift::cli {

namespace {

QStringList countCells(const QString &title, const HostCounts &hosts)
{
    QStringList cells{title, QString::number(hosts.total())};
    for (const int count : hosts.counts)
        cells << QString::number(count);
    return cells;
}

QString overviewText(const QString &target, const FleetCounts &counts, const QList<Milestone> &milestones)
{
    QList<QStringList> rows{fleetCountHeaders(), countCells(Tr::tr("All hosts"), counts.all)};
    for (const CountsLine &line : fleetCountLines(counts))
        rows << countCells(line.title, line.hosts);
    QList<QStringList> history{fleetCountHeaders()};
    history.first().first() = Tr::tr("When");
    for (const Milestone &milestone : milestones)
        history << countCells(windowTime(milestone.time, {}), milestone.hosts) +
                       QStringList{milestone.target, milestone.run};
    return targetText(target) + "\n\n" + table(rows) + (milestones.isEmpty() ? QString() : '\n' + table(history));
}

} // namespace

Exit setTarget(Session &session)
{
    const QString &fleet = session.engine().fleetName().key;
    if (fleet.isEmpty())
        return session.fail(usageError(Tr::tr("Name an inventory with -i FILE, or a saved fleet with --fleet NAME.")));
    for (const QString &version : session.arguments().operands) {
        if (const auto error = session.engine().setTarget(version == "none" ? QString() : version))
            return session.fail(*error);
    }
    const auto settings = session.store().settings(fleet);
    if (!settings)
        return session.fail(settings.error());
    session.show([&] { return targetDocument(settings->target); }, [&] { return targetText(settings->target); });
    return Exit::Success;
}

Exit showOverview(Session &session)
{
    const QString &fleet = session.engine().fleetName().key;
    const auto records = session.scanSelected();
    const auto settings = records ? session.store().settings(fleet) : records.error();
    const auto milestones = settings ? session.store().milestones(fleet) : settings.error();
    if (!milestones)
        return session.fail(milestones.error());
    const FleetCounts counts = FleetCounts::of(*records);
    session.show([&] { return overviewDocument(settings->target, counts, *milestones); },
                 [&] { return overviewText(settings->target, counts, *milestones); });
    return Exit::Success;
}

Exit showTriage(Session &session)
{
    const auto records = session.scanSelected();
    if (!records)
        return session.fail(records.error());
    Triage triage;
    for (const HostRecord &record : *records)
        triage.add(causeOf(record), record.host.name);
    const QList<CauseGroup> groups = triage.groups();
    const Fleet fleet = Fleet::of(*records);
    session.show(
        [&] { return triageDocument(groups); },
        [&] {
            QStringList parts;
            for (const CauseGroup &group : groups) {
                const Cause &cause = group.cause;
                const QString choice = cause.choice ? " --choose " + idOf(*cause.choice) : QString();
                parts << plainText(causeDetails(group, [&](const QString &name) { return fleet.find(name); })) + "  " +
                             someOf(group.hosts, 20) + '\n' +
                             (cause.action.isEmpty() ? QString()
                                                     : "  saltlift-cli repair --cause " + cause.id + choice + '\n');
            }
            return parts.isEmpty() ? Tr::tr("No host needs attention.") : parts.join('\n');
        });
    return !groups.isEmpty() && groups.first().cause.severity == Severity::Error ? Exit::Trouble : Exit::Success;
}

Exit saveProfile(Session &session)
{
    const auto options = session.optionsForPlan();
    if (!options)
        return session.fail(options.error());
    const QByteArray profile = writeProfile(*options);
    const QString path = session.arguments().value("output");
    if (const auto error = path.isEmpty() ? std::nullopt : writeFile(path, profile))
        return session.fail(*error);
    session.show([&] { return QJsonObject{{"schema", documentSchema}, {"profile", QString::fromUtf8(profile)}}; },
                 [&] { return path.isEmpty() ? QString::fromUtf8(profile) : Tr::tr("Written to %1").arg(path); });
    return Exit::Success;
}

} // namespace saltlift::cli
