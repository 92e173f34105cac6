#pragma once

#include "app/host/host_client.h"

namespace saltlift {

/// The files of a folder whose names match. It is an error if there is none.
Result<LocalFiles> listFiles(const QString &folder, const QString &pattern);

using DeliveryProgress = std::function<void(int percent, const QString &name)>;

/// Uploads those files to the host, and continues any partial upload. Returns the cause if it fails.
Task<std::optional<Message>> deliverFiles(const HostClient &client, Host host, QString folder, LocalFiles files,
                                          DeliveryProgress progress);

/// Has a master's file server serve files that were delivered to it, for at most that long. Gives their environment.
Task<Result<QString, Message>> serveFiles(const HostClient &client, Host master, LocalFiles files, Seconds time);
Task<> stopServing(const HostClient &client, Host master);

/// Has a minion fetch files that its master serves in that environment. Gives why it failed, if it did.
Task<std::optional<Message>> fetchServed(const HostClient &client, Clock &clock, Host minion, QString environment,
                                         QString folder, LocalFiles files, DeliveryProgress progress);

} // namespace saltlift
