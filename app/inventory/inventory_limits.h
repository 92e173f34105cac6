#pragma once

#include <QtGlobal>

/// These limits are far above real use. docs/inventories.md lists them.
namespace saltlift::inventory::limits {

constexpr qsizetype hosts = 100'000;
constexpr qsizetype rows = 2 * hosts; ///< Of a list or a table, where hosts may repeat.
constexpr qsizetype groups = 2 * hosts;
constexpr qsizetype mebibytes = 64;
constexpr qsizetype bytes = mebibytes * 1024 * 1024;
constexpr qsizetype lines = 3'000'000;
constexpr qsizetype nesting = 100;           ///< Of YAML, and of Ansible's groups.
constexpr qsizetype values = 5'000'000;      ///< Of a document, with each alias counted as what it stands for.
constexpr qsizetype memberships = 2'000'000; ///< Hosts in groups, over all groups.
constexpr qsizetype characters = 1'000'000;  ///< Of a cell, or of a line of INI.
constexpr qsizetype columns = 16'384;
constexpr qsizetype notes = 200;

} // namespace saltlift::inventory::limits
