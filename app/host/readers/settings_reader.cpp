#include "app/host/readers/settings_reader.h"

#include "models/base/ip_address.h"
#include "models/fleet/identity.h"

namespace saltlift {

namespace {

struct Configuration {
    Settings settings;
    bool fromSalt = false;
    bool present = false;

    QString first(const char *key) const { return settings.value(QLatin1String(key)).value(0); }
};

Unit *unitOf(Facts &facts, Role role)
{
    const auto unit = std::ranges::find(facts.units, role, &Unit::role);
    return unit == facts.units.end() ? nullptr : &*unit;
}

// If Salt cannot report its settings, Saltlift works them out and passes them to the next probe, which needs them to
// find Salt's files.
QStringList settingsForProbe(const Settings &settings)
{
    QStringList lines;
    for (const char *key :
         {"include", "user", "pki_dir", "cachedir", "sock_dir", "log_file", "master_port", "master_type", "file_client",
          "use_master_when_local", "cluster_id", "cluster_pki_dir", "gpg_keydir"}) {
        for (const QString &value : settings.value(QLatin1String(key)))
            lines << key + ('\t' + value);
    }
    return lines;
}

Configuration configurationOf(Role role, const Lines &lines, Facts &facts)
{
    Configuration configuration;
    ConfigEntries entries;
    QString mainFile;
    bool saltFailed = false;
    const QString name = idOf(role);
    for (const Line &line : lines) {
        if (line.at(0) != name)
            continue;
        if (line.tag == "main-file") {
            mainFile = line.at(1);
        } else if (line.tag == "entry") {
            entries[line.at(1)] += line.from(2) + '\n';
        } else if (line.tag == "setting") {
            configuration.settings[line.at(1)] << line.at(2);
            facts.settings[role] << line.from(1);
        } else if (line.tag == "settings-fault") {
            saltFailed = true;
            if (Unit *unit = unitOf(facts, role); unit && line.at(1) != "not-asked")
                unit->defects.insert(line.at(1) == "config-fault" ? Defect::Configuration : Defect::Code, line.at(2));
        }
    }
    configuration.fromSalt = !configuration.settings.isEmpty();
    configuration.present = configuration.fromSalt || !mainFile.isEmpty();
    if (!configuration.fromSalt)
        configuration.settings = mergeEntries(entries, mainFile);
    if (const QStringList wanted = saltFailed ? settingsForProbe(configuration.settings) : QStringList();
        !wanted.isEmpty())
        facts.settings.insert(role, wanted);
    return configuration;
}

void readCommonSettings(Role role, const Configuration &configuration, Facts &facts)
{
    for (const QString &job : configuration.settings.value("schedule"))
        facts.automation << "schedule " + job;
    for (const QString &tag : configuration.settings.value("reactor"))
        facts.automation << "reactor " + tag;
    if (const QString folder = configuration.first("default_pki_dir"); folder.startsWith(u"/var/lib/salt/"))
        facts.distributionPki << folder;
    // A copy that pip has put ahead of the package's is loaded in its place.
    const QString code = configuration.first("code");
    if (Unit *unit = unitOf(facts, role);
        unit && !code.isEmpty() && !code.startsWith(u"/opt/saltstack/salt/lib/") && !code.startsWith(u"/usr/lib"))
        unit->defects.insert(Defect::ForeignProgram, code);
}

QList<MasterName> masterNamesOf(const QStringList &written, Role of, const Lines &lines)
{
    QList<MasterName> names;
    for (const QString &text : written) {
        const QString name = text.startsWith('[')   ? text.sliced(1).section(']', 0, 0)
                             : text.count(':') == 1 ? text.section(':', 0, 0)
                                                    : text;
        const auto resolved =
            std::ranges::find_if(lines, [&](const Line &line) { return line.tag == "resolves" && line.at(0) == name; });
        names << MasterName{
            name, resolved == lines.end() ? QStringList() : resolved->at(1).split(' ', Qt::SkipEmptyParts), of};
    }
    return names;
}

// The kernel lists an address as words of four bytes in the host's own order, and a port as a number.
void readPeers(const Lines &lines, const Configuration &configuration, Facts &facts)
{
    QList<int> requestPorts{configuration.settings.value("master_port", {"4506"}).value(0).toInt()};
    for (const QString &master : configuration.settings.value("master"))
        requestPorts << master.section(':', -1).toInt();
    for (const QString &peer : textsOf(lines, QLatin1String("peer"))) {
        QByteArray bytes = QByteArray::fromHex(peer.section(':', 0, 0).toLatin1());
        for (qsizetype word = 0; word + 4 <= bytes.size() && facts.architecture != u"s390x"; word += 4)
            std::reverse(bytes.begin() + word, bytes.begin() + word + 4);
        QStringList groups;
        for (qsizetype i = 0; i < bytes.size(); i += 2)
            groups << bytes.mid(i, 2).toHex();
        const auto address = IpAddress::parse(QString((bytes.size() == 4 ? "::ffff:" : "") + groups.join(':')));
        if (address && !requestPorts.contains(peer.section(':', 1).toInt(nullptr, 16)))
            facts.peers << address->toString();
    }
    facts.peers.removeDuplicates();
}

void readId(const Lines &lines, const Configuration &configuration, Facts &facts)
{
    QString id = configuration.first("id");
    const bool cachingIsOff =
        configuration.settings.contains("minion_id_caching") && configuration.first("minion_id_caching").isEmpty();
    if (id.isEmpty() && !cachingIsOff)
        id = textsOf(lines, QLatin1String("cached-id")).value(0).trimmed();
    const bool guessed = id.isEmpty();
    if (guessed && facts.has(Role::Minion))
        id = facts.hostName;
    if (const QString domain = configuration.first("append_domain"); !domain.isEmpty() && !id.endsWith(domain))
        id += (id.endsWith('.') ? "" : ".") + domain;
    facts.minionId = id;

    const QStringList digests = textsOf(lines, QLatin1String("id-digest"));
    if (digests.isEmpty() || configuration.settings.contains("hash_id") ||
        std::ranges::any_of(digests, [&](const QString &digest) { return isDigestOf(digest, id); }))
        return;
    facts.runningIdDigest = digests.first();
    if (!guessed)
        facts.idAfterRestart = id;
}

void readMinionSettings(const Lines &lines, Facts &facts)
{
    const Configuration configuration = configurationOf(Role::Minion, lines, facts);
    readCommonSettings(Role::Minion, configuration, facts);
    readId(lines, configuration, facts);
    readPeers(lines, configuration, facts);
    facts.startDelay = std::max(0, configuration.first("random_startup_delay").toInt());
    facts.jobLimit = std::max(0, configuration.first("process_count_max").toInt());
    if (const QString states = configuration.first("startup_states"); !states.isEmpty())
        facts.automation << "startup_states: " + states;
    // A configuration folder can outlive its package, and does not make the host a minion.
    if (!configuration.present || !facts.has(Role::Minion))
        return;
    const QString type = configuration.first("master_type");
    facts.masterless = type == u"disable" || (configuration.first("file_client") == u"local" &&
                                              configuration.first("use_master_when_local").isEmpty());
    if (facts.masterless)
        return;
    // Where Salt was not asked, the default is taken.
    facts.waitsForNames =
        type != u"failover" && (!configuration.fromSalt || configuration.settings.contains("retry_dns"));
    if (type == u"func" && !facts.peers.isEmpty()) {
        for (const QString &peer : std::as_const(facts.peers))
            facts.masterNames << MasterName{peer, {peer}};
        return;
    }
    // An entry that cannot be read may name any master, which holds the host back as an unknown one does.
    const QStringList unreadable = configuration.settings.value("unreadable");
    for (const QString &path : unreadable)
        facts.masterNames << MasterName{path};
    const QStringList written = configuration.settings.value("master");
    facts.masterNames << masterNamesOf(written.isEmpty() && unreadable.isEmpty() ? QStringList{"salt"} : written,
                                       Role::Minion, lines);
}

void readMasterSettings(const Lines &lines, Facts &facts)
{
    const Configuration configuration = configurationOf(Role::Master, lines, facts);
    readCommonSettings(Role::Master, configuration, facts);
    facts.master->interface = configuration.first("interface");
    facts.master->hasNodeGroups = configuration.settings.contains("has_node_groups");
    if (configuration.settings.contains("minimum_auth_version"))
        facts.master->configuredAuthVersion = configuration.first("minimum_auth_version").toInt();
    if (configuration.fromSalt)
        facts.master->defaultAuthVersion = configuration.first("default_auth_version").toInt();
    if (facts.has(Role::Syndic))
        facts.masterNames << masterNamesOf(configuration.settings.value("syndic_master"), Role::Syndic, lines);
}

} // namespace

void readSettings(const Lines &lines, Facts &facts)
{
    readMinionSettings(lines, facts);
    if (facts.master)
        readMasterSettings(lines, facts);
    facts.automation.sort();
}

} // namespace saltlift
