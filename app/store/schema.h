#pragma once

#include "app/store/database.h"

namespace saltlift {

/// Entry N holds the statements that take a store from format N to format N + 1. Format 0 is an empty file.
using Migrations = QList<QStringList>;

/// A released entry never changes: add another, and a sample of the new format to the tests.
const Migrations &storeMigrations();

/// Refuses what is not a Saltlift store, is damaged, or is newer than the migrations. It only reads.
std::optional<Error> inspect(Database &database, const Migrations &migrations);

/// Refuses a store whose format is newer than the migrations, and otherwise gives its format.
Result<qint64> knownFormat(Database &database, const Migrations &migrations);

/// Applies the migrations that the store lacks: all of them, or none.
std::optional<Error> migrate(Database &database, const Migrations &migrations);

} // namespace saltlift
