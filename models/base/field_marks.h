#pragma once

namespace saltlift {

// A struct that is stored names each member once, in fields(), with its key and perhaps this mark. Keys are added
// freely, and never renamed.

/// The member is read from the probe's lines with this tag: a flag is set, a list grows, and others take the value.
struct Probed {
    const char *tag;
};

} // namespace saltlift
