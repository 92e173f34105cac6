#pragma once

#include "app/inventory/refusal.h"

#include <QStringList>

namespace saltlift::inventory {

struct HostRange {
    QStringList names;
    QString port; ///< Empty if none was given.
};

/// Expands a host of an Ansible inventory, such as "web[01:20:2]-[a:c].example.org:2222". Throws Refusal, and does so
/// before it expands a range that is past the limit.
HostRange expandHostRange(const QString &pattern, const Place &place);

} // namespace saltlift::inventory
