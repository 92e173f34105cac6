#include "app/inventory/ansible/ansible_variables.h"

#include "app/inventory/roster/ssh_options.h"

#include <QRegularExpression>

namespace saltlift::inventory {

namespace {

constexpr int maxSubstitutions = 32;
constexpr qsizetype maxSettingLength = 8192;

class VariableScope
{
public:
    VariableScope(const QString &name, const QList<Variables> &layers, Collector &collector)
        : m_name(name), m_layers(layers), m_collector(collector)
    {}

    /// The first of the spellings that is set, in whatever layer, with its templates filled in.
    std::optional<Result<Variable, Refusal>> setting(const QStringList &spellings) const
    {
        for (const QString &key : spellings) {
            const Variable *exact = find(key);
            const Variable *variable = exact ? exact : find(key.toUpper());
            if (variable && !exact)
                m_collector.noteOnce(
                    variable->place,
                    Text::tr("this is read as %1, though Ansible knows it only in lower case").arg(key));
            if (!variable || variable->kind == Variable::Kind::Null)
                continue;
            int budget = maxSubstitutions;
            const auto text = expanded(key, *variable, budget);
            if (!text)
                return text.error();
            requireDecoded(*text, variable->place);
            return Variable{*text, variable->place};
        }
        return std::nullopt;
    }

    /// Like setting(), but trims the text and throws the refusal.
    std::optional<Variable> settingOrThrow(const QStringList &spellings) const
    {
        const auto found = setting(spellings);
        if (found && !*found)
            throw Refusal{found->error()};
        const QString text = found ? (*found)->text.trimmed() : QString();
        return text.isEmpty() ? std::nullopt : std::optional(Variable{text, (*found)->place});
    }

private:
    const Variable *find(const QString &key) const
    {
        for (auto layer = m_layers.rbegin(); layer != m_layers.rend(); ++layer) {
            if (const auto found = layer->constFind(key); found != layer->constEnd())
                return &*found;
        }
        return nullptr;
    }

    Result<QString, Refusal> expanded(const QString &key, const Variable &variable, int &budget) const
    {
        static const QRegularExpression reference(QStringLiteral(R"(\{\{\s*+([A-Za-z_]\w*+)\s*+\}\})"));
        const auto refusal = [&](const QString &cause) { return Refusal{variable.place, cause.arg(shown(key))}; };
        if (variable.kind == Variable::Kind::Vaulted)
            return refusal(Text::tr("%1 is encrypted with Ansible Vault, which Saltlift does not open"));
        if (variable.kind == Variable::Kind::Structured)
            return refusal(Text::tr("%1 must be a single value"));
        QString text = variable.text;
        while (text.size() <= maxSettingLength && (text.contains(u"{{") || text.contains(u"{%"))) {
            const auto match = reference.match(text);
            if (!match.hasMatch() || --budget < 0)
                return refusal(Text::tr("%1 is a template that only Ansible can fill in"));
            const auto value = valueOf(match.captured(1), budget);
            if (!value)
                return refusal(Text::tr("%1 is a template with a variable that is not set, or is in a vault"));
            if (!*value)
                return *value;
            text.replace(match.capturedStart(), match.capturedLength(), **value);
        }
        if (text.size() > maxSettingLength)
            return refusal(Text::tr("%1 is too long"));
        return text;
    }

    std::optional<Result<QString, Refusal>> valueOf(const QString &key, int &budget) const
    {
        if (key == u"inventory_hostname")
            return m_name;
        if (key == u"inventory_hostname_short")
            return m_name.section('.', 0, 0);
        const Variable *variable = find(variableKey(key));
        return variable ? std::optional(expanded(key, *variable, budget)) : std::nullopt;
    }

