#pragma once

#include "models/base/message.h"

#include <chrono>

namespace saltlift {

/// A Salt job or a package manager in progress.
struct Work {
    QString name;       ///< Of a Salt job: its function and its id.
    qint64 seconds = 0; ///< Since its process began.
    QString waitsFor;   ///< The name of its youngest descendant, if it has one.
    bool suspended = false;

    /// `clock` is the host's.
    std::chrono::seconds age(qint64 clock) const;
    /// Such as "has run for 9 days, and waits for sleep".
    Message describe(qint64 clock) const;

    bool operator==(const Work &) const = default;
    static void fields(const auto &field)
    {
        field("name", &Work::name);
        field("seconds", &Work::seconds);
        field("waits_for", &Work::waitsFor);
        field("suspended", &Work::suspended);
    }
};

} // namespace saltlift
