#pragma once

#include "app/inventory/ansible/ansible_fleet.h"

namespace saltlift::inventory {

/// Ansible's INI format. Throws Refusal.
void readAnsibleIni(const QString &text, AnsibleFleet &fleet);

} // namespace saltlift::inventory
