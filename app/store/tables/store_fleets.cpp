// The operator's fleets, and what the last scan saw of each host.

#include "app/store/tables/store_private.h"
#include "models/base/tr.h"
#include "models/json/stored_json.h"

namespace saltlift {

namespace {

QString storedHosts(const Hosts &hosts)
{
    return QString::fromUtf8(hostsToJson(hosts));
}

// A daemon's log can quote a secret, so it is kept only as the evidence of a fault.
ScanResult withoutLogsIfHealthy(const HostRecord &record)
{
    ScanResult seen = record.seen;
    if (!seen.facts || record.has(Severity::Error))
        return seen;
    auto facts = std::make_shared<Facts>(*seen.facts);
    for (Unit &unit : facts->units)
        unit.journal.clear();
    seen.facts = facts;
    return seen;
}

} // namespace

std::optional<Error> Store::saveScanResults(const HostRecords &records)
{
    return d->write(Durability::Kill, [&]() -> std::optional<Error> {
        for (const HostRecord &record : records) {
            if (!record.seen.time.isValid())
                continue;
            if (auto error = d->database->execute(
                    "INSERT OR REPLACE INTO sightings (name, address, port, json) VALUES (?,?,?,?)",
                    {record.host.name, record.host.address, record.host.port,
                     QString::fromUtf8(scanResultToJson(withoutLogsIfHealthy(record)))}))
                return error;
        }
        return std::nullopt;
    });
}

// A host whose result cannot be read counts as never scanned. The next scan replaces that result.
QHash<QString, ScanResult> Store::scanResults(const Hosts &hosts)
{
    QHash<QString, ScanResult> found;
    for (const Host &host : hosts) {
        const auto rows = d->database->rows("SELECT json FROM sightings WHERE name = ? AND address = ? AND port = ?",
                                            {host.name, host.address, host.port});
        if (!rows)
            break;
        if (rows->isEmpty())
            continue;
        if (const auto scanResult = scanResultFromJson(rows->first().first().toByteArray()))
            found.insert(host.name, *scanResult);
    }
    return found;
}

Result<QList<SavedFleet>> Store::fleets()
{
    const auto rows = d->database->rows(
        "SELECT name, hosts, source_file, source_master, imported FROM fleets ORDER BY name COLLATE NOCASE, name");
    if (!rows)
        return rows.error();
    QList<SavedFleet> result;
    for (const Database::Row &row : *rows) {
        const QString name = row.at(0).toString();
        const auto hosts = hostsFromJson(row.at(1).toByteArray());
        const auto master = hostsFromJson(row.at(3).toByteArray());
        const auto imported = hostsFromJson(row.at(4).toByteArray());
        if (!hosts || !master || !imported)
            return damagedStore(d->database->path(), Tr::tr("the fleet %1 cannot be read").arg(name));
        result << SavedFleet{.name = name,
                             .hosts = *hosts,
                             .sourceFile = row.at(2).toString(),
                             .sourceMaster = master->isEmpty() ? std::nullopt : std::optional(master->first()),
                             .imported = *imported};
    }
    return result;
}

std::optional<Error> Store::saveFleet(const SavedFleet &fleet)
{
    const QVariantList values{fleet.name, storedHosts(fleet.hosts), fleet.sourceFile,
                              storedHosts(fleet.sourceMaster ? Hosts{*fleet.sourceMaster} : Hosts()),
                              storedHosts(fleet.imported)};
    return d->write(Durability::PowerCut, [&] {
        return d->database->execute(
            "INSERT OR REPLACE INTO fleets (name, hosts, source_file, source_master, imported) VALUES (?,?,?,?,?)",
            values);
    });
}

std::optional<Error> Store::removeFleet(const QString &name)
{
    return d->write(Durability::PowerCut,
                    [&] { return d->database->execute("DELETE FROM fleets WHERE name = ?", {name}); });
}

} // namespace saltlift
