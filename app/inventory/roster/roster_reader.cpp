#include "app/inventory/roster/roster_reader.h"

#include "app/inventory/roster/ssh_options.h"

#include <QRegularExpression>

namespace saltlift::inventory {

namespace {

bool isSaltSecret(const YamlNode &value)
{
    return value.vaulted || value.text.startsWith(u"sdb://") || value.text.contains(u"BEGIN PGP MESSAGE");
}

QString settingText(const QString &key, const YamlNode &value)
{
    if (value.isMap() || value.isSequence())
        throw Refusal{{value.line}, Text::tr("%1 must be a single value").arg(shown(key))};
    if (isSaltSecret(value))
        throw Refusal{{value.line}, Text::tr("%1 is encrypted or kept in sdb; write the value itself").arg(shown(key))};
    return value.text;
}

QStringList settingList(const QString &key, const YamlNode &value)
{
    if (!value.isSequence())
        return value.isNull() ? QStringList() : QStringList{settingText(key, value)};
    QStringList values;
    for (const YamlPointer &item : value.items)
        values << (item->isScalar() ? item->text : settingText(key, *item));
    return values;
}

void addRosterGrains(Host &host, const QString &key, const YamlNode &value)
{
    if (key.size() > 1024)
        throw Refusal{{value.line}, Text::tr("the name of a grain is too long")};
    if (value.isScalar())
        host.grains[key] << value.text;
    if (value.isSequence() && !host.grains.contains(key))
        host.grains.insert(key, {});
    for (const YamlPointer &item : value.items)
        addRosterGrains(host, key, *item);
    for (const YamlEntry &entry : value.entries)
        addRosterGrains(host, key + ':' + entry.key, *entry.value);
}

bool isRosterSetting(const QString &key)
{
    static const QSet<QString> keys{"host", "port", "user", "priv", "passwd", "ssh_options", "groups", "grains",
                                    "route",
                                    // These configure salt-ssh itself, and do not say how to reach a host.
                                    "sudo", "sudo_user", "tty", "timeout", "minion_opts", "thin_dir", "cmd_umask",
                                    "set_path", "mine", "mine_functions", "relenv", "identities_only"};
    return keys.contains(key);
}

// Without its space, "passwd:Secret" is one word to YAML: a key, or the end of the value on the line before. Any
// message about that key or value would show the password.
void refuseRunTogetherPassword(const QString &text, int line)
{
    static const QRegularExpression password(QStringLiteral(R"((?:\A|\s)(\w*pass(?:wd|word)?)(?:\s*[:=]|\s)\s*\S)"),
                                             QRegularExpression::CaseInsensitiveOption);
    if (const auto match = password.match(text); match.hasMatch())
        throw Refusal{{line}, Text::tr("write a colon and a space after %1").arg(shown(match.captured(1)))};
}

void fillFromDefaults(Host &host, const Host &defaults)
{
    const auto fill = [&](auto field) {
        if (host.*field == Host().*field)
            host.*field = defaults.*field;
    };
    if (host.proxyJump.isEmpty())
        host.jumpIdentityFile = defaults.jumpIdentityFile;
    for (const auto field : {&Host::user, &Host::identityFile, &Host::proxyJump, &Host::password})
        fill(field);
    fill(&Host::port);
    fill(&Host::groups);
    fill(&Host::grains);
}

class RosterEntry
{
public:
    RosterEntry(const YamlEntry &entry, Collector &collector) : m_entry(entry), m_collector(collector) {}

    Host readDefaults()
    {
        readSettings();
        applyOptions();
        return m_host;
    }

    void read(const Host &defaults)
    {
        const YamlNode &value = *m_entry.value;
        refuseRunTogetherPassword(m_entry.key, m_entry.line);
        refuseRunTogetherPassword(value.text, value.line);
        m_host.name = m_entry.key.trimmed();
        if (value.isSequence())
            throw Refusal{{m_entry.line},
                          Text::tr("%1 must have an address, or settings such as host and user, not a list")
                              .arg(shown(m_entry.key))};
        if (value.isScalar() && isRosterSetting(m_entry.key.toLower()) && m_entry.key != u"mine")
            throw Refusal{{m_entry.line},
                          Text::tr("the setting %1 belongs under a host; indent it").arg(shown(m_entry.key))};
        if (value.isScalar())
            m_address = &value;
        readSettings();
        if (!m_address && value.anchored) {
            m_collector.note({m_entry.line},
                             Text::tr("%1 is taken as shared settings, not as a host").arg(shown(m_entry.key)));
            return;
        }
        // Salt would use the id as the address, but then a misspelt "host" could send the work to another machine.
        if (!m_address && m_firstUnknownSetting)
            throw Refusal{{m_firstUnknownSetting->line},
                          Text::tr("%1 has no \"host\", and %2 is not a roster setting")
                              .arg(shown(m_entry.key), shown(m_firstUnknownSetting->key))};
        if (m_address)
            applyAddress(m_host, settingText("host", *m_address), {m_address->line});
        applyOptions();
        fillFromDefaults(m_host, defaults);
        if (!m_seen.contains("route"))
            m_host.route = defaults.route;
        m_collector.add(m_host, {m_entry.line});
    }

private:
    void readSettings()
    {
        for (const YamlEntry &setting : m_entry.value->entries) {
            const QString key = setting.key.toLower().trimmed();
            refuseRunTogetherPassword(key, setting.line);
            if (!key.endsWith(u"passwd") && !setting.value->quoted && isRosterSetting(key))
                refuseRunTogetherPassword(setting.value->text, setting.line);
            readSetting(key, setting);
        }
    }

