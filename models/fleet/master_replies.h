#pragma once

#include "models/base/message.h"
#include "models/base/result.h"
#include "models/base/version.h"

#include <QMap>

#include <map>

namespace saltlift {

/// The versions that minions answered with, by minion id.
using AnsweredVersions = QMap<QString, Version>;

/// The masters' replies, by master name. There is no default value, so a failed question never looks like an empty
/// answer.
template <typename T>
class MasterReplies
{
public:
    void insert(const QString &master, Result<T, Message> reply)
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
    std::optional<Message> failure(const QString &master) const
    {
        const auto found = m_replies.find(master);
        return found == m_replies.end() || found->second ? std::nullopt : std::optional(found->second.error());
    }

    bool isEmpty() const { return m_replies.empty(); }

private:
    std::map<QString, Result<T, Message>> m_replies;
};

} // namespace saltlift
