#pragma once

#include "models/base/result.h"

#include <optional>

namespace saltlift {

/// A failed write leaves an earlier file whole. Error WriteFailed.
std::optional<Error> writeFile(const QString &path, const QByteArray &content);

} // namespace saltlift