    void applyOptions()
    {
        for (const QString &option : m_options ? settingList("ssh_options", *m_options) : QStringList())
            applySshOption(m_host, option, {m_options->line}, m_collector);
    }

    void readSetting(const QString &key, const YamlEntry &setting)
    {
        const YamlNode &value = *setting.value;
        if (const YamlEntry *first = m_seen.value(key); first && first->value->text != value.text)
            throw Refusal{{setting.line},
                          Text::tr("%1 has another %2 on line %3")
                              .arg(shown(m_entry.key), shown(key), QString::number(first->line))};
        m_seen.insert(key, &setting);
        if (value.isNull() && key == u"host")
            throw Refusal{{setting.line}, Text::tr("the \"host\" of %1 is empty").arg(shown(m_entry.key))};
        if (!isRosterSetting(key)) {
            ignore(key, setting);
        } else if (value.isNull()) {
            return;
        } else if (key == u"host") {
            m_address = &value;
        } else if (key == u"port") {
            m_host.port = portFrom(settingText(key, value).trimmed(), {setting.line});
        } else if (key == u"user") {
            m_host.user = settingText(key, value).trimmed();
            requireValid({.name = QStringLiteral("host"), .user = m_host.user}, {setting.line});
        } else if (key == u"priv" && value.text != u"agent-forwarding") {
            m_host.identityFile = settingText(key, value);
        } else if (key == u"passwd" && isSaltSecret(value)) {
            m_collector.noteOnce(
                {setting.line},
                Text::tr("passwords that are encrypted or kept in sdb are not read; Saltlift asks when it needs one"));
        } else if (key == u"passwd") {
            m_host.password = settingText(key, value);
        } else if (key == u"ssh_options") {
            m_options = &value;
        } else if (key == u"route") {
            const auto route = fromId<Route>(settingText(key, value).trimmed().toLower());
            if (!route)
                throw Refusal{{setting.line},
                              Text::tr("the route must be ssh, master or auto, not %1").arg(shown(value.text))};
            m_host.route = *route;
        } else if (key == u"groups") {
            m_host.groups << settingList(key, value);
        } else if (key == u"grains") {
            readGrains(value);
        } else if (key == u"minion_opts") {
            for (const YamlEntry &option : value.entries) {
                if (option.key == u"grains")
                    readGrains(*option.value);
            }
        }
        requireDecoded(m_host, {setting.line});
    }

    void readGrains(const YamlNode &grains)
    {
        for (const YamlEntry &grain : grains.entries)
            addRosterGrains(m_host, grain.key, *grain.value);
    }

    void ignore(const QString &key, const YamlEntry &setting)
    {
        if (setting.value->find(u"host"))
            throw Refusal{
                {setting.line},
                Text::tr("%1 looks like a host, but is indented under %2").arg(shown(setting.key), shown(m_entry.key))};
        if (key.startsWith(u"ssh_pre_")) {
            m_collector.noteOnce({setting.line},
                                 Text::tr("%1 is ignored: Saltlift runs nothing that a roster names").arg(shown(key)));
            return;
        }
        if (!m_firstUnknownSetting && key != u"priv_passwd")
            m_firstUnknownSetting = &setting;
        m_collector.noteOnce({setting.line}, Text::tr("the setting %1 is ignored").arg(shown(key)));
    }

    const YamlEntry &m_entry;
    Collector &m_collector;
    Host m_host;
    QHash<QString, const YamlEntry *> m_seen;
    const YamlNode *m_address = nullptr;
    const YamlNode *m_options = nullptr;
    const YamlEntry *m_firstUnknownSetting = nullptr;
};

} // namespace

void refuseTemplate(const QString &text)
{
    int number = 0;
    for (const QStringView line : QStringView(text).tokenize(u'\n')) {
        ++number;
        const qsizetype comment = line.trimmed().startsWith('#') ? 0 : line.indexOf(u" # ");
        const QStringView code = comment < 0 ? line : line.first(comment);
        if (code.contains(u"{{") || code.contains(u"{%") || code.trimmed().startsWith(u"{#"))
            throw Refusal{
                {number},
                Text::tr(
                    "this is a Jinja template; render it first, as with \"salt-call --local slsutil.renderer FILE\"")};
    }
}

void readRoster(const YamlNode &root, Collector &collector)
{
    if (!root.isMap() && !root.isNull())
        throw Refusal{{root.line},
                      Text::tr("a roster is made of \"name: address\" lines, or of names with settings under them")};
    // Salt reads roster_defaults from the master's configuration, but people often copy it into the roster.
    const auto isDefaults = [](const YamlEntry &entry) {
        return entry.key == u"roster_defaults" && !entry.value->isScalar() && !entry.value->find(u"host");
    };
    Host defaults;
    if (const auto entry = std::ranges::find_if(root.entries, isDefaults); entry != root.entries.end()) {
        defaults = RosterEntry(*entry, collector).readDefaults();
        collector.note({entry->line}, Text::tr("roster_defaults fills in what each host leaves out"));
    }
    for (const YamlEntry &entry : root.entries) {
        if (!isDefaults(entry))
            RosterEntry(entry, collector).read(defaults);
    }
}

} // namespace saltlift::inventory
