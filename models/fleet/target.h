#pragma once

#include "models/base/result.h"
#include "models/fleet/host.h"

#include <memory>

namespace saltlift {

struct TargetNode;

/// A choice of hosts in Salt's compound syntax: globs, L@, E@, G@, P@, N@ and S@, with and, or, not and parentheses.
/// Cheap to copy, and safe to share between threads.
class Target
{
public:
    /// Matches every host.
    Target() = default;

    /// Errors have the id "bad-target".
    static Result<Target> parse(const QString &expression);

    /// Whether text typed in a search box is meant as a target, and not as a substring to look for.
    static bool looksLikeExpression(const QString &text);

    bool matches(const Host &host) const;

private:
    std::shared_ptr<const TargetNode> m_root;
};

} // namespace saltlift
