#pragma once

#include "app/inventory/refusal.h"

#include <string>

namespace saltlift::inventory {

/// The text as yaml-cpp needs it, with the same lines. Throws Refusal for what would exhaust it.
std::string preparedYaml(const QString &text);

/// yaml-cpp's complaint, or a plainer cause where the text shows one.
Refusal syntaxRefusal(const QString &text, int line, const QString &complaint);

Refusal nestedTooDeep(int line);
Refusal tooManyValues(int line);

} // namespace saltlift::inventory
