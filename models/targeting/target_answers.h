#pragma once

#include <QHash>
#include <QMap>
#include <QSet>
#include <QStringList>

#include <optional>
#include <variant>

namespace saltlift {

/// What a master's own matchers make of the words of a target. Minions go by their ids.
struct TargetAnswers {
    struct Term {
        QSet<QString> matched;
        QSet<QString> uncached; ///< The master has none of the data that the term is about.
        QSet<QString> lacking;  ///< They have no grain of that name.
        bool failed = false;    ///< Salt could not evaluate it.
    };
    /// An operator, or an index into `terms`.
    using Token = std::variant<QString, qsizetype>;

    /// What stands in the place of each word. A node group may be several terms, or nothing if the master lacks it.
    QHash<QString, std::optional<QList<Token>>> words;
    QList<Term> terms;
    QMap<QString, QStringList> groups;
};

/// From what resources/host/master/match.py prints.
std::optional<TargetAnswers> readTargetAnswers(const QByteArray &json);

} // namespace saltlift
