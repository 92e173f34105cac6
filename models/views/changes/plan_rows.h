#pragma once

#include "models/views/text_table_model.h"

namespace saltlift {

/// When, host, versions, preflight, note; in the order in which the hosts go, then those that do not. Keyed by host.
TextRows planRows(const Plan &plan);

/// When, hosts, warnings, time: the totals of those rows, keyed by their first cell, after "*" for all.
TextRows planWaveRows(const Plan &plan, const TextRows &hosts);

/// How many hosts change, in how many waves, and how long it should take.
QString planHeadline(const Plan &plan);

/// What to read before the hosts: what changed since the plan was saved, then whatever else reaches beyond them.
QStringList planWarnings(const Plan &plan, const QDateTime &now);

/// The distinct edits to pins, each with the hosts that get it; empty if there are none.
QString planPinDiff(const Plan &plan);

} // namespace saltlift
