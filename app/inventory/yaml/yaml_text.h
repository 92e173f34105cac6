#pragma once

#include "app/inventory/refusal.h"

#include <string>

namespace saltlift::inventory {

/// The text as yaml-cpp needs it, with the same lines. Throws Refusal for text that is too large for it.
std::string preparedYaml(const QString &text);

/// Uses yaml-cpp's message, unless the text shows a clearer cause.
Refusal syntaxRefusal(const QString &text, int line, const QString &parserMessage);

Refusal nestedTooDeep(int line);
Refusal tooManyValues(int line);

} // namespace saltlift::inventory
