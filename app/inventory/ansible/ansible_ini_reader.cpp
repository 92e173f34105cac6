#include "app/inventory/ansible/ansible_ini_reader.h"

#include "app/inventory/inventory_limits.h"
#include "app/inventory/roster/ssh_options.h"
#include "app/inventory/source_text.h"

#include <QRegularExpression>

namespace saltlift::inventory {

namespace {

// Ansible tries each value as a Python literal, which drops quotes, and a comment after a string or a number.
Variable iniValue(const QString &text, const Place &place)
{
    static const QRegularExpression literal(
        QStringLiteral(R"re(\A(?|'((?:[^'\\]++|\\.)*+)'|"((?:[^"\\]++|\\.)*+)"|([1-9][0-9]*+))\s*+(?:#.*)?\z)re"));
    static const QRegularExpression escape(QStringLiteral(R"(\\(["'\\]))"));
    if (text == u"None")
        return {{}, place, Variable::Kind::Null};
    if (text.startsWith(u"!vault") || text.startsWith(u"$ANSIBLE_VAULT"))
        return {{}, place, Variable::Kind::Vaulted};
    const auto match = literal.match(text);
    return {match.hasMatch() ? match.captured(1).replace(escape, QStringLiteral("\\1")) : text, place};
}

class IniReader
{
public:
    explicit IniReader(AnsibleFleet &fleet) : m_fleet(fleet) {}

    void readLine(const QString &line, const Place &place)
    {
        static const QRegularExpression header(QStringLiteral(R"(\A\[([^:\]\s]++)(?::(\w++))?\]\s*+(?:#.*)?\z)"));
        if (line.isEmpty() || line.startsWith('#') || line.startsWith(';'))
            return;
        if (line.size() > limits::characters)
            throw Refusal{place,
                          Text::tr("the line is longer than the limit of %L1 characters").arg(limits::characters)};
        if (const auto parts = line.startsWith('[') ? header.match(line) : QRegularExpressionMatch(); parts.hasMatch())
            beginSection(parts.captured(1), parts.captured(2), place);
        else if (line.startsWith('[') && line.endsWith(']'))
            throw Refusal{place,
                          Text::tr("a section should look like [web], [web:vars] or [web:children], with no spaces")};
        else if (m_section == Section::Hosts)
            readHost(line, place);
        else if (m_section == Section::Variables)
            readVariable(line, place);
        else
            readChild(line, place);
    }

    void refuseUndefinedGroups() const
    {
        for (const auto &[id, refusal] : m_forwardReferences) {
            if (!m_defined.contains(id))
                throw Refusal{refusal};
        }
    }

private:
    enum class Section { Hosts, Variables, Children };

    AnsibleFleet::GroupId referToGroup(const QString &name, const Place &place)
    {
        const AnsibleFleet::GroupId id = m_fleet.group(name, place);
        if (!m_defined.contains(id) && !m_forwardReferences.contains(id))
            m_forwardReferences.emplace(id,
                                        Refusal{place, Text::tr("no section defines the group %1").arg(shown(name))});
        return id;
    }

    void beginSection(const QString &name, const QString &type, const Place &place)
    {
        if (type == u"vars") {
            m_section = Section::Variables;
            m_group = referToGroup(name, place);
            return;
        }
        if (!type.isEmpty() && type != u"hosts" && type != u"children")
            throw Refusal{place,
                          Text::tr("the section's type is %1, but can only be vars or children").arg(shown(type))};
        m_section = type == u"children" ? Section::Children : Section::Hosts;
        m_group = m_fleet.group(name, place);
        m_defined << m_group;
    }

    // The messages never quote an invalid line, because it may hold a password.
    void readHost(const QString &line, const Place &place)
    {
        const auto words = shellWords(line);
        if (!words || words->isEmpty())
            throw Refusal{place, Text::tr("a quote is not closed")};
        if (words->first().contains('='))
            throw Refusal{place, Text::tr("a variable belongs after a host, or in a section such as [all:vars]")};
        Variables variables;
        for (qsizetype i = 1; i < words->size(); ++i) {
            const QString &word = words->at(i);
            const qsizetype equals = word.indexOf('=');
            if (equals <= 0)
                throw Refusal{place,
                              Text::tr("word %1 should be name=value; quote a value that has spaces").arg(i + 1)};
            variables.insert(variableKey(word.first(equals)), iniValue(word.sliced(equals + 1), place));
        }
        m_fleet.addHosts(m_group, expandHostRange(words->first(), place), variables, place);
    }

    void readVariable(const QString &line, const Place &place)
    {
        const qsizetype equals = line.indexOf('=');
        if (equals <= 0)
            throw Refusal{place, Text::tr("a line in a vars section should be name=value")};
        m_fleet.addVariables(
            m_group, {{variableKey(line.first(equals).trimmed()), iniValue(line.sliced(equals + 1).trimmed(), place)}});
    }

    void readChild(const QString &line, const Place &place)
    {
        static const QRegularExpression name(QStringLiteral(R"(\A([^:\]\s]++)\s*+(?:#.*)?\z)"));
        const auto parts = name.match(line);
        if (!parts.hasMatch())
            throw Refusal{place, Text::tr("a line in a children section should be the name of one group")};
        m_fleet.addChild(m_group, referToGroup(parts.captured(1), place), place);
    }

    AnsibleFleet &m_fleet;
    AnsibleFleet::GroupId m_group = AnsibleFleet::ungrouped;
    Section m_section = Section::Hosts;
    QSet<AnsibleFleet::GroupId> m_defined{AnsibleFleet::all, AnsibleFleet::ungrouped};
    std::map<AnsibleFleet::GroupId, Refusal> m_forwardReferences;
};

} // namespace

void readAnsibleIni(const QString &text, AnsibleFleet &fleet)
{
    IniReader reader(fleet);
    int number = 0;
    for (const QStringView line : QStringView(text).tokenize(u'\n'))
        reader.readLine(tidied(line), {++number});
    reader.refuseUndefinedGroups();
}

} // namespace saltlift::inventory
