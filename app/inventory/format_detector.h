#pragma once

#include "app/inventory/table/table_header.h"
#include "app/inventory/yaml/yaml_tree.h"

namespace saltlift::inventory {

enum class Syntax { Yaml, Ini, Table, List };

struct DetectedSyntax {
    Syntax syntax = Syntax::List;
    TableHeader header; ///< With Syntax::Table.
};

/// Throws Refusal for what is plainly no inventory, such as a script or a key.
DetectedSyntax detectSyntax(const QString &text);

enum class YamlFormat { Roster, Ansible, AnsibleList, List };

/// Throws Refusal for the configuration of a dynamic inventory.
YamlFormat detectYamlFormat(const YamlNode &root);

} // namespace saltlift::inventory