    const QString &m_name;
    const QList<Variables> &m_layers;
    Collector &m_collector;
};

// An unreadable password does not refuse the inventory, because the operator can be asked for it later.
QString passwordFrom(const VariableScope &scope, const QStringList &spellings, Collector &collector)
{
    const auto found = scope.setting(spellings);
    if (found && !*found)
        collector.noteOnce(found->error().place, Text::tr("%1; it is asked for when needed").arg(found->error().cause));
    return found && *found ? (*found)->text : QString();
}

} // namespace

void overlay(Variables &lower, const Variables &upper)
{
    for (auto variable = upper.begin(); variable != upper.end(); ++variable)
        lower.insert(variable.key(), *variable);
}

QString variableKey(const QString &name)
{
    return name.startsWith(u"ansible_", Qt::CaseInsensitive) && !name.isLower() ? name.toUpper() : name;
}

Variables variablesFrom(const YamlNode &map, const QString &file)
{
    if (!map.isMap() && !map.isNull())
        throw Refusal{{map.line, file}, Text::tr("variables must be \"name: value\" lines")};
    Variables variables;
    for (const YamlEntry &entry : map.entries) {
        // In JSON, ansible-inventory writes !unsafe as "__ansible_unsafe" and !vault as "__ansible_vault".
        const YamlNode *unsafe = entry.value->find(u"__ansible_unsafe");
        const YamlNode &value = unsafe ? *unsafe : *entry.value;
        Variable variable{value.text, {entry.line, file}};
        if (value.vaulted || value.find(u"__ansible_vault"))
            variable.kind = Variable::Kind::Vaulted;
        else if (!value.isScalar())
            variable.kind = value.isNull() ? Variable::Kind::Null : Variable::Kind::Structured;
        variables.insert(variableKey(entry.key), variable);
    }
    return variables;
}

std::optional<Host> hostFromVariables(const QString &name, const QList<Variables> &layers, Collector &collector)
{
    // In Ansible's connection plugin, the spelling with ssh_ has priority.
    static const QStringList address{"ansible_ssh_host", "ansible_host"};
    static const QStringList port{"ansible_ssh_port", "ansible_port"};
    static const QStringList user{"ansible_ssh_user", "ansible_user"};
    static const QStringList key{"ansible_ssh_private_key_file", "ansible_private_key_file"};
    static const QStringList password{"ansible_ssh_password", "ansible_ssh_pass", "ansible_password"};
    static const QStringList sudoPassword{"ansible_sudo_pass", "ansible_become_pass", "ansible_become_password"};
    static const QStringList arguments{"ansible_ssh_args", "ansible_ssh_common_args", "ansible_ssh_extra_args"};
    static const QStringList connection{"ansible_connection"};

    Host host{name};
    const VariableScope scope(name, layers, collector);
    if (const auto value = scope.setting(connection); value && *value) {
        const QString plugin = (*value)->text.trimmed().section('.', -1);
        if (plugin == u"local") {
            collector.noteOnce(
                (*value)->place,
                Text::tr("the connection %1 is ignored: Saltlift reaches every host over SSH").arg(shown(plugin)));
        } else if (!plugin.isEmpty() && !plugin.endsWith(u"ssh") && plugin != u"paramiko" && plugin != u"smart") {
            collector.note(
                (*value)->place,
                Text::tr("%1 is left out: its connection is %2, and not SSH").arg(shown(name), shown(plugin)));
            return std::nullopt;
        }
    }
    if (const auto value = scope.settingOrThrow(port))
        host.port = portFrom(value->text, value->place);
    if (const auto value = scope.settingOrThrow(user)) {
        host.user = value->text;
        requireValid({.name = QStringLiteral("host"), .user = host.user}, value->place);
    }
    if (const auto value = scope.settingOrThrow(address))
        applyAddress(host, value->text, value->place);
    if (const auto value = scope.setting(key); value && *value)
        host.identityFile = (*value)->text;
    else if (value)
        collector.noteOnce(value->error().place,
                           Text::tr("%1; the keys of your SSH configuration are used").arg(value->error().cause));
    host.password = passwordFrom(scope, password, collector);
    host.sudoPassword = passwordFrom(scope, sudoPassword, collector);
    for (const QString &spelling : arguments) {
        if (const auto value = scope.settingOrThrow({spelling}))
            applySshArguments(host, value->text, value->place, collector);
    }
    return host;
}

} // namespace saltlift::inventory
