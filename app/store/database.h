#pragma once

#include "models/base/result.h"

#include <QVariant>

#include <functional>
#include <map>
#include <memory>
#include <optional>

class QSqlDatabase;
class QSqlError;
class QSqlQuery;

namespace saltlift {

/// One connection to an SQLite file. Its errors have messages for the operator.
class Database
{
public:
    enum class Access { ReadOnly, ReadWrite };
    enum class Sync { Later, Now };
    using Row = QVariantList;

    static Result<std::unique_ptr<Database>> open(const QString &path, Access access);
    ~Database();
    Q_DISABLE_COPY_MOVE(Database)

    /// A statement is compiled once. A null string is bound as an empty one, and an invalid QVariant as NULL.
    Result<QList<Row>> rows(const QString &sql, const QVariantList &values = {});
    std::optional<Error> execute(const QString &sql, const QVariantList &values = {});
    /// The first column of the first row; 0 if there is none.
    Result<qint64> number(const QString &sql, const QVariantList &values = {});

    /// Keeps all that `work` writes, or none of it. Waits for a writer in another process.
    std::optional<Error> transaction(Sync sync, const std::function<std::optional<Error>()> &work);

    /// The error for a file whose structure is broken. From then on this connection refuses to write.
    Error damaged(const QString &cause);
    const QString &path() const { return m_path; }

private:
    explicit Database(QString path);
    Error failure(const QSqlError &error);

    QString m_path;
    QString m_connection;
    std::unique_ptr<QSqlDatabase> m_sql;
    std::map<QString, std::unique_ptr<QSqlQuery>> m_statements;
    std::optional<Sync> m_sync;
    std::optional<Error> m_damage;
};

Error damagedStore(const QString &path, const QString &cause);

} // namespace saltlift
