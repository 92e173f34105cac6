#pragma once

#include "app/inventory/ansible/ansible_fleet.h"

namespace saltlift::inventory {

/// Ansible's YAML format. Throws Refusal.
void readAnsibleYaml(const YamlNode &root, AnsibleFleet &fleet, Collector &collector);

} // namespace saltlift::inventory
