#pragma once

#include "models/base/result.h"

#include <optional>

namespace saltlift {

/// If the write fails, an existing file is unchanged and the error is WriteFailed.
std::optional<Error> writeFile(const QString &path, const QByteArray &content);

} // namespace saltlift
