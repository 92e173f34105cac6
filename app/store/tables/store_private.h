#pragma once

#include "app/store/store.h"
#include "app/store/store_folder.h"
#include "app/store/tables/run_index.h"

namespace saltlift {

struct Store::Private {
    StoreFolder folder;
    std::unique_ptr<Database> database;
    std::optional<RunIndex> index; ///< The index of the run that was last written to.

    /// Runs `work` in a transaction. Fails if a newer Saltlift has migrated the store since it was opened.
    std::optional<Error> write(Durability durability, const std::function<std::optional<Error>()> &work) const;
    /// Needs a transaction, and an index that has seen every stored event.
    std::optional<Error> insertEvents(const Events &events);
};

} // namespace saltlift
