#pragma once

#include <QStringList>

#include <optional>

namespace saltlift::inventory {

enum class Column { Name, Id, Address, Port, User, Groups, IdentityFile, ProxyJump, Password, SudoPassword };

struct TableHeader {
    qsizetype offset = 0; ///< Where its line begins.
    int line = 0;
    QChar delimiter;
    QStringList titles;

    /// The columns whose titles fit, the most fitting first.
    QList<qsizetype> columnsFor(Column column) const;
    bool isSingleColumn() const { return titles.size() - titles.count(QString()) == 1; }
};

/// The row near the top that is most like a header with a column of hosts, and the delimiter that makes it so.
std::optional<TableHeader> findTableHeader(const QString &text);

/// A title without case, spaces, punctuation or remarks in brackets.
QString titleKey(const QString &title);

} // namespace saltlift::inventory
