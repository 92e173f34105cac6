#include "app/store/store_folder.h"

#include "app/store/file_lock.h"
#include "app/store/schema.h"
#include "models/base/tr.h"

#include <QDir>
#include <QUrl>

#include <cerrno>
#include <sys/stat.h>
#include <unistd.h>

namespace saltlift {

namespace {

constexpr QFile::Permissions privateFile = QFile::ReadOwner | QFile::WriteOwner;
constexpr QFile::Permissions privateFolder = privateFile | QFile::ExeOwner;

Error cannotCreate(const QString &path, const QString &cause)
{
    return {ErrorId::StoreFailed, Tr::tr("Cannot create %1: %2.").arg(path, cause)};
}

QStringList withJournalFiles(const QString &database)
{
    return {database, database + "-wal", database + "-shm", database + "-journal"};
}

} // namespace

StoreFolder::StoreFolder(const QString &path)
    : m_path(QDir(path).absolutePath()), m_database(m_path + "/saltlift.db"), m_locks(m_path + "/saltlift.locks")
{}

Result<std::unique_ptr<Database>> StoreFolder::openDatabase() const
{
    if (const auto error = createFolders())
        return *error;
    if (const auto error = createDatabase())
        return *error;
    if (const auto error = inspectDatabase())
        return *error;
    for (const QString &file : withJournalFiles(m_database))
        QFile::setPermissions(file, privateFile);

    auto database = Database::open(m_database, Database::Access::ReadWrite);
    if (!database)
        return database;
    for (const char *pragma : {"PRAGMA journal_mode = WAL", "PRAGMA journal_size_limit = 8388608"}) {
        if (const auto error = (*database)->execute(pragma))
            return *error;
    }
    if (const auto error = migrate(**database, storeMigrations()))
        return *error;
    return database;
}

std::optional<Error> StoreFolder::createFolders() const
{
    QDir().mkpath(QFileInfo(m_path).path());
    for (const QString &folder : {m_path, m_locks}) {
        if (::mkdir(QFile::encodeName(folder).constData(), S_IRWXU) != 0 && errno != EEXIST)
            return cannotCreate(folder, qt_error_string(errno));
        // A folder that holds other things, such as a home folder, keeps its mode: the files are private anyway.
        const QDir::Filters anything = QDir::AllEntries | QDir::Hidden | QDir::System | QDir::NoDotAndDotDot;
        if (QFileInfo(folder).isDir() && QDir(folder).isEmpty(anything))
            QFile::setPermissions(folder, privateFolder);
    }
    // Stored plans run as root on the hosts, so nobody else may have written them.
    for (const QString &path : {m_locks, m_database}) {
        if (const QFileInfo info(path); info.exists() && info.ownerId() != ::geteuid())
            return Error{ErrorId::StoreFailed,
                         Tr::tr("The store in %1 belongs to another user. Run Saltlift as that user, or choose another "
                                "folder with --state-dir.")
                             .arg(m_path)};
    }
    return std::nullopt;
}

// The database gets its name only when it is complete, so one that is not complete is damaged.
std::optional<Error> StoreFolder::createDatabase() const
{
    const FileLock folderLock(m_locks, FileLock::Wait::Yes);
    if (QFileInfo::exists(m_database))
        return std::nullopt;
    const QString draft = m_database + ".new";
    // A journal that outlived its database would be replayed into the new one.
    for (const QString &leftover : withJournalFiles(draft) + withJournalFiles(m_database).mid(1))
        QFile::remove(leftover);

    // SQLite gives its other files the mode of this one.
    if (QFile file(draft); !file.open(QIODevice::WriteOnly | QIODevice::NewOnly, privateFile))
        return cannotCreate(draft, file.errorString());
    {
        const auto database = Database::open(draft, Database::Access::ReadWrite);
        if (!database)
            return database.error();
        if (auto error = (*database)->execute("PRAGMA auto_vacuum = FULL"))
            return error;
        if (auto error = migrate(**database, storeMigrations()))
            return error;
        if (auto error = (*database)->execute("PRAGMA journal_mode = WAL"))
            return error;
    }
    if (QFile file(draft); !file.rename(m_database))
        return cannotCreate(m_database, file.errorString());
    FileLock(m_path, FileLock::Wait::No).sync();
    return std::nullopt;
}

// This opens read-only, since a writable connection merges the journal into the file when it closes.
std::optional<Error> StoreFolder::inspectDatabase() const
{
    if (QFileInfo(m_database).size() == 0)
        return damagedStore(m_database, Tr::tr("the file is empty"));
    const auto database = Database::open(m_database, Database::Access::ReadOnly);
    return database ? inspect(**database, storeMigrations()) : database.error();
}

QString StoreFolder::lockPath(const QString &run) const
{
    return m_locks + '/' + QString::fromLatin1(QUrl::toPercentEncoding(run)) + ".lock";
}

Result<std::unique_ptr<QLockFile>> StoreFolder::lock(const QString &run) const
{
    const FileLock folderLock(m_locks, FileLock::Wait::Yes);
    auto file = std::make_unique<QLockFile>(lockPath(run));
    file->setStaleLockTime(0);
    // This fails while the holder's flock() lives, which is surer than a process id that may have been reused.
    file->removeStaleLockFile();
    if (file->tryLock(0)) {
        QFile::setPermissions(lockPath(run), privateFile);
        return file;
    }
    if (file->error() != QLockFile::LockFailedError)
        return cannotCreate(lockPath(run), Tr::tr("the disk is full or cannot be written"));
    qint64 process = 0;
    QString machine;
    QString program;
    file->getLockInfo(&process, &machine, &program);
    return Error{
        ErrorId::RunDriven,
        Tr::tr("Run %1 is in progress in %2 (process %3 on %4).").arg(run, program, QString::number(process), machine)};
}

bool StoreFolder::isLocked(const QString &run) const
{
    if (!QFileInfo::exists(lockPath(run)))
        return false;
    const FileLock folderLock(m_locks, FileLock::Wait::Yes);
    return FileLock(lockPath(run), FileLock::Wait::No).isHeldByAnother();
}

} // namespace saltlift
