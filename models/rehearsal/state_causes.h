#pragma once

#include "models/base/version.h"
#include "models/rehearsal/coverage.h"

#include <QHash>

namespace saltlift {

Message nameOf(RehearsalVerdict verdict);
RehearsalVerdict verdictOf(Effect effect);
/// The verdict that a cause leads to, or that it is only a note.
Message nameOf(Effect effect);
inline QString label(RehearsalVerdict verdict)
{
    return nameOf(verdict).text();
}
inline QString label(Effect effect)
{
    return nameOf(effect).text();
}

/// Whether a module, and not only a function, is gone in the target.
bool isLostModule(const StateCause &cause);
/// The kind of that module, as Salt's tree names it.
QString folderOf(const StateCause &cause);

/// A key that is equal for all causes with one remedy, such as all uses of one module.
QString keyOf(const StateCause &cause);
/// What is wrong, and where, in a sentence. `to` is the target.
Message describe(const StateCause &cause, const Version &to);
/// Describes the first few causes, and says how many more there are.
Message describe(const QList<StateCause> &causes, const Version &to);
Message remedyFor(const StateCause &cause);

/// One cause across a fleet.
struct SharedCause {
    StateCause cause; ///< Of its first host.
    Version to;
    QStringList files;
    QStringList places;   ///< Such as "db/users.sls:12".
    QStringList subjects; ///< Such as the functions of a module.
    QStringList hosts;

    /// Such as "mysql_user is gone in 3008".
    QString title() const;
    /// The title, the files and the number of hosts.
    QString sentence() const;
};

/// Adds up the results of many hosts.
class RehearsalTally
{
public:
    void add(const QString &host, const Rehearsal &rehearsal, const Version &to);
    /// The worst first, and then those with most hosts.
    QList<SharedCause> causes() const;
    int count(RehearsalVerdict verdict) const { return m_counts.at(static_cast<size_t>(verdict)); }
    int hosts() const;
    RehearsalVerdict worst() const;
    /// Such as "3 hosts would break on 3008.6".
    QString headline() const;
    /// The number of hosts with each verdict.
    QString counts() const;
    const Coverage &coverage() const { return m_coverage; }
    /// The text beside the headline: the warnings, and what was and was not checked.
    QString caveats() const;
    /// The caveats, and then the counts.
    QString summary() const;
    /// Nothing would break if it ran, and every file was checked.
    bool isClean() const;

private:
    struct Groups {
        QList<SharedCause> causes;
        QHash<QString, qsizetype> indexes;
        void add(const QString &host, const StateCause &cause, const Version &to);
    };
    struct MinorCause {
        QString host;
        StateCause cause;
        Version to;
    };

    QList<MinorCause> minorCauses() const;

    Groups m_groups;
    QList<MinorCause> m_minorCauses; ///< Notes and warnings. A worse cause with the same subject and file hides them.
    QSet<QString> m_subjectsOfMajorCauses;
    Coverage m_coverage;
    bool m_withFix = false;
    std::array<int, enumIds<RehearsalVerdict>.size()> m_counts{};
    int m_standIns = 0;
    QStringList m_versions;
};

} // namespace saltlift
