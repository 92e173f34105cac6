// What a fleet remembers: its target, its last plan's settings, and where it stood after each run.

#include "app/store/tables/store_private.h"
#include "models/base/tr.h"
#include "models/json/stored_json.h"

namespace saltlift {

Result<FleetSettings> Store::settings(const QString &fleet)
{
    const auto rows = d->database->rows("SELECT target, last_plan FROM fleet_settings WHERE fleet = ?", {fleet});
    if (!rows)
        return rows.error();
    if (rows->isEmpty())
        return FleetSettings();
    const auto options = optionsFromJson(rows->first().at(1).toByteArray());
    if (!options)
        return damagedStore(d->database->path(), Tr::tr("the fleet %1 cannot be read").arg(fleet));
    return FleetSettings{rows->first().at(0).toString(), *options};
}

std::optional<Error> Store::saveSettings(const QString &fleet, const FleetSettings &settings)
{
    return d->write(Durability::PowerCut, [&] {
        return d->database->execute("INSERT OR REPLACE INTO fleet_settings VALUES (?,?,?)",
                                    {fleet, settings.target, QString::fromUtf8(optionsToJson(settings.lastPlan))});
    });
}

Result<QList<Milestone>> Store::milestones(const QString &fleet)
{
    const auto rows = d->database->rows("SELECT time, run, target, at_target, behind, broken, not_known "
                                        "FROM milestones WHERE fleet = ? ORDER BY rowid DESC LIMIT 30",
                                        {fleet});
    if (!rows)
        return rows.error();
    QList<Milestone> found;
    for (const Database::Row &row : *rows) {
        const HostCounts hosts{{row.at(3).toInt(), row.at(4).toInt(), row.at(5).toInt(), row.at(6).toInt()}};
        found.prepend({timeOfStored(row.at(0)), row.at(1).toString(), row.at(2).toString(), hosts});
    }
    return found;
}

std::optional<Error> Store::addMilestone(const QString &fleet, const Milestone &milestone)
{
    QVariantList values{fleet, storedTime(milestone.time), milestone.run, milestone.target};
    for (const int count : milestone.hosts.counts)
        values << count;
    return d->write(Durability::Kill,
                    [&] { return d->database->execute("INSERT INTO milestones VALUES (?,?,?,?,?,?,?,?)", values); });
}

std::optional<Error> Store::moveSettings(const QString &fleet, const QString &to)
{
    return d->write(Durability::PowerCut, [&]() -> std::optional<Error> {
        for (const QString table : {"fleet_settings", "milestones", "changes"}) {
            if (auto error = to.isEmpty()
                                 ? d->database->execute("DELETE FROM " + table + " WHERE fleet = ?", {fleet})
                                 : d->database->execute("UPDATE OR REPLACE " + table + " SET fleet = ? WHERE fleet = ?",
                                                        {to, fleet}))
                return error;
        }
        return std::nullopt;
    });
}

} // namespace saltlift
