#include "app/inventory/ansible/ansible_yaml_reader.h"

namespace saltlift::inventory {

namespace {

// Ansible takes a map or one name. It refuses a list of names, which is accepted here because its meaning is clear.
std::vector<YamlEntry> namedEntries(const YamlEntry &section)
{
    static const YamlPointer nothing = std::make_shared<YamlNode>();
    const YamlNode &value = *section.value;
    if (value.isScalar())
        return {{value.text, value.line, nothing}};
    std::vector<YamlEntry> entries = value.entries;
    for (const YamlPointer &item : value.items) {
        if (!item->isScalar())
            throw Refusal{
                {item->line},
                Text::tr("what is under %1 should be \"name:\" lines, with no dashes").arg(shown(section.key))};
        entries.push_back({item->text, item->line, nothing});
    }
    return entries;
}

AnsibleFleet::GroupId readYamlGroup(const YamlEntry &group, AnsibleFleet &fleet, Collector &collector)
{
    if (!group.value->isMap() && !group.value->isNull())
        throw Refusal{{group.line},
                      Text::tr("the group %1 should have hosts, children or vars under it").arg(shown(group.key))};
    const AnsibleFleet::GroupId id = fleet.group(group.key, {group.line});
    for (const YamlEntry &section : group.value->entries) {
        if (section.key == u"vars") {
            fleet.addVariables(id, variablesFrom(*section.value));
        } else if (section.key == u"children") {
            for (const YamlEntry &child : namedEntries(section))
                fleet.addChild(id, readYamlGroup(child, fleet, collector), {child.line});
        } else if (section.key == u"hosts") {
            for (const YamlEntry &host : namedEntries(section))
                fleet.addHosts(id, expandHostRange(host.key, {host.line}), variablesFrom(*host.value), {host.line});
        } else {
            collector.note({section.line},
                           Text::tr("as in Ansible, %1 is ignored: a group has only hosts, children and vars")
                               .arg(shown(section.key)));
        }
    }
    return id;
}

} // namespace

void readAnsibleYaml(const YamlNode &root, AnsibleFleet &fleet, Collector &collector)
{
    for (const YamlEntry &group : root.entries)
        readYamlGroup(group, fleet, collector);
}

} // namespace saltlift::inventory
