#include "app/store/schema.h"

#include "models/base/tr.h"

namespace saltlift {

namespace {

constexpr qint64 applicationId = 0x534c4654; // "SLFT"

// Plans and events are the record. The tables `runs` and `outcomes` repeat the RunState that follows from them, so that
// lists need not read them. Times are milliseconds since 1970.
QStringList firstFormat()
{
    return {
        QStringLiteral("PRAGMA application_id = %1").arg(applicationId),
        QStringLiteral("CREATE TABLE runs (number INTEGER PRIMARY KEY, id TEXT NOT NULL UNIQUE, kind TEXT NOT NULL, "
                       "ticket TEXT NOT NULL, hosts INTEGER NOT NULL, who TEXT, started INTEGER, finished INTEGER, "
                       "succeeded INTEGER, failed INTEGER, skipped INTEGER)"),
        QStringLiteral("CREATE TABLE plans (run TEXT PRIMARY KEY REFERENCES runs (id) ON DELETE CASCADE, "
                       "compressed_json BLOB NOT NULL)"),
        QStringLiteral("CREATE TABLE events (run TEXT REFERENCES runs (id) ON DELETE CASCADE, position INTEGER, json "
                       "TEXT NOT NULL, PRIMARY KEY (run, position)) WITHOUT ROWID"),
        QStringLiteral("CREATE TABLE outcomes (run TEXT NOT NULL REFERENCES runs (id) ON DELETE CASCADE, host TEXT NOT "
                       "NULL, kind TEXT NOT NULL, stage TEXT NOT NULL, from_version TEXT NOT NULL, time INTEGER, "
                       "seconds INTEGER, json TEXT NOT NULL, UNIQUE (run, host))"),
        QStringLiteral("CREATE INDEX outcomes_by_host ON outcomes (host)"),
        QStringLiteral("CREATE INDEX outcomes_timed ON outcomes (kind, stage, time) WHERE seconds IS NOT NULL"),
        QStringLiteral(
            "CREATE TABLE log_pieces (run TEXT NOT NULL REFERENCES runs (id) ON DELETE CASCADE, host TEXT NOT NULL, "
            "position INTEGER NOT NULL, size INTEGER NOT NULL, text TEXT NOT NULL, UNIQUE (run, host, position))"),
        QStringLiteral("CREATE TABLE log_offsets (run TEXT REFERENCES runs (id) ON DELETE CASCADE, host TEXT, job "
                       "TEXT, read_up_to INTEGER NOT NULL, PRIMARY KEY (run, host, job)) WITHOUT ROWID"),
        QStringLiteral("CREATE TABLE sightings (name TEXT NOT NULL, address TEXT NOT NULL, port INTEGER NOT NULL, json "
                       "TEXT NOT NULL, UNIQUE (name, address, port))"),
        QStringLiteral("CREATE TABLE fleets (name TEXT PRIMARY KEY, hosts TEXT NOT NULL, source_file TEXT NOT NULL, "
                       "source_master TEXT NOT NULL, imported TEXT NOT NULL)"),
    };
}

// A fleet's target and its past, a run's place in its change and what it waits for, and the times of a log.
QStringList secondFormat()
{
    return {
        QStringLiteral("CREATE TABLE fleet_settings (fleet TEXT PRIMARY KEY, target TEXT, last_plan TEXT)"),
        QStringLiteral("CREATE TABLE milestones (fleet TEXT NOT NULL, time INTEGER NOT NULL, run TEXT, target TEXT, "
                       "at_target INTEGER, behind INTEGER, broken INTEGER, not_known INTEGER)"),
        QStringLiteral("ALTER TABLE runs ADD COLUMN parent TEXT"),
        QStringLiteral("ALTER TABLE runs ADD COLUMN status TEXT"),
        QStringLiteral("ALTER TABLE runs ADD COLUMN soak_end INTEGER"),
        QStringLiteral("ALTER TABLE log_pieces ADD COLUMN time INTEGER"),
    };
}

QString renameEventKey(const QString &kinds, const QString &from, const QString &to)
{
    return QStringLiteral(
               "UPDATE events SET json = json_remove(json_set(json, '$.%3', json -> '$.%2'), '$.%2') WHERE "
               "CASE WHEN json_valid(json) THEN json ->> '$.kind' IN (%1) AND json -> '$.%2' IS NOT NULL END")
        .arg(kinds, from, to);
}

// Stored changes, the digest of each plan, and keys that say what an event holds. A plan has a format of its own.
QStringList thirdFormat()
{
    return {
        QStringLiteral("CREATE TABLE changes (id TEXT PRIMARY KEY, fleet TEXT NOT NULL, is_repair INTEGER NOT NULL, "
                       "edited INTEGER NOT NULL, json TEXT NOT NULL)"),
        QStringLiteral("ALTER TABLE runs ADD COLUMN change TEXT"),
        QStringLiteral("ALTER TABLE plans ADD COLUMN digest TEXT"),
        renameEventKey("'job-prepared'", "text", "job"),
        renameEventKey("'halted', 'wave-closed', 'rejoined'", "text", "reason"),
        renameEventKey("'stragglers-decided'", "text", "decision"),
        renameEventKey("'stragglers-found', 'rechecked', 'finished'", "names", "hosts"),
    };
}

} // namespace

const Migrations &storeMigrations()
{
    static const Migrations migrations{firstFormat(), secondFormat(), thirdFormat()};
    return migrations;
}

Result<qint64> knownFormat(Database &database, const Migrations &migrations)
{
    auto format = database.number("SELECT user_version FROM pragma_user_version");
    if (format && *format < 0)
        return database.damaged(Tr::tr("it has no format number"));
    if (format && *format > migrations.size())
        return Error{
            ErrorId::StoreNewer,
            Tr::tr("A newer Saltlift wrote the store %1 (format %2; this one reads up to %3). It is left as it "
                   "is. Use that Saltlift, or another folder with --state-dir.")
                .arg(database.path(), QString::number(*format), QString::number(migrations.size()))};
    return format;
}

std::optional<Error> inspect(Database &database, const Migrations &migrations)
{
    const auto owner = database.number("PRAGMA application_id");
    if (!owner)
        return owner.error();
    if (*owner != applicationId)
        return database.damaged(Tr::tr("it is not a Saltlift store"));
    if (const auto format = knownFormat(database, migrations); !format)
        return format.error();
    const auto check = database.rows("PRAGMA quick_check(1)");
    if (!check)
        return check.error();
    if (const QString answer = check->value(0).value(0).toString(); answer != "ok")
        return database.damaged(answer.section('\n', -1));
    return std::nullopt;
}

std::optional<Error> migrate(Database &database, const Migrations &migrations)
{
    if (const auto format = knownFormat(database, migrations); format && *format == migrations.size())
        return std::nullopt;
    return database.transaction(Database::Sync::Now, [&]() -> std::optional<Error> {
        const auto format = knownFormat(database, migrations);
        if (!format)
            return format.error();
        for (const QStringList &statements : migrations.mid(*format)) {
            for (const QString &statement : statements) {
                if (auto error = database.execute(statement))
                    return error;
            }
        }
        return database.execute(QStringLiteral("PRAGMA user_version = %1").arg(migrations.size()));
    });
}

} // namespace saltlift
