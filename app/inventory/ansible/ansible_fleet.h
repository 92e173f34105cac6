#pragma once

#include "app/inventory/ansible/ansible_variables.h"
#include "app/inventory/ansible/host_range.h"

#include <vector>

namespace saltlift::inventory {

/// Groups, hosts and variables as Ansible holds them, whichever of its formats they came from. Every method can throw
/// Refusal.
class AnsibleFleet
{
public:
    using GroupId = int;
    static constexpr GroupId all = 0;
    static constexpr GroupId ungrouped = 1;

    explicit AnsibleFleet(Collector &collector);

    /// Makes the group if it is new.
    GroupId group(const QString &name, const Place &place);
    void addChild(GroupId parent, GroupId child, const Place &place);
    void addVariables(GroupId group, const Variables &variables);
    void addHosts(GroupId group, const HostRange &range, const Variables &variables, const Place &place);

    /// Hands the hosts to the collector. The folder is where group_vars and host_vars are, or empty.
    void resolve(const QString &folder);

private:
    struct Group {
        QString name;
        QMap<GroupId, int> parents; ///< Each with the line that declares it.
        Variables variables;
        Variables fromFolder;
        int priority = 1;
        int depth = -1;
    };
    struct Member {
        QString name;
        Place place;
        QList<GroupId> groups;
        QList<Variables> layers;
        Variable address;
    };
    struct Inheritance {
        QStringList groups;
        QList<Variables> layers;
    };

    int depthOf(GroupId id, QList<GroupId> &path);
    Inheritance inheritanceOf(const QList<GroupId> &groups, const Place &place);
    void countMemberships(qsizetype memberships, const Place &place);

    Collector &m_collector;
    std::vector<Group> m_groups;
    std::vector<Member> m_members;
    QHash<QString, GroupId> m_groupIds;
    QHash<QString, std::size_t> m_memberIds;
    qsizetype m_memberships = 0;
    qsizetype m_variableCount = 0;
};

} // namespace saltlift::inventory
