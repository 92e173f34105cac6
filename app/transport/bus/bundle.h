#pragma once

#include <QHash>
#include <QStringList>

namespace saltlift {

/// The scripts of many minions as one, since all minions get what is published. Lines that they share stand once, and
/// each minion picks its own by $ME, the SHA-256 of its id.
class Bundle
{
public:
    /// How a minion that is not root ends the bundle, with its user's name on standard error.
    static constexpr int notRoot = 77;
    /// Prints one line that tells machines apart, as every bundle does first.
    static QByteArray identityScript();

    /// False, and nothing added, if it has that minion already or is full. The first script always fits.
    bool add(const QString &id, const QByteArray &script);
    const QStringList &ids() const { return m_ids; }
    /// Whether the minions need $ME.
    bool isPersonal() const { return m_scripts.size() > 1; }
    QByteArray text() const;

private:
    QByteArray recipeOf(const QByteArray &script);

    QStringList m_ids;
    QHash<QString, qsizetype> m_scriptsById;
    QList<QByteArray> m_scripts;
    QList<QByteArray> m_recipes; ///< For each script, the ranges of its lines.
    QHash<QByteArray, qsizetype> m_lineNumbers;
    QByteArray m_lines;
};

} // namespace saltlift
