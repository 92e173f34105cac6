#pragma once

#include "app/inventory/collector.h"
#include "app/inventory/yaml/yaml_tree.h"

namespace saltlift::inventory {

/// Throws Refusal if the text has Jinja outside its comments. Salt would render it; Saltlift runs nothing.
void refuseTemplate(const QString &text);

/// A salt-ssh roster. Throws Refusal.
void readRoster(const YamlNode &root, Collector &collector);

} // namespace saltlift::inventory
