#pragma once

#include "models/base/result.h"

#include <memory>
#include <optional>

// What the desktop does for us over D-Bus. Each waits for an answer, for a few seconds at most.
namespace saltlift {

/// Through org.freedesktop.Notifications. Both texts are shown as text. An urgent one stays until it is dismissed.
std::optional<Error> notifyDesktop(const QString &title, const QString &text, bool urgent);

/// Through logind. The machine stays awake while a copy of the result lives.
Result<std::shared_ptr<void>> inhibitSleep(const QString &reason);

} // namespace saltlift
