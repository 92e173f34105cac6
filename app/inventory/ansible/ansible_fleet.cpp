#include "app/inventory/ansible/ansible_fleet.h"

#include "app/inventory/ansible/ansible_vars_folder.h"
#include "app/inventory/inventory_limits.h"

namespace saltlift::inventory {

AnsibleFleet::AnsibleFleet(Collector &collector) : m_collector(collector)
{
    group(QStringLiteral("all"), {});
    group(QStringLiteral("ungrouped"), {});
    m_groups[all].depth = 0;
}

AnsibleFleet::GroupId AnsibleFleet::group(const QString &name, const Place &place)
{
    if (const auto known = m_groupIds.constFind(name); known != m_groupIds.constEnd())
        return *known;
    requireValid({.name = QStringLiteral("host"), .groups = {name}}, place);
    if (m_groupIds.size() >= limits::groups)
        throw Refusal{place, Text::tr("there are more groups than the limit of %L1").arg(limits::groups)};
    m_groups.push_back({name});
    return *m_groupIds.insert(name, static_cast<GroupId>(m_groups.size() - 1));
}

void AnsibleFleet::addChild(GroupId parent, GroupId child, const Place &place)
{
    if (child == all)
        throw Refusal{place, Text::tr("the group \"all\" cannot be a child")};
    m_groups[child].parents.insert(parent, place.line);
}

void AnsibleFleet::addVariables(GroupId group, const Variables &variables)
{
    overlay(m_groups[group].variables, variables);
    if (const auto priority = variables.constFind(QStringLiteral("ansible_group_priority"));
        priority != variables.constEnd())
        m_groups[group].priority = priority->text.toInt();
}

void AnsibleFleet::addHosts(GroupId group, const HostRange &range, const Variables &variables, const Place &place)
{
    countMemberships(range.names.size(), place);
    m_variableCount += variables.size();
    if (m_variableCount > limits::values)
        throw Refusal{place, Text::tr("there are more variables than the limit of %L1").arg(limits::values)};
    const Variables port{{QStringLiteral("ansible_port"), {range.port, place}}};
    const Variable address =
        variables.value(QStringLiteral("ansible_ssh_host"), variables.value(QStringLiteral("ansible_host")));
    for (const QString &name : range.names) {
        const std::size_t id = m_memberIds.value(name, m_members.size());
        const bool isNew = id == m_members.size();
        if (isNew) {
            if (m_memberIds.size() == limits::hosts)
                throw tooManyHosts(place);
            m_memberIds.insert(name, id);
            m_members.push_back({name, place});
        }
        Member &member = m_members[id];
        if (!range.port.isEmpty() && isNew)
            member.layers << port;
        else if (!range.port.isEmpty() && member.layers.value(0).value(port.begin().key()).text != range.port)
            m_collector.note(place, Text::tr("as in Ansible, this port is ignored: %1 first appears on line %2")
                                        .arg(shown(name), QString::number(member.place.line)));
        if (!address.text.isEmpty()) {
            if (!member.address.text.isEmpty() && member.address.text != address.text) {
                m_collector.note(
                    place, Text::tr("%1 has two addresses: %2 here and %3 on line %4; as in Ansible, this one counts")
                               .arg(shown(name), shown(address.text), shown(member.address.text),
                                    QString::number(member.address.place.line)));
            }
            member.address = address;
        }
        if (!variables.isEmpty())
            member.layers << variables;
        if (group != all && group != ungrouped)
            member.groups << group;
    }
}

void AnsibleFleet::resolve(const QString &folder)
{
    VarsFolder groupVars(folder, QStringLiteral("group_vars"), m_collector);
    VarsFolder hostVars(folder, QStringLiteral("host_vars"), m_collector);
    for (GroupId id = 0; id < std::ssize(m_groups); ++id) {
        QList<GroupId> path;
        depthOf(id, path);
        m_groups[id].fromFolder = groupVars.variablesOf(m_groups[id].name);
    }
    m_memberships = 0;
    QHash<QList<GroupId>, Inheritance> inheritances;
    for (const Member &member : m_members) {
        auto inherited = inheritances.find(member.groups);
        if (inherited == inheritances.end())
            inherited = inheritances.insert(member.groups, inheritanceOf(member.groups, member.place));
        QList<Variables> layers = inherited->layers + member.layers;
        layers << hostVars.variablesOf(member.name);
        if (auto host = hostFromVariables(member.name, layers, m_collector)) {
            host->groups = inherited->groups;
            m_collector.add(std::move(*host), member.place);
        }
    }
}

int AnsibleFleet::depthOf(GroupId id, QList<GroupId> &path)
{
    Group &child = m_groups[id];
    if (child.depth >= 0)
        return child.depth;
    path << id;
    int depth = 1;
    for (auto parent = child.parents.cbegin(); parent != child.parents.cend(); ++parent) {
        if (path.contains(parent.key()))
            throw Refusal{{*parent}, Text::tr("the group %1 ends up inside itself").arg(shown(child.name))};
        if (path.size() <= limits::nesting)
            depth = std::max(depth, depthOf(parent.key(), path) + 1);
        if (path.size() > limits::nesting || depth > limits::nesting)
            throw Refusal{{*parent}, Text::tr("the nesting is deeper than the limit of %1").arg(limits::nesting)};
    }
    path.removeLast();
    return child.depth = depth;
}

AnsibleFleet::Inheritance AnsibleFleet::inheritanceOf(const QList<GroupId> &groups, const Place &place)
{
    QSet<GroupId> seen;
    QList<GroupId> waiting = groups.isEmpty() ? QList{ungrouped} : groups;
    waiting << all;
    while (!waiting.isEmpty()) {
        if (const GroupId id = waiting.takeLast(); !seen.contains(id)) {
            seen << id;
            countMemberships(m_groups[id].parents.size(), place);
            waiting << m_groups[id].parents.keys();
        }
    }
    QList<GroupId> order = seen.values();
    std::ranges::sort(order, {}, [this](GroupId id) {
        return std::tie(m_groups[id].depth, m_groups[id].priority, m_groups[id].name);
    });
    // A variable in group_vars, even for "all", overrides the group variables in the inventory file.
    Inheritance inheritance;
    for (const auto source : {&Group::variables, &Group::fromFolder}) {
        for (const GroupId id : std::as_const(order)) {
            if (!(m_groups[id].*source).isEmpty())
                inheritance.layers << m_groups[id].*source;
        }
    }
    for (const GroupId id : std::as_const(order)) {
        if (id != all && id != ungrouped)
            inheritance.groups << m_groups[id].name;
    }
    inheritance.groups.sort();
    return inheritance;
}

void AnsibleFleet::countMemberships(qsizetype memberships, const Place &place)
{
    m_memberships += memberships;
    if (m_memberships > limits::memberships)
        throw tooManyMemberships(place);
}

} // namespace saltlift::inventory
