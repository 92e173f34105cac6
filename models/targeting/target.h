#pragma once

#include "models/targeting/target_term.h"

#include <memory>

namespace saltlift {

struct TargetNode;

/// A choice of hosts in Salt's compound syntax: globs, L@, E@, G@, P@, I@, J@, N@ and S@, with and, or, not and
/// parentheses. Cheap to copy, and safe to share between threads.
class Target
{
public:
    /// Matches every host.
    Target() = default;

    /// Errors have the id "bad-target".
    static Result<Target> parse(const QString &expression);

    using TermReader = std::function<Result<TargetTerm, QString>(const QString &word)>;
    static Result<Target> parse(const QStringList &words, const TermReader &readTerm);

    /// Whether text typed in a search box is meant as a target, and not as a substring to look for.
    static bool looksLikeExpression(const QString &text);

    /// Its operators and terms, in order.
    const QStringList &words() const { return m_words; }
    /// Uses only local data about the host. selectHosts() also uses the answers of its master.
    TermMatch match(const Host &host) const;
    bool matches(const Host &host) const { return match(host) == TermMatch::Yes; }

private:
    std::shared_ptr<const TargetNode> m_root;
    QStringList m_words;
};

} // namespace saltlift
