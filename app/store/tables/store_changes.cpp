#include "app/store/tables/store_private.h"
#include "models/base/tr.h"
#include "models/json/stored_json.h"

namespace saltlift {

std::optional<Error> Store::saveChange(const Change &change)
{
    return d->write(Durability::Kill, [&]() -> std::optional<Error> {
        if (auto error = d->database->execute("DELETE FROM changes WHERE fleet = ? AND is_repair = ? AND id NOT IN "
                                              "(SELECT change FROM runs WHERE change IS NOT NULL)",
                                              {change.fleet, change.kind == RunKind::Repair}))
            return error;
        return d->database->execute("INSERT OR REPLACE INTO changes VALUES (?,?,?,?,?)",
                                    {change.id, change.fleet, change.kind == RunKind::Repair, storedTime(change.edited),
                                     QString::fromUtf8(changeToJson(change))});
    });
}

Result<std::optional<Change>> Store::draft(const QString &fleet, const QDateTime &editedSince)
{
    const auto rows = d->database->rows(
        "SELECT json, EXISTS (SELECT 1 FROM runs WHERE change = changes.id AND kind != 'rehearsal') FROM changes "
        "WHERE fleet = ? AND NOT is_repair AND edited >= ? ORDER BY edited DESC, rowid DESC LIMIT 1",
        {fleet, storedTime(editedSince)});
    if (!rows)
        return rows.error();
    if (rows->isEmpty() || rows->first().at(1).toBool())
        return std::optional<Change>();
    const std::optional<Change> change = changeFromJson(rows->first().at(0).toByteArray());
    if (!change)
        return damagedStore(d->database->path(),
                            Tr::tr("the draft of a change to the fleet %1 cannot be read").arg(fleet));
    return change;
}

} // namespace saltlift
