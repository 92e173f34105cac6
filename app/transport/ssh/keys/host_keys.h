#pragma once

#include "app/transport/ssh/config/endpoint.h"
#include "app/transport/ssh/io/file_cache.h"
#include "app/transport/ssh/keys/known_hosts.h"
#include "models/host/access.h"

#include <QSet>

namespace saltlift::ssh {

/// Verifies host keys. Any thread may call it.
class HostKeys
{
public:
    enum class Search { Quick, Thorough };

    /// The host key algorithms to ask for, those with a key on record first. A quick search passes over files with
    /// many hashed names.
    QByteArray algorithmsFor(const Endpoint &endpoint, Search search);
    /// Returns no error if a known_hosts file has this key for the endpoint, and none revokes it.
    std::optional<AccessError> verify(const Endpoint &endpoint, const PublicKey &key);
    /// Checks a key against RevokedHostKeys. This may block while ssh-keygen runs.
    std::optional<AccessError> revocation(const Endpoint &endpoint, const PublicKey &key,
                                          std::chrono::milliseconds timeout);
    /// Appends the keys to their known_hosts files.
    std::optional<Error> trust(const QList<OfferedKey> &keys);

private:
    struct RevocationList {
        explicit RevocationList(const QByteArray &text);
        bool isBinary;
        QSet<QByteArray> keys;
    };
    using File = std::pair<QString, std::shared_ptr<const KnownHosts>>;

    QList<File> filesOf(const Endpoint &endpoint);
    std::optional<Error> append(const QString &path, const QList<OfferedKey> &keys);

    FileCache<const KnownHosts> m_files;
    FileCache<const RevocationList> m_revocationLists;
    std::mutex m_mutex;
    /// For hosts whose known_hosts is /dev/null or none.
    QHash<QString, PublicKey> m_unwritten;
    /// Hosts for which a quick search once led to the wrong kind of key.
    QSet<QByteArray> m_needThoroughSearch;
};

} // namespace saltlift::ssh
