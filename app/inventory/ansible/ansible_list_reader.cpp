#include "app/inventory/ansible/ansible_list_reader.h"

namespace saltlift::inventory {

namespace {

std::vector<const YamlNode *> listedNames(const YamlNode *list)
{
    std::vector<const YamlNode *> names;
    if (!list || list->isNull())
        return names;
    if (!list->isSequence())
        throw Refusal{{list->line}, Text::tr("a list of names is expected here")};
    for (const YamlPointer &item : list->items) {
        const YamlNode *unsafe = item->find(u"__ansible_unsafe");
        names.push_back(unsafe ? unsafe : item.get());
        if (!names.back()->isScalar())
            throw Refusal{{item->line}, Text::tr("a list of names is expected here")};
    }
    return names;
}

void readListedGroup(const YamlEntry &group, AnsibleFleet &fleet)
{
    const YamlNode &value = *group.value;
    const AnsibleFleet::GroupId id = fleet.group(group.key, {group.line});
    for (const YamlEntry &section : value.entries) {
        if (section.key != u"hosts" && section.key != u"children" && section.key != u"vars")
            throw Refusal{{section.line},
                          Text::tr("the group %1 should have hosts, children or vars under it").arg(shown(group.key))};
    }
    for (const YamlNode *host : listedNames(value.isMap() ? value.find(u"hosts") : &value))
        fleet.addHosts(id, {{host->text}}, {}, {host->line});
    for (const YamlNode *child : listedNames(value.find(u"children")))
        fleet.addChild(id, fleet.group(child->text, {child->line}), {child->line});
    if (const YamlNode *variables = value.find(u"vars"))
        fleet.addVariables(id, variablesFrom(*variables));
}

} // namespace

void readAnsibleList(const YamlNode &root, AnsibleFleet &fleet)
{
    for (const YamlEntry &group : root.entries) {
        if (group.key != u"_meta")
            readListedGroup(group, fleet);
    }
    const YamlNode *meta = root.find(u"_meta");
    if (const YamlNode *hostVariables = meta ? meta->find(u"hostvars") : nullptr) {
        for (const YamlEntry &host : hostVariables->entries)
            fleet.addHosts(AnsibleFleet::all, {{host.key}}, variablesFrom(*host.value), {host.line});
    }
}

} // namespace saltlift::inventory
