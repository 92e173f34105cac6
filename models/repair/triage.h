#pragma once

#include "models/fleet/host_record.h"

namespace saltlift {

/// A host's problem and its repair, in words that are general enough to group many hosts.
struct Cause {
    QString id; ///< Of the host's worst finding; empty if nothing is wrong.
    Severity severity = Severity::Error;
    QString title;                ///< Such as "dpkg interrupted".
    QString action;               ///< Such as "Go back to 3006.29"; empty if Saltlift has no repair.
    std::optional<Choice> choice; ///< If the action is one that somebody may not want.
    bool otherPackages = false;   ///< It also configures packages that are not Salt's.

    QString key() const { return id.isEmpty() ? QString() : id + '\n' + action; }
    bool asksFirst() const { return choice || otherPackages; }
    bool operator==(const Cause &) const = default;
};

Cause causeOf(const HostRecord &record);

/// Says in a few words what a repair does. A change of version takes priority.
QString summaryOf(const Repair &repair, const Facts &facts);

/// The plain repair, or that of the choice. Null if the host has none.
const Repair *repairOf(const HostRecord &record, std::optional<Choice> choice);

struct CauseGroup {
    Cause cause;
    QStringList hosts;
    bool operator==(const CauseGroup &) const = default;
};

/// Gathers hosts by their cause.
class Triage
{
public:
    void add(const Cause &cause, const QString &host);
    /// The worst first, and then those with the most hosts.
    QList<CauseGroup> groups() const;

private:
    QMap<QString, CauseGroup> m_groups;
};

/// Such as "dpkg interrupted: 8 hosts".
QString headlineOf(const CauseGroup &group);

} // namespace saltlift
