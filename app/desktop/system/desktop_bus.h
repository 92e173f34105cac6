#pragma once

#include "models/base/result.h"

#include <memory>
#include <optional>

// These functions call the desktop over D-Bus. Each blocks for a few seconds at most.
namespace saltlift {

/// Uses org.freedesktop.Notifications. Both texts are plain text. An urgent notification stays until it is dismissed.
std::optional<Error> notifyDesktop(const QString &title, const QString &text, bool urgent);

/// Uses logind. The machine stays awake while a copy of the result exists.
Result<std::shared_ptr<void>> inhibitSleep(const QString &reason);

} // namespace saltlift
