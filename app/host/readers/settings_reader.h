#pragma once

#include "app/host/readers/reply.h"
#include "models/host/facts/facts.h"

namespace saltlift {

/// The settings of one of Salt's daemons. Each has a list of values, as text; one that is false or empty has none.
using Settings = QMap<QString, QStringList>;

/// The entries that the host has cut out of a configuration, as YAML, by the path of their file.
using ConfigEntries = QMap<QString, QString>;

/// What Salt's loader would make of the entries. `include` has the patterns of all files that it would read beyond the
/// usual ones, and `unreadable` the files that are not YAML.
Settings mergeEntries(const ConfigEntries &entries, const QString &mainFile);

/// Takes in the settings of the minion and the master: Salt's own answer, or else what follows from the entries.
void readSettings(const Lines &lines, Facts &facts);

} // namespace saltlift
