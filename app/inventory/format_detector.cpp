#include "app/inventory/format_detector.h"

#include "app/inventory/refusal.h"
#include "models/base/ip_address.h"

#include <QRegularExpression>

namespace saltlift::inventory {

namespace {

void refuseOtherFiles(QStringView text)
{
    static const QRegularExpression dataRenderers(
        QStringLiteral(R"(\A#!\s*((jinja|yaml|yamlex|json|gpg)\s*\|?\s*)+(\n|\z))"));
    if (text.startsWith(u"$ANSIBLE_VAULT"))
        throw Refusal{
            {1},
            Text::tr(
                "the file is encrypted with Ansible Vault; give Saltlift the output of \"ansible-inventory --list\"")};
    if (text.startsWith(u"#!") && !dataRenderers.match(text.left(200).toString()).hasMatch())
        throw Refusal{
            {1}, Text::tr("this is a program, and Saltlift runs none; run it yourself and give Saltlift its output")};
    if (text.startsWith(u"-----BEGIN"))
        throw Refusal{{1}, Text::tr("this is a key or a certificate, not an inventory")};
}

std::optional<Syntax> syntaxOfLine(QStringView line)
{
    static const QRegularExpression yaml(
        QStringLiteral(R"(\A(---(\s|\z)|%YAML|\{|\[\s*+(["']|\z)|(- +)?("[^"]*+"|'[^']*+'|[^\s=,;"']+?) *:(\s|\z)))"));
    static const QRegularExpression ini(QStringLiteral(
        R"(\A(\[[^:\]]++(:\w++)?\]\s*+(#|\z)|[^\s\[]*+\[\w*+:\w++(:\w++)?\]|\S++\s++[\w.-]++=|\[[\w.-]++\z))"));
    line = line.trimmed().left(2000);
    if (line.isEmpty() || line.startsWith('#') || line.startsWith(';'))
        return std::nullopt;
    const QString text = line.toString();
    // An IPv6 address can end in a colon.
    if (yaml.match(text).hasMatch() && !IpAddress::parse(line.sliced(line.lastIndexOf('@') + 1)))
        return Syntax::Yaml;
    return ini.match(text).hasMatch() ? std::optional(Syntax::Ini) : std::nullopt;
}

std::optional<Syntax> firstSyntax(QStringView text)
{
    for (const QStringView line : text.tokenize(u'\n')) {
        if (const auto syntax = syntaxOfLine(line))
            return syntax;
    }
    return std::nullopt;
}

} // namespace

DetectedSyntax detectSyntax(const QString &text)
{
    refuseOtherFiles(text);
    const auto header = findTableHeader(text);
    const QStringView rest = QStringView(text).sliced(header ? header->offset : 0);
    // A title such as "Exported: today" looks like YAML, so a clear table header has priority over the lines above it.
    if (header && !header->isSingleColumn() && header->delimiter != ' ' &&
        !syntaxOfLine(rest.left(rest.indexOf('\n'))) &&
        !(rest.startsWith(u"  ") && firstSyntax(QStringView(text).first(header->offset))))
        return {Syntax::Table, *header};
    if (const auto syntax = firstSyntax(text))
        return {*syntax};
    return header ? DetectedSyntax{Syntax::Table, *header} : DetectedSyntax{Syntax::List};
}

YamlFormat detectYamlFormat(const YamlNode &root)
{
    if (root.isSequence())
        return YamlFormat::List;
    if (const YamlNode *plugin = root.find(u"plugin"); plugin && plugin->isScalar() && !IpAddress::parse(plugin->text))
        throw Refusal{
            {plugin->line},
            Text::tr("this configures a dynamic inventory; give Saltlift the output of \"ansible-inventory --list\"")};

    const auto anyHas = [&root](std::initializer_list<QStringView> keys) {
        return std::ranges::any_of(root.entries, [&keys](const YamlEntry &entry) {
            return std::ranges::any_of(keys, [&entry](QStringView key) { return entry.value->find(key) != nullptr; });
        });
    };
    if (anyHas({u"host", u"user", u"port", u"priv", u"passwd"}))
        return YamlFormat::Roster;
    if (root.find(u"_meta"))
        return YamlFormat::AnsibleList;
    return anyHas({u"hosts", u"children", u"vars"}) ? YamlFormat::Ansible : YamlFormat::Roster;
}

} // namespace saltlift::inventory
