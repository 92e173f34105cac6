#include "models/views/hosts/fleet_summary.h"

#include "models/base/tr.h"
#include "models/views/changes/rehearsal_rows.h"
#include "models/views/hosts/host_filter.h"
#include "models/views/wording.h"

#include <QLocale>

namespace saltlift {

namespace {

TextRow filterRow(const HostFilter &filter, const QString &title, int count, Tone tone = Tone::None)
{
    return {filter.key(), {title, QLocale().toString(count)}, tone};
}

void addNamedFilters(TextRows &rows, const QString &heading, HostFilter::Kind kind, const QHash<QString, int> &counts)
{
    if (counts.isEmpty())
        return;
    rows << TextRow{"heading " + heading, {heading}, Tone::None, true};
    QMultiMap<QString, QString> sorted;
    for (auto entry = counts.begin(); entry != counts.end(); ++entry)
        sorted.insert(naturalKey(entry.key()) + '\n' + entry.key(), entry.key());
    for (const QString &name : std::as_const(sorted))
        rows << filterRow({kind, name}, name, counts.value(name));
}

QHash<QString, int> totalsOf(const QHash<QString, HostCounts> &parts)
{
    QHash<QString, int> totals;
    for (auto part = parts.begin(); part != parts.end(); ++part)
        totals.insert(part.key(), part->total());
    return totals;
}

TextRows fixedFilters(const HostTableModel &model, const FleetSummary &summary)
{
    using Kind = HostFilter::Kind;
    TextRows rows{{overviewKey, {Tr::tr("Overview")}}};
    const auto add = [&](const HostFilter &filter, const QString &title, Tone tone) {
        const auto accepts = [&](const HostRow &row) { return filter.accepts(model, row); };
        rows << filterRow(filter, title, static_cast<int>(std::ranges::count_if(model.rows(), accepts)), tone);
    };
    add({Kind::Attention}, Tr::tr("Needs attention"),
        summary.causes.isEmpty() ? Tone::Good : markOf(summary.causes.first().cause.severity));
    if (summary.causes.isEmpty() && rows.last().cells.last() != QLocale().toString(0))
        rows.last().tone = Tone::Busy;
    add({Kind::All}, Tr::tr("All hosts"), Tone::None);
    add(HostFilter::of(Position::Behind), Tr::tr("Upgradable"), Tone::Upgradable);
    add({Kind::Unreachable}, Tr::tr("Unreachable"), Tone::Unknown);
    // These rows are shown even with no run, so that the list below them does not move.
    rows << TextRow{"heading run", {Tr::tr("This change")}, Tone::None, true};
    add({Kind::InRun}, Tr::tr("Waves and hosts"), Tone::None);
    add({Kind::Working}, Tr::tr("In progress"), Tone::Busy);
    add({Kind::NotDone}, Tr::tr("Failed or skipped"), Tone::Skipped);
    const RehearsalTally &tally = summary.rehearsal;
    rows << filterRow({Kind::Rehearsed}, Tr::tr("Rehearsal"), tally.hosts(),
                      tally.hosts() > 0 ? markOf(tally.worst()) : Tone::None);
    return rows;
}

QStringList newestFirst(QStringList versions)
{
    std::ranges::sort(versions, std::greater(),
                      [](const QString &text) { return std::pair(Release::parse(text), naturalKey(text)); });
    return versions;
}

} // namespace

FleetSummary summarize(const HostTableModel &model, const QDateTime &now)
{
    constexpr qint64 never = std::numeric_limits<qint64>::max();
    constexpr qint64 day = 86'400;
    FleetSummary summary;
    QHash<QString, int> releases;
    int broken = 0;
    Triage triage;
    qint64 oldestScan = never;
    qint64 oldestLists = never;
    const qint64 today = now.toSecsSinceEpoch();
    for (const HostRow &row : model.rows()) {
        const HostRecord &record = row.record;
        if (const auto rehearsal = row.part.run ? row.part.run->rehearsalOf(row.part.index) : std::nullopt)
            summary.rehearsal.add(record.host.name, *rehearsal, row.part.planned().to);
        if (hasFailed(row))
            summary.failed << record.host.name;
        else if (row.part.run && row.part.result() && isSuccess(row.part.result()->outcome) &&
                 row.part.run->plan().kind != RunKind::Rehearsal && toneOf(row) == Tone::Error)
            ++summary.broken;
        if (!row.inFleet)
            continue;
        ++summary.hosts;
        summary.scanning += record.scanning ? 1 : 0;
        summary.repairable += record.repair && model.mayRepair(row) ? 1 : 0;
        const Position position = positionOf(row);
        summary.census.add(record, position);
        triage.add(model.cause(row), record.host.name);
        if (record.sameAs.isEmpty())
            ++(position == Position::Broken ? broken : releases[row.release]);
        if (!record.seen.time.isValid())
            continue;
        const qint64 seen = record.seen.time.toSecsSinceEpoch();
        oldestScan = std::min(oldestScan, seen);
        const Facts *facts = record.facts();
        if (!facts || facts->manager == PackageManager::None)
            continue;
        // The host's clock may be wrong, so it is used only to compute the age of the lists.
        const qint64 refreshed = seen - (facts->clock - facts->listsRefreshedAt);
        summary.staleLists += today - refreshed > day ? 1 : 0;
        if (facts->listsRefreshedAt > 0)
            oldestLists = std::min(oldestLists, refreshed);
    }
    if (oldestScan != never)
        summary.oldestScan = QDateTime::fromSecsSinceEpoch(oldestScan);
    if (oldestLists != never)
        summary.oldestLists = QDateTime::fromSecsSinceEpoch(oldestLists);
    for (const QString &release : newestFirst(releases.keys()))
        summary.spread << ReleaseShare{release, releases.value(release)};
    if (broken > 0)
        summary.spread << ReleaseShare{.hosts = broken, .broken = true};

    summary.causes = triage.groups();
    summary.filters = fixedFilters(model, summary);
    releases.remove({});
    addNamedFilters(summary.filters, Tr::tr("Masters"), HostFilter::Kind::Master, totalsOf(summary.census.byMaster));
    addNamedFilters(summary.filters, Tr::tr("Groups"), HostFilter::Kind::Group, totalsOf(summary.census.byGroup));
    if (releases.size() > 1)
        addNamedFilters(summary.filters, Tr::tr("Versions"), HostFilter::Kind::Release, releases);
    return summary;
}

QString freshnessOf(const FleetSummary &summary, const QDateTime &now)
{
    QStringList parts;
    if (summary.scanning > 0)
        parts << Tr::tr("Scanning, %n to go", nullptr, summary.scanning);
    if (summary.oldestScan.isValid())
        parts << (summary.scanning > 0 ? Tr::tr("showing the scan of %1") : Tr::tr("Scanned %1"))
                     .arg(ago(summary.oldestScan, now));
    if (summary.scanning == 0 && summary.oldestLists.isValid())
        parts << Tr::tr("package lists refreshed %1").arg(ago(summary.oldestLists, now));
    else if (summary.scanning == 0 && summary.staleLists > 0)
        parts << Tr::tr("package lists never refreshed");
    return parts.isEmpty() ? Tr::tr("Not scanned yet") : parts.join(QStringLiteral(", "));
}

TargetChoices targetChoices(const QList<const HostRow *> &rows)
{
    QMap<Family, QSet<QString>> offered;
    const Facts *last = nullptr;
    for (const HostRow *row : rows) {
        const Facts *facts = row->record.facts();
        const Package *core = facts ? facts->core() : nullptr;
        if (!core)
            continue;
        QSet<QString> &versions = offered[facts->family()];
        // Most hosts are offered the same versions as the host before.
        if (last && last->core()->offered == core->offered && last->family() == facts->family())
            continue;
        last = facts;
        for (const Version &version : core->offered)
            versions << version.text();
    }
    TargetChoices choices;
    QSet<QString> releases;
    for (auto family = offered.cbegin(); family != offered.cend(); ++family) {
        choices.families.insert(family.key(), newestFirst(family->values()));
        for (const QString &text : *family) {
            if (const auto release = Release::parse(text))
                releases << release->toString();
        }
    }
    choices.releases = newestFirst(releases.values());
    return choices;
}

} // namespace saltlift
