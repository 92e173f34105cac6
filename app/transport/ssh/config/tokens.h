#pragma once

#include "app/transport/ssh/config/endpoint.h"

namespace saltlift::ssh {

enum class TokenUse { Path, Command, Name };

/// Fills in ssh_config's `%` tokens; in a path also `~` and `${VARIABLE}`. In a command each value stays one word.
QString expandTokens(const QString &text, const Endpoint &endpoint, TokenUse use);

} // namespace saltlift::ssh
