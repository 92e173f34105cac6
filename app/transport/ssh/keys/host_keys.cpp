#include "app/transport/ssh/keys/host_keys.h"

#include "app/transport/ssh/io/child_process.h"
#include "app/transport/ssh/wording.h"
#include "models/base/text.h"

#include <QDir>
#include <QRegularExpression>
#include <QTemporaryFile>

#include <algorithm>

namespace saltlift::ssh {

namespace {

constexpr std::size_t fewHashedNames = 300;

QByteArray knownName(const Endpoint &endpoint)
{
    if (!endpoint.hostKeyAlias.isEmpty())
        return endpoint.hostKeyAlias.toUtf8().toLower();
    const QByteArray host = endpoint.hostName.toUtf8().toLower();
    return endpoint.port == 22 ? host : '[' + host + "]:" + QByteArray::number(endpoint.port);
}

bool keepsNothing(const QString &knownHostsFile)
{
    return knownHostsFile.isEmpty() || knownHostsFile == u"/dev/null";
}

AccessError revokedIn(const QString &place, const PublicKey &key)
{
    return {AccessFault::HostKeyChanged,
            MESSAGE("host-key-revoked", "The host key %1 is revoked in %2. Give the host a new key.")
                .arg(key.fingerprint(), place)};
}

} // namespace

HostKeys::RevocationList::RevocationList(const QByteArray &text) : isBinary(text.startsWith("SSHKRL\n"))
{
    for (const QByteArray &line : text.split('\n')) {
        if (const auto key = PublicKey::fromLine(line))
            keys << key->blob;
    }
}

QList<HostKeys::File> HostKeys::filesOf(const Endpoint &endpoint)
{
    QList<File> files;
    for (const QString &path : endpoint.userKnownHosts + endpoint.globalKnownHosts) {
        if (auto parsed = m_files.get(path))
            files.append({path, std::move(parsed)});
    }
    return files;
}

QByteArray HostKeys::algorithmsFor(const Endpoint &endpoint, Search search)
{
    const QByteArray name = knownName(endpoint);
    std::unique_lock lock(m_mutex);
    const bool thorough = search == Search::Thorough || m_needThoroughSearch.contains(name);
    lock.unlock();

    QSet<QByteArray> types;
    for (const auto &[path, file] : filesOf(endpoint)) {
        if (!thorough && file->hashedCount() > fewHashedNames)
            continue;
        for (const KnownHosts::Entry &entry : file->entriesFor(name)) {
            if (entry.marker == KnownHosts::Marker::None)
                types << entry.key.type();
        }
    }
    if (search == Search::Thorough) {
        lock.lock();
        m_needThoroughSearch << name;
    }
    QByteArrayList algorithms = endpoint.hostKeyAlgorithms.split(',');
    algorithms.removeIf([](const QByteArray &algorithm) { return algorithm.contains("-cert-"); });
    std::stable_partition(algorithms.begin(), algorithms.end(), [&](const QByteArray &algorithm) {
        return types.contains(algorithm.startsWith("rsa-sha2-") ? "ssh-rsa" : algorithm);
    });
    return algorithms.join(',');
}

std::optional<AccessError> HostKeys::verify(const Endpoint &endpoint, const PublicKey &key)
{
    const QByteArray name = knownName(endpoint);
    const QList<File> files = filesOf(endpoint);
    const auto isOnRecord = [&](const QByteArray &host) {
        return std::ranges::any_of(files, [&](const File &file) { return file.second->hasKeyFor(host, key); });
    };
    for (const auto &[path, file] : files) {
        if (const auto line = file->revocation(key))
            return revokedIn(path + ':' + QString::number(*line), key);
    }
    if (isOnRecord(name))
        return std::nullopt;

    const Message changed =
        MESSAGE("host-key-changed", "The host key of %1 has changed to %2, so someone may be posing as it.")
            .arg(QString::fromUtf8(name), key.fingerprint());
    bool hasAuthority = false;
    for (const auto &[path, file] : files) {
        for (const KnownHosts::Entry &entry : file->entriesFor(name)) {
            hasAuthority |= entry.marker == KnownHosts::Marker::Authority;
            if (entry.marker == KnownHosts::Marker::None)
                return AccessError{AccessFault::HostKeyChanged,
                                   MESSAGE("with-old-key-removal",
                                           "%1 If you expected this, remove the old key (line %2) with: "
                                           "ssh-keygen -f %3 -R %4")
                                       .arg(changed, QString::number(entry.line), shellQuote(path), shellQuote(name))};
        }
    }
    // ssh also accepts a key that is on record for the same host without its port.
    if (endpoint.hostKeyAlias.isEmpty() && endpoint.port != 22 && isOnRecord(endpoint.hostName.toUtf8().toLower()))
        return std::nullopt;

    const OfferedKey offered{name,
                             key.type(),
                             key.fingerprint(),
                             key.blob.toBase64(),
                             endpoint.userKnownHosts.value(0),
                             endpoint.hashKnownHosts};
    if (const std::lock_guard lock(m_mutex);
        keepsNothing(offered.knownHostsFile) && m_unwritten.contains(offered.host)) {
        if (m_unwritten.value(offered.host) == key)
            return std::nullopt;
        return AccessError{AccessFault::HostKeyChanged, changed};
    }
    Message message =
        MESSAGE("host-key-unknown", "The host key of %1 is not known yet. Check its fingerprint, %2 %3, and trust it.")
            .arg(offered.host, offered.type, offered.fingerprint);
    if (hasAuthority)
        message += ' ' + MESSAGE("host-certificate-unsupported",
                                 "ssh may know this host by a certificate, which Saltlift cannot check.");
    return AccessError{AccessFault::HostKeyUnknown, message, offered};
}

std::optional<AccessError> HostKeys::revocation(const Endpoint &endpoint, const PublicKey &key,
                                                std::chrono::milliseconds timeout)
{
    const QString &path = endpoint.revokedHostKeys;
    const AccessError unreadable{
        AccessFault::HostKeyChanged,
        MESSAGE("revoked-keys-unreadable",
                "The list of revoked host keys, %1, cannot be read, so no host key is trusted.")
            .arg(path)};
    const auto list = m_revocationLists.get(path);
    if (!list)
        return unreadable;
    if (!list->isBinary)
        return list->keys.contains(key.blob) ? std::optional(revokedIn(path, key)) : std::nullopt;

    QTemporaryFile keyFile;
    if (!keyFile.open() || keyFile.write(key.line()) < 0 || !keyFile.flush())
        return unreadable;
    const auto ending = ChildProcess::run({"ssh-keygen", "-Q", "-f", path, keyFile.fileName()}, timeout);
    if (ending && ending->exitCode == 0)
        return std::nullopt;
    return ending && ending->output.contains("REVOKED") ? revokedIn(path, key) : unreadable;
}

std::optional<Error> HostKeys::trust(const QList<OfferedKey> &keys)
{
    static const QRegularExpression oneName(QStringLiteral(R"(\A[^\s\x00,*?!|#@][^\s\x00,*?]*\z)"));
    QMap<QString, QList<OfferedKey>> byFile;
    for (const OfferedKey &key : keys) {
        if (!oneName.match(key.host).hasMatch() || !PublicKey::fromWords(key.type.toUtf8(), key.base64.toUtf8()))
            return Error{
                ErrorId::BadHostKey,
                Wording::tr("The key given for \"%1\" is not one host's public key.").arg(printableLine(key.host))};
        byFile[key.knownHostsFile] << key;
    }
    const std::lock_guard lock(m_mutex);
    for (auto file = byFile.cbegin(); file != byFile.cend(); ++file) {
        if (auto error = append(file.key(), file.value()))
            return error;
    }
    return std::nullopt;
}

std::optional<Error> HostKeys::append(const QString &path, const QList<OfferedKey> &keys)
{
    const auto known = m_files.get(path);
    QSet<QString> added;
    QByteArray lines;
    for (const OfferedKey &offered : keys) {
        const PublicKey key{QByteArray::fromBase64(offered.base64.toUtf8())};
        const QByteArray name = offered.host.toUtf8();
        if (keepsNothing(path)) {
            m_unwritten.insert(offered.host, key);
        } else if (!added.contains(offered.host + offered.base64) && !(known && known->hasKeyFor(name, key))) {
            added << offered.host + offered.base64;
            lines += (offered.hashName ? hashHostName(name) : name) + ' ' + key.line();
        }
    }
    if (lines.isEmpty())
        return std::nullopt;

    QDir().mkdir(QFileInfo(path).path(), QFile::ReadOwner | QFile::WriteOwner | QFile::ExeOwner);
    QFile file(path);
    if (file.open(QIODevice::ReadWrite | QIODevice::Append | QIODevice::Unbuffered)) {
        if (file.size() > 0 && file.seek(file.size() - 1) && file.read(1) != "\n")
            lines.prepend('\n');
        if (file.write(lines) == lines.size())
            return std::nullopt;
    }
    return Error{ErrorId::KnownHostsUnwritable,
                 Wording::tr("The host key could not be added to %1: %2.").arg(path, file.errorString())};
}

} // namespace saltlift::ssh
