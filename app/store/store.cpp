#include "app/store/schema.h"
#include "app/store/tables/store_private.h"

#include <QDir>

namespace saltlift {

QString Store::defaultFolder()
{
    // QStandardPaths has the state folder only since Qt 6.7.
    const QString state = qEnvironmentVariable("XDG_STATE_HOME");
    return (state.startsWith('/') ? state : QDir::homePath() + "/.local/state") + "/saltlift";
}

Result<std::unique_ptr<Store>> Store::open(const QString &folder)
{
    const StoreFolder files(folder.isEmpty() ? defaultFolder() : folder);
    auto database = files.openDatabase();
    if (!database)
        return database.error();
    return std::unique_ptr<Store>(
        new Store(std::make_unique<Private>(Private{.folder = files, .database = std::move(*database)})));
}

Store::Store(std::unique_ptr<Private> state) : d(std::move(state)) {}

Store::~Store() = default;

Result<std::unique_ptr<QLockFile>> Store::lock(const QString &run)
{
    return d->folder.lock(run);
}

std::optional<Error> Store::Private::write(Durability durability,
                                           const std::function<std::optional<Error>()> &work) const
{
    const auto sync = durability == Durability::PowerCut ? Database::Sync::Now : Database::Sync::Later;
    return database->transaction(sync, [&]() -> std::optional<Error> {
        const auto format = knownFormat(*database, storeMigrations());
        return format ? work() : format.error();
    });
}

} // namespace saltlift
