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

/// This is a QMap because every host has one, and a QHash of three entries takes kilobytes.
using Variables = QMap<QString, Variable>;

/// Copies `upper` into `lower`, in a time that depends only on the size of `upper`.
void overlay(Variables &lower, const Variables &upper);

/// The key under which a variable is kept, so that "Ansible_Port" can stand in for a missing "ansible_port".
QString variableKey(const QString &name);

/// Reads a YAML map or null. Throws Refusal for anything else.
Variables variablesFrom(const YamlNode &map, const QString &file = {});

/// The host that Ansible's ssh connection would reach; nothing, with a note, if it has another connection.
/// Of the layers, a later one overrides an earlier one.
/// Throws Refusal for a value that is needed and is vaulted, or is a template beyond plain {{ variable }}.
std::optional<Host> hostFromVariables(const QString &name, const QList<Variables> &layers, Collector &collector);

} // namespace saltlift::inventory
