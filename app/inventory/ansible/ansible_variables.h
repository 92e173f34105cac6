#pragma once

#include "app/inventory/collector.h"
#include "app/inventory/yaml/yaml_tree.h"

namespace saltlift::inventory {

struct Variable {
    enum class Kind { Text, Null, Vaulted, Structured };

    QString text;
    Place place;
    Kind kind = Kind::Text;
};

/// Not a hash: there is one for each host, and a QHash of three entries takes kilobytes.
using Variables = QMap<QString, Variable>;

/// Lays one over the other, in time that depends only on the upper one.
void overlay(Variables &lower, const Variables &upper);

/// The key under which a variable is kept, so that "Ansible_Port" can stand in for a missing "ansible_port".
QString variableKey(const QString &name);

/// From a YAML map. Throws Refusal for anything else but null.
Variables variablesFrom(const YamlNode &map, const QString &file = {});

/// The host that Ansible's ssh connection would reach; nothing, with a note, if it has another connection.
/// Of the layers, a later one overrides an earlier one.
/// Throws Refusal for a value that is needed and is vaulted, or is a template beyond plain {{ variable }}.
std::optional<Host> hostFromVariables(const QString &name, const QList<Variables> &layers, Collector &collector);

} // namespace saltlift::inventory
