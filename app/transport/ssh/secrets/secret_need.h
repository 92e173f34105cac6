#pragma once

#include "models/host/access.h"

namespace saltlift::ssh {

struct SecretNeed {
    SecretQuestion question;
    QString place;         ///< The server, or the key file, that the secret opens.
    QString fromInventory; ///< From the inventory, if it had one.
    bool withoutQuestion = false;
};

/// Whether a secret that was handed out worked.
enum class Verdict { Unused, Accepted, Refused, Unclear };

/// Why there is no secret to try.
enum class NoSecretReason { NoneKnown, AllRefused, Declined };

} // namespace saltlift::ssh
