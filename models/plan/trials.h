#pragma once

#include "models/base/result.h"
#include "models/host/host_record.h"
#include "models/run/rehearsal.h"

#include <QHash>
#include <QMap>
#include <QStringList>

#include <map>

namespace saltlift {

/// What a package manager says that an install would do.
struct Simulation {
    QString error; ///< Empty if it would work.
    QStringList removes;
    qint64 downloadKiB = 0;
    qint64 installKiB = 0;
    QString states; ///< Alike on hosts with the same SLS files; empty if those are not known.
};

/// The versions that minions answered with, by minion id.
using Answers = QMap<QString, Version>;

/// What a master's minions are doing, by minion id.
struct BusReport {
    QStringList answering;
    QMap<QString, QStringList> jobs;
    QMap<QString, QStringList> schedules; ///< From pillar, as "name (function)".
};

/// What masters replied, by their names. It has no default, so a failed question cannot pass for an empty answer.
template <typename T>
class MasterReplies
{
public:
    void insert(const QString &master, Result<T, QString> reply)
    {
        m_replies.insert_or_assign(master, std::move(reply));
    }

    /// Null if the master was not asked, or the question failed.
    const T *of(const QString &master) const
    {
        const auto found = m_replies.find(master);
        return found != m_replies.end() && found->second ? &*found->second : nullptr;
    }

    /// Why the question failed, if it did.
    std::optional<QString> failure(const QString &master) const
    {
        const auto found = m_replies.find(master);
        return found == m_replies.end() || found->second ? std::nullopt : std::optional(found->second.error());
    }

private:
    std::map<QString, Result<T, QString>> m_replies;
};

/// What preflight asked of hosts beyond their facts, by host name.
struct Trials {
    QHash<QString, Simulation> simulations;
    MasterReplies<BusReport> buses;
    MasterReplies<Answers> answers;       ///< Of all of a master's minions, before it is rolled back.
    QHash<QString, Rehearsal> rehearsals; ///< The latest, if it is recent.
};

} // namespace saltlift
