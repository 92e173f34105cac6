#include "app/inventory/inventory.h"

#include "app/inventory/ansible/ansible_ini_reader.h"
#include "app/inventory/ansible/ansible_list_reader.h"
#include "app/inventory/ansible/ansible_yaml_reader.h"
#include "app/inventory/format_detector.h"
#include "app/inventory/roster/roster_reader.h"
#include "app/inventory/source_text.h"
#include "app/inventory/table/list_reader.h"
#include "app/inventory/table/table_reader.h"

#include <QFileInfo>

namespace saltlift::inventory {

namespace {

YamlPointer parseUnlessTemplate(const QString &text)
{
    try {
        return parseYaml(text);
    } catch (const Refusal &) {
        // A Jinja template is seldom valid YAML, and "this is a template" is the more useful error. Ansible's files are
        // an exception, because Jinja is normal in them.
        if (!text.contains(u"ansible_"))
            refuseTemplate(text);
        throw;
    }
}

Inventory readYamlFormats(const QString &text, const QString &folder, Collector &collector)
{
    const YamlPointer root = parseUnlessTemplate(text);
    AnsibleFleet fleet(collector);
    switch (detectYamlFormat(*root)) {
    case YamlFormat::List: readList(*root, collector); return collector.finish(QStringLiteral("list"));
    case YamlFormat::Ansible:
        readAnsibleYaml(*root, fleet, collector);
        fleet.resolve(folder);
        return collector.finish(QStringLiteral("ansible-yaml"));
    case YamlFormat::AnsibleList:
        // Ansible has already applied group_vars and host_vars to this output.
        readAnsibleList(*root, fleet);
        fleet.resolve({});
        return collector.finish(QStringLiteral("ansible-list"));
    case YamlFormat::Roster: break;
    }
    refuseTemplate(text);
    readRoster(*root, collector);
    return collector.finish(QStringLiteral("roster"));
}

Inventory readAnyFormat(const QByteArray &content, const QString &folder, Collector &collector)
{
    const QString text = decodeSource(content);
    const auto [syntax, header] = detectSyntax(text);
    switch (syntax) {
    case Syntax::Yaml: return readYamlFormats(text, folder, collector);
    case Syntax::Ini: {
        AnsibleFleet fleet(collector);
        readAnsibleIni(text, fleet);
        fleet.resolve(folder);
        return collector.finish(QStringLiteral("ansible-ini"));
    }
    case Syntax::Table:
        readTable(text, header, collector);
        return collector.finish(header.delimiter == '\t' ? QStringLiteral("tsv") : QStringLiteral("csv"));
    case Syntax::List: break;
    }
    readList(text, collector);
    return collector.finish(QStringLiteral("list"));
}

} // namespace

} // namespace saltlift::inventory

namespace saltlift {

Result<Inventory> readInventory(const QString &path)
{
    return inventory::Collector::run(path, [&](inventory::Collector &collector) {
        return inventory::readAnyFormat(inventory::readSource(path), QFileInfo(path).path(), collector);
    });
}

Result<Inventory> parseInventory(const QByteArray &content, const QString &sourceName)
{
    return inventory::Collector::run(sourceName, std::bind_front(inventory::readAnyFormat, content, QString()));
}

} // namespace saltlift
