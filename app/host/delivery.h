#pragma once

#include "app/host/host_client.h"

namespace saltlift {

/// The files of a folder whose names match, as "sha256:name". It is an error if there is none.
Result<QStringList> listFiles(const QString &folder, const QString &pattern);

/// Brings those files to the host, going on from what it already has of them. Gives why it failed, if it did.
Task<std::optional<QString>> deliverFiles(const HostClient &client, Host host, QString folder, QStringList files,
                                          std::function<void(int percent, const QString &name)> progress);

} // namespace saltlift
