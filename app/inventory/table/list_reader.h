#pragma once

#include "app/inventory/collector.h"
#include "app/inventory/yaml/yaml_tree.h"

namespace saltlift::inventory {

/// One "user@host:port" a line, or a name and an IP address, or one line of hosts separated by commas. Throws Refusal.
void readList(const QString &text, Collector &collector);

/// The same as a YAML or JSON list.
void readList(const YamlNode &sequence, Collector &collector);

} // namespace saltlift::inventory
