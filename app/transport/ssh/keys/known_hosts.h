#pragma once

#include "app/transport/ssh/keys/public_key.h"

#include <QHash>
#include <QList>

#include <memory>
#include <vector>

namespace saltlift::ssh {

class HashedName;

/// The contents of a known_hosts file, indexed. Like ssh, it passes over lines that it cannot read.
///
/// A hashed name can only be found by trying every hashed line, so the usual question, whether this host has this key,
/// starts from the key.
class KnownHosts
{
public:
    enum class Marker { None, Revoked, Authority };
    struct Entry {
        int line = 0;
        Marker marker = Marker::None;
        PublicKey key;
        QByteArrayList patterns;
        std::shared_ptr<const HashedName> hashed;

        bool names(const QByteArray &host) const;
    };

    explicit KnownHosts(const QByteArray &text);

    bool hasKeyFor(const QByteArray &host, const PublicKey &key) const;
    /// The line that revokes the key, for whichever host.
    std::optional<int> revocation(const PublicKey &key) const;
    /// Every entry for a host; its time grows with hashedCount().
    QList<Entry> entriesFor(const QByteArray &host) const;
    std::size_t hashedCount() const { return m_hashedCount; }

private:
    void add(Entry entry);

    std::vector<Entry> m_entries;
    QHash<QByteArray, QList<std::size_t>> m_byKey;
    QHash<QByteArray, QList<std::size_t>> m_byName;
    QHash<QByteArray, int> m_revoked;
    std::vector<std::size_t> m_unindexed;
    std::size_t m_hashedCount = 0;
};

/// A host's name as HashKnownHosts writes it, with a new salt.
QByteArray hashHostName(const QByteArray &host);

} // namespace saltlift::ssh
