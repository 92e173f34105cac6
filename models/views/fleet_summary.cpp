#include "models/views/fleet_summary.h"

#include "models/base/tr.h"
#include "models/views/host_filter.h"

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

TextRows fixedFilters(const HostTableModel &model)
{
    using Kind = HostFilter::Kind;
    TextRows rows;
    const auto add = [&](Kind kind, const QString &title, Tone tone) {
        const HostFilter filter{kind};
        const auto accepts = [&](const HostRow &row) { return filter.accepts(model, row); };
        rows << filterRow(filter, title, static_cast<int>(std::ranges::count_if(model.rows(), accepts)), tone);
    };
    add(Kind::All, Tr::tr("All hosts"), Tone::None);
    add(Kind::Attention, Tr::tr("Needs attention"), Tone::Warning);
    add(Kind::Upgradable, Tr::tr("Upgradable"), Tone::Upgradable);
    add(Kind::Unreachable, Tr::tr("Unreachable"), Tone::Error);
    if (model.run()) {
        rows << TextRow{"heading run", {Tr::tr("This run")}, Tone::None, true};
        add(Kind::InRun, Tr::tr("The run's hosts"), Tone::None);
        add(Kind::Working, Tr::tr("In progress"), Tone::Busy);
        add(Kind::NotDone, Tr::tr("Failed or skipped"), Tone::Skipped);
    }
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
    int halfInstalled = 0;
    QHash<QString, int> masters;
    QHash<QString, int> groups;
    qint64 oldestScan = never;
    qint64 oldestLists = never;
    const qint64 today = now.toSecsSinceEpoch();
    for (const HostRow &row : model.rows()) {
        if (!row.inFleet)
            continue;
        const HostRecord &record = row.record;
        ++summary.hosts;
        summary.scanning += record.scanning ? 1 : 0;
        summary.repairable += record.repair ? 1 : 0;
        if (record.sameAs.isEmpty())
            ++(record.facts() && record.facts()->isHalfInstalled() ? halfInstalled : releases[row.release]);
        for (const QString &master : record.masters)
            ++masters[master];
        for (const QString &group : record.host.groups)
            ++groups[group];
        if (!record.seen.time.isValid())
            continue;
        const qint64 seen = record.seen.time.toSecsSinceEpoch();
        oldestScan = std::min(oldestScan, seen);
        const Facts *facts = record.facts();
        if (!facts || facts->manager == PackageManager::None)
            continue;
        // The host's clock may be wrong, so only its own differences count.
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
    if (halfInstalled > 0)
        summary.spread << ReleaseShare{.hosts = halfInstalled, .halfInstalled = true};

    summary.filters = fixedFilters(model);
    releases.remove({});
    addNamedFilters(summary.filters, Tr::tr("Masters"), HostFilter::Kind::Master, masters);
    addNamedFilters(summary.filters, Tr::tr("Groups"), HostFilter::Kind::Group, groups);
    if (releases.size() > 1)
        addNamedFilters(summary.filters, Tr::tr("Versions"), HostFilter::Kind::Release, releases);
    return summary;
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
        // Most hosts are offered what the one before is.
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
