#pragma once

#include "app/store/database.h"

#include <QLockFile>

namespace saltlift {

/// The files of a store: its database, and a lock for each run that is being driven.
class StoreFolder
{
public:
    explicit StoreFolder(const QString &path);

    /// Creates what is missing, for this user alone, and brings the database to the current format.
    Result<std::unique_ptr<Database>> openDatabase() const;

    Result<std::unique_ptr<QLockFile>> lock(const QString &run) const;
    bool isLocked(const QString &run) const;

private:
    std::optional<Error> createFolders() const;
    std::optional<Error> createDatabase() const;
    std::optional<Error> inspectDatabase() const;
    QString lockPath(const QString &run) const;

    QString m_path;
    QString m_database;
    QString m_locks;
};

} // namespace saltlift
