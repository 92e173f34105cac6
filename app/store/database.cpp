#include "app/store/database.h"

#include "models/base/tr.h"

#include <QFileInfo>
#include <QSqlDatabase>
#include <QSqlError>
#include <QSqlQuery>
#include <QSqlRecord>

#include <atomic>

namespace saltlift {

namespace {

// SQLite's primary result codes, which are the low byte of its extended ones.
enum class SqliteCode { Busy = 5, IoError = 10, Corrupt = 11, Full = 13, NotADatabase = 26 };

constexpr std::chrono::milliseconds longestWaitForWriter = std::chrono::seconds(30);

QVariant bindable(const QVariant &value)
{
    const bool nullString = value.typeId() == QMetaType::QString && value.toString().isNull();
    return nullString ? QVariant(QStringLiteral("")) : value;
}

} // namespace

Error damagedStore(const QString &path, const QString &cause)
{
    return {ErrorId::StoreDamaged,
            Tr::tr("The store %1 is damaged (%2). Saltlift leaves it as it is. Restore the folder %3 from a backup, or "
                   "move it aside to start with an empty history.")
                .arg(path, cause, QFileInfo(path).path())};
}

Database::Database(QString path) : m_path(std::move(path))
{
    static std::atomic<quint64> connections = 0;
    m_connection = QStringLiteral("saltlift-store-%1").arg(++connections);
    m_sql = std::make_unique<QSqlDatabase>(QSqlDatabase::addDatabase(QStringLiteral("QSQLITE"), m_connection));
}

Database::~Database()
{
    m_statements.clear();
    m_sql.reset();
    QSqlDatabase::removeDatabase(m_connection);
}

Result<std::unique_ptr<Database>> Database::open(const QString &path, Access access)
{
    std::unique_ptr<Database> database(new Database(path));
    QSqlDatabase &sql = *database->m_sql;
    if (!sql.isValid())
        return Error{ErrorId::StoreFailed,
                     Tr::tr("Qt's SQLite driver is missing. Install it; Debian calls it libqt6sql6-sqlite.")};
    sql.setDatabaseName(path);
    sql.setConnectOptions(QStringLiteral("QSQLITE_BUSY_TIMEOUT=%1").arg(longestWaitForWriter.count()) +
                          (access == Access::ReadOnly ? ";QSQLITE_OPEN_READONLY" : ""));
    if (!sql.open())
        return database->failure(sql.lastError());
    if (const auto error = database->execute("PRAGMA foreign_keys = ON"))
        return *error;
    return database;
}

Result<QList<Database::Row>> Database::rows(const QString &sql, const QVariantList &values)
{
    // Some pragmas act when they are compiled, so none is kept.
    std::unique_ptr<QSqlQuery> query;
    if (auto kept = m_statements.extract(sql)) {
        query = std::move(kept.mapped());
    } else {
        query = std::make_unique<QSqlQuery>(*m_sql);
        query->setForwardOnly(true);
        if (!query->prepare(sql))
            return failure(query->lastError());
    }
    for (int i = 0; i < values.size(); ++i)
        query->bindValue(i, bindable(values.at(i)));
    if (!query->exec())
        return failure(query->lastError());

    QList<Row> result;
    const int columns = query->record().count();
    while (query->next()) {
        Row &row = result.emplaceBack();
        for (int column = 0; column < columns; ++column)
            row << query->value(column);
    }
    if (query->lastError().isValid())
        return failure(query->lastError());
    query->finish();
    if (!sql.startsWith(QLatin1String("PRAGMA")))
        m_statements.emplace(sql, std::move(query));
    return result;
}

std::optional<Error> Database::execute(const QString &sql, const QVariantList &values)
{
    const auto result = rows(sql, values);
    return result ? std::nullopt : std::optional(result.error());
}

Result<qint64> Database::number(const QString &sql, const QVariantList &values)
{
    const auto result = rows(sql, values);
    if (!result)
        return result.error();
    return result->value(0).value(0).toLongLong();
}

std::optional<Error> Database::transaction(Sync sync, const std::function<std::optional<Error>()> &work)
{
    if (m_damage)
        return m_damage;
    if (m_sync != sync) {
        if (auto error = execute(sync == Sync::Now ? "PRAGMA synchronous = FULL" : "PRAGMA synchronous = NORMAL"))
            return error;
        m_sync = sync;
    }
    if (auto error = execute("BEGIN IMMEDIATE"))
        return error;
    auto error = work();
    if (!error)
        error = execute("COMMIT");
    // After some errors SQLite has rolled back by itself, and then this fails harmlessly.
    if (error)
        execute("ROLLBACK");
    return error;
}

Error Database::damaged(const QString &cause)
{
    m_damage = damagedStore(m_path, cause);
    return *m_damage;
}

Error Database::failure(const QSqlError &error)
{
    const QString cause = error.databaseText().isEmpty() ? error.text() : error.databaseText();
    switch (static_cast<SqliteCode>(error.nativeErrorCode().toInt() & 0xff)) {
    case SqliteCode::Corrupt:
    case SqliteCode::NotADatabase: return damaged(cause);
    case SqliteCode::Full:
        return {ErrorId::StoreFull,
                Tr::tr("The disk that holds %1 is full. Free some space, then try again.").arg(m_path)};
    case SqliteCode::IoError:
        return {
            ErrorId::StoreFailed,
            Tr::tr("Cannot use the store %1: %2. Check that its disk has free space and works.").arg(m_path, cause)};
    case SqliteCode::Busy:
        return {ErrorId::StoreBusy,
                Tr::tr("Another process keeps the store %1 locked. If it is suspended, let it go on or end it.")
                    .arg(m_path)};
    }
    return {ErrorId::StoreFailed, Tr::tr("Cannot use the store %1: %2.").arg(m_path, cause)};
}

} // namespace saltlift
