#include "app/transport/ssh/config/config_resolver.h"

#include "app/transport/ssh/config/local_user.h"
#include "app/transport/ssh/config/tokens.h"
#include "app/transport/ssh/io/child_process.h"
#include "app/transport/ssh/wording.h"

#include <netdb.h>

namespace saltlift::ssh {

namespace {

constexpr int mostJumps = 8;
constexpr std::chrono::seconds outlineLifetime(2);

/// ssh lowers the case of a name, and writes an address in its standard form.
QString standardHostName(const QString &name)
{
    const addrinfo hints{.ai_flags = AI_NUMERICHOST, .ai_socktype = SOCK_STREAM};
    addrinfo *found = nullptr;
    if (::getaddrinfo(name.toUtf8().constData(), nullptr, &hints, &found) != 0)
        return QString::fromUtf8(name.toUtf8().toLower());
    std::array<char, NI_MAXHOST> text{};
    ::getnameinfo(found->ai_addr, found->ai_addrlen, text.data(), text.size(), nullptr, 0, NI_NUMERICHOST);
    ::freeaddrinfo(found);
    const QString standard = QString::fromLatin1(text.data());
    return standard.compare(name, Qt::CaseInsensitive) == 0 ? name : standard;
}

Destination expectedOf(const Destination &typed, const ConfigOutline::ConfigGroup &configGroup)
{
    Destination expected = typed;
    if (!configGroup.hostName.isEmpty())
        expected.address = QString::fromLocal8Bit(configGroup.hostName).replace("%h", typed.address);
    expected.address = standardHostName(expected.address);
    if (expected.user.isEmpty())
        expected.user = configGroup.user.isEmpty() ? LocalUser::get().name : QString::fromLocal8Bit(configGroup.user);
    if (expected.port == 0)
        expected.port = configGroup.port.isEmpty() ? 22 : configGroup.port.toInt();
    return expected;
}

void fillInPaths(Endpoint &endpoint, const QString &identityFile)
{
    // Like ssh -i, a host's own key replaces ssh's list of usual names, and goes before keys that were configured.
    if (!identityFile.isEmpty() && endpoint.identityFiles.contains(u"~/.ssh/id_ecdsa_sk"))
        endpoint.identityFiles.clear();
    for (QStringList *paths : {&endpoint.identityFiles, &endpoint.certificateFiles, &endpoint.globalKnownHosts}) {
        for (QString &path : *paths)
            path = expandTokens(path, endpoint, TokenUse::Path);
    }
    for (QString &path : endpoint.userKnownHosts)
        path = LocalUser::expandTilde(path);
    if (!identityFile.isEmpty())
        endpoint.identityFiles.prepend(LocalUser::expandTilde(identityFile));
    endpoint.identityFiles.removeDuplicates();
    endpoint.revokedHostKeys = expandTokens(endpoint.revokedHostKeys, endpoint, TokenUse::Path);

    QString &agent = endpoint.identityAgent;
    if (agent.isEmpty() || agent == u"SSH_AUTH_SOCK")
        agent = qEnvironmentVariable("SSH_AUTH_SOCK");
    else if (agent.startsWith('$'))
        agent = qEnvironmentVariable(agent.mid(1).toLocal8Bit().constData());
    else if (agent == u"none")
        agent.clear();
}

} // namespace

ConfigResolver::ConfigResolver(QString configFile, std::chrono::milliseconds timeout)
    : m_configFile(std::move(configFile)), m_timeout(timeout)
{}

Result<EndpointPtr, Message> ConfigResolver::resolve(const Host &host)
{
    const auto destination = destinationOf(host);
    if (!destination)
        return destination.error();
    const auto jumps = parseJumps(host.proxyJump);
    if (!jumps)
        return jumps.error();
    return endpoint(*destination, host.proxyJump.isEmpty() ? std::nullopt : std::optional(*jumps),
                    {host.identityFile, host.proxyJump.isEmpty() ? QString() : host.jumpIdentityFile}, 0);
}

Result<EndpointPtr, Message> ConfigResolver::endpoint(const Destination &destination,
                                                      std::optional<QList<Destination>> jumps, const QStringList &keys,
                                                      int depth)
{
    if (depth > mostJumps)
        return MESSAGE("jump-loop", "the jump hosts form a loop, or a chain of more than %1").arg(mostJumps);
    const Answer answer = settings(destination);
    if (!answer)
        return answer.error();
    Endpoint result{*answer, destination.address};
    fillInPaths(result, keys.value(0));

    if (jumps) {
        result.proxyCommand.clear();
    } else {
        result.proxyCommand = expandTokens(result.proxyCommand, result, TokenUse::Command);
        const auto configured = parseJumps(expandTokens(result.proxyJump, result, TokenUse::Name));
        if (!configured)
            return configured.error();
        jumps = *configured;
    }
    if (!jumps->isEmpty()) {
        // Only the first hop of a chain follows a ProxyJump or ProxyCommand of its own.
        const Destination last = jumps->takeLast();
        const auto bastion = endpoint(last, jumps->isEmpty() ? std::nullopt : jumps, keys.mid(1), depth + 1);
        if (!bastion)
            return bastion.error();
        result.bastion = *bastion;
    }
    return std::make_shared<const Endpoint>(std::move(result));
}

ConfigResolver::Answer ConfigResolver::settings(const Destination &destination)
{
    if (const auto configGroup = outline()->configGroup(destination.address.toLocal8Bit())) {
        const Destination expected = expectedOf(destination, *configGroup);
        // The outline is used for a group only if it correctly predicts what ssh says about the group's first host.
        Sample sample = once("group " + configGroup->id, [&] {
            const Answer answer = askSsh(destination);
            return Sample{answer, answer ? Destination{answer->hostName, answer->user, answer->port} == expected
                                         : !answer.error().text().contains(u"jumphost loop")};
        });
        if (sample.appliesToGroup) {
            if (sample.answer) {
                sample.answer->hostName = expected.address;
                sample.answer->user = expected.user;
                sample.answer->port = expected.port;
            }
            return sample.answer;
        }
    }
    return once("host " + sshArguments(destination).join(' ').toUtf8(), [&] { return Sample{askSsh(destination)}; })
        .answer;
}

ConfigResolver::Answer ConfigResolver::askSsh(const Destination &destination)
{
    ++m_sshRuns;
    QStringList command{"ssh", "-G", "-T"};
    if (!m_configFile.isEmpty())
        command << "-F" << m_configFile;
    const auto ending = ChildProcess::run(command + sshArguments(destination), m_timeout);
    if (!ending)
        return ending.error();
    if (ending->exitCode != 0)
        return MESSAGE("ssh-config-refused", "ssh does not accept its configuration: %1")
            .arg(Wording::lastWords(ending->errors));
    return parseSshSettings(ending->output);
}

ConfigResolver::Sample ConfigResolver::once(const QByteArray &key, const std::function<Sample()> &ask)
{
    std::unique_lock lock(m_mutex);
    if (const std::shared_future<Sample> known = m_samples.value(key); known.valid()) {
        lock.unlock();
        return known.get();
    }
    std::promise<Sample> promise;
    m_samples.insert(key, promise.get_future().share());
    lock.unlock();
    Sample sample = ask();
    promise.set_value(sample);
    lock.lock();
    if (!sample.answer)
        m_failed << key;
    return sample;
}

std::shared_ptr<const ConfigOutline> ConfigResolver::outline()
{
    const std::lock_guard lock(m_mutex);
    if (m_outline && std::chrono::steady_clock::now() < m_outlineRead + outlineLifetime)
        return m_outline;

    auto fresh = std::make_shared<ConfigOutline>();
    const QString folder = LocalUser::get().mainThread + "/.ssh";
    fresh->addFile(m_configFile.isEmpty() ? folder + "/config" : m_configFile, folder);
    if (m_configFile.isEmpty())
        fresh->addFile("/etc/ssh/ssh_config", "/etc/ssh");
    if (m_outline && m_outline->digest() != fresh->digest())
        m_samples.clear();
    for (const QByteArray &key : std::exchange(m_failed, {}))
        m_samples.remove(key);
    m_outlineRead = std::chrono::steady_clock::now();
    return m_outline = fresh;
}

} // namespace saltlift::ssh
