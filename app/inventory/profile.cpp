#include "app/inventory/profile.h"

#include "app/inventory/refusal.h"
#include "app/inventory/source_text.h"
#include "app/inventory/yaml/yaml_tree.h"
#include "models/base/tr.h"
#include "models/options/option_table.h"
#include "models/options/option_writer.h"

#include <yaml-cpp/emitter.h>

namespace saltlift {

namespace {

using inventory::Refusal;
using inventory::shown;
using inventory::YamlEntry;
using inventory::YamlNode;

constexpr qsizetype maxProfileBytes = 1 << 20;

QString profileScalar(const YamlNode &node, const YamlEntry &entry)
{
    if (!node.isScalar())
        throw Refusal{{entry.line},
                      Tr::tr("%1 needs a value. Put one that begins with * in quotes.").arg(shown(entry.key))};
    if (node.text.contains(QChar::ReplacementCharacter))
        throw Refusal{{entry.line},
                      Tr::tr("The value of %1 is not UTF-8. Save the file as UTF-8.").arg(shown(entry.key))};
    return node.text;
}

// Returns no values for a switch that is off.
QStringList profileValues(const YamlEntry &entry, const Option &option)
{
    const YamlNode &node = *entry.value;
    if (std::holds_alternative<bool *>(option.value)) {
        const qsizetype word = QStringList{"false", "true", "no", "yes", "off", "on"}.indexOf(node.text.toLower());
        if (word < 0)
            throw Refusal{{entry.line}, Tr::tr("%1 takes true or false.").arg(shown(entry.key))};
        return QStringList(word % 2, QString());
    }
    const bool takesPairs = option.flag.valueName.contains('=');
    QStringList values;
    if (node.isMap() && takesPairs) {
        for (const YamlEntry &pair : node.entries)
            values << pair.key + '=' + profileScalar(*pair.value, pair);
        return values;
    }
    if (!node.isSequence() || std::holds_alternative<QString *>(option.value))
        return {profileScalar(node, entry)};
    for (const auto &item : node.items)
        values << profileScalar(*item, entry);
    return takesPairs || values.isEmpty() ? values : QStringList{values.join(',')};
}

OptionTexts profileTexts(const QByteArray &content)
{
    if (content.size() > maxProfileBytes)
        throw Refusal{{}, Tr::tr("A profile may be at most 1 MiB.")};
    const auto root = inventory::parseYaml(inventory::decodeSource(content));
    if (!root->isMap())
        throw Refusal{{root->line}, Tr::tr("A profile has lines such as \"soak: 10m\".")};
    PlanOptions unused;
    const QList<Option> options = optionsOf(unused);
    QSet<QString> seen;
    OptionTexts texts;
    for (const YamlEntry &entry : root->entries) {
        const auto option = std::ranges::find(options, entry.key, [](const Option &each) { return each.flag.name; });
        if (entry.key.isEmpty() || option == options.end())
            throw Refusal{{entry.line}, Tr::tr("A plan has no option %1.").arg(shown(entry.key))};
        if (option->points(unused.overrideReason) || option->points(unused.accept) ||
            option->points(unused.acceptMasterChanges))
            throw Refusal{{entry.line},
                          Tr::tr("%1 is a decision for one run, and cannot be in a profile.").arg(shown(entry.key))};
        if (seen.contains(entry.key))
            throw Refusal{{entry.line}, Tr::tr("%1 is given twice.").arg(shown(entry.key))};
        seen << entry.key;
        if (const QStringList values = profileValues(entry, *option); !values.isEmpty())
            texts.insert(entry.key, values);
        OptionReader reader(texts);
        reader.planOptions();
        if (reader.error())
            throw Refusal{{entry.line}, reader.error()->message};
    }
    return texts;
}

Error profileError(const Refusal &refusal, const QString &source)
{
    const QString line = refusal.place.line > 0 ? ':' + QString::number(refusal.place.line) : QString();
    return {ErrorId::BadProfile, source + line + ": " + refusal.cause};
}

} // namespace

Result<OptionTexts> readProfile(const QString &path)
{
    try {
        return profileTexts(inventory::readSource(path));
    } catch (const Refusal &refusal) {
        return profileError(refusal, path);
    }
}

Result<OptionTexts> parseProfile(const QByteArray &content, const QString &sourceName)
{
    try {
        return profileTexts(content);
    } catch (const Refusal &refusal) {
        return profileError(refusal, sourceName);
    }
}

QByteArray writeProfile(const PlanOptions &options)
{
    PlanOptions lasting = reusableOptions(options);
    const OptionTexts texts = textsOf(lasting);
    YAML::Emitter yaml;
    yaml << YAML::BeginMap;
    for (const Option &option : optionsOf(lasting)) {
        const QStringList values = texts.value(option.flag.name);
        if (values.isEmpty())
            continue;
        yaml << option.flag.name.toStdString();
        if (std::holds_alternative<bool *>(option.value)) {
            yaml << true;
        } else if (option.flag.valueName.contains('=')) {
            yaml << YAML::BeginMap;
            for (const QString &pair : values)
                yaml << pair.section('=', 0, 0).toStdString() << pair.section('=', 1).toStdString();
            yaml << YAML::EndMap;
        } else {
            yaml << values.first().toStdString();
        }
    }
    yaml << YAML::EndMap;
    return "# A Saltlift profile: saltlift-cli upgrade --profile FILE\n" + QByteArray(yaml.c_str()) + '\n';
}

} // namespace saltlift
