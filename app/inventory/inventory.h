#pragma once

#include "models/base/result.h"
#include "models/host/host.h"

namespace saltlift {

struct Inventory {
    Hosts hosts;       ///< Never empty; names are unique, and each host has an address and has passed validateHost.
    QString format;    ///< "roster", "ansible-ini", "ansible-yaml", "ansible-list", "csv", "tsv", "list" or "master".
    QStringList notes; ///< What was ignored, and why.
};

/// Recognises the format by content. For Ansible it also reads group_vars and host_vars beside the file.
/// Errors are {"bad-inventory", "FILE:LINE: cause"}.
Result<Inventory> readInventory(const QString &path);

/// The same for content that is not a file; touches no disk.
Result<Inventory> parseInventory(const QByteArray &content, const QString &sourceName);

} // namespace saltlift
