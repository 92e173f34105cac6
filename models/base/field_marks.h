#pragma once

namespace saltlift {

// A struct that is stored names each member once, in fields(), with its key and any of these marks. Keys are added
// freely, and never renamed.

/// Released files lack the key. Its zero value is left out, and its absence means that value and not the member's
/// default. So a plan from before the key keeps its meaning and its digest.
struct Added {
};

/// The member is read from the probe's lines with this tag: a flag is set, a list grows, and others take the value.
struct Probed {
    const char *tag;
};

} // namespace saltlift
