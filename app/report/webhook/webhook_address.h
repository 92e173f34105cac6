#pragma once

#include "models/base/result.h"

#include <QUrl>

#include <functional>
#include <optional>

class QObject;

namespace saltlift {

// The webhook's address lives in the system keychain and nowhere else. Call these from the main thread. `done` comes
// from its event loop, unless `context` is gone by then. If no keychain answers within a minute, the error id is
// "no-keychain".

/// Gives an empty address if none is kept.
void loadWebhookAddress(QObject *context, std::function<void(Result<QUrl>)> done);
void saveWebhookAddress(const QUrl &address, QObject *context, std::function<void(std::optional<Error>)> done);
void forgetWebhookAddress(QObject *context, std::function<void(std::optional<Error>)> done);

} // namespace saltlift
