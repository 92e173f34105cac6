#pragma once

#include <QHash>
#include <QMap>
#include <QSet>
#include <QStringList>

#include <optional>
#include <variant>

namespace saltlift {

/// The results of a master's own matchers for the words of a target. Minions are named by their ids.
struct TargetAnswers {
    struct Term {
        QSet<QString> matched;
        QSet<QString> uncached; ///< The master has none of the data that the term is about.
        QSet<QString> lacking;  ///< The minions that have no grain of that name.
        bool failed = false;    ///< Salt could not evaluate it.
    };
    /// An operator, or an index into `terms`.
    using Token = std::variant<QString, qsizetype>;

    /// The expansion of each word. A node group may expand to several terms, and has no value if the master lacks it.
    QHash<QString, std::optional<QList<Token>>> words;
    QList<Term> terms;
    QMap<QString, QStringList> groups;
};

/// Parses the output of resources/host/master/match.py.
std::optional<TargetAnswers> readTargetAnswers(const QByteArray &json);

} // namespace saltlift
