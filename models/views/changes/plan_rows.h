#pragma once

#include "models/views/text_table_model.h"

namespace saltlift {

/// The columns are when, host, versions, preflight and note, and the key is the host. Hosts come in the order in which
/// they run, followed by those that do not run.
TextRows planRows(const Plan &plan);

/// Sums those rows by wave. The columns are when, hosts, warnings and time, and the key is the first cell. The first
/// row is the total, with the key "*".
TextRows planWaveRows(const Plan &plan, const TextRows &hosts);

/// How many hosts change, in how many waves, and how long it should take.
QString planHeadline(const Plan &plan);

/// The warnings above the list of hosts: what changed since the plan was saved, and then the plan's wider effects.
QStringList planWarnings(const Plan &plan, const QDateTime &now);

/// The distinct edits to pins, each with the hosts that get it; empty if there are none.
QString planPinDiff(const Plan &plan);

} // namespace saltlift
