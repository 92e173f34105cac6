#pragma once

#include "app/inventory/ansible/ansible_fleet.h"

namespace saltlift::inventory {

/// What "ansible-inventory --list" or an inventory script prints. Throws Refusal.
void readAnsibleList(const YamlNode &root, AnsibleFleet &fleet);

} // namespace saltlift::inventory
