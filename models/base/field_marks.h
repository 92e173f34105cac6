#pragma once

namespace saltlift {

// A struct that is stored lists each member once in fields(), with its key and perhaps a Probed mark. You may add keys,
// but never rename one.

/// The member is read from the probe's lines with this tag: a flag is set, a list grows, and others take the value.
struct Probed {
    const char *tag;
};

} // namespace saltlift
