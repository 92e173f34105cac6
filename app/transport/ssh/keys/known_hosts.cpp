#include "app/transport/ssh/keys/known_hosts.h"

#include "app/transport/ssh/config/host_pattern.h"

#include <QRandomGenerator>

// Only this older interface can copy a hash's state without allocating, which is most of the cost of a short message.
#define OPENSSL_SUPPRESS_DEPRECATED
#include <openssl/sha.h>

#include <algorithm>
#include <array>
#include <cstring>

namespace saltlift::ssh {

/// HMAC-SHA1 of a name under a salt, with the half of the work that depends only on the salt done beforehand.
class HashedName
{
public:
    using Digest = std::array<unsigned char, SHA_DIGEST_LENGTH>;

    HashedName(const QByteArray &salt, const QByteArray &expected)
        : m_inner(keyed(salt, 0x36)), m_outer(keyed(salt, 0x5c))
    {
        std::memcpy(m_expected.data(), expected.data(), m_expected.size());
    }

    static std::shared_ptr<const HashedName> parse(const QByteArray &field)
    {
        const QByteArrayList parts = field.split('|');
        const QByteArray salt = QByteArray::fromBase64(parts.value(2));
        const QByteArray digest = QByteArray::fromBase64(parts.value(3));
        if (parts.size() != 4 || parts[1] != "1" || salt.size() != SHA_DIGEST_LENGTH || digest.size() != salt.size())
            return nullptr;
        return std::make_shared<const HashedName>(salt, digest);
    }

    Digest digestOf(const QByteArray &host) const
    {
        Digest digest;
        SHA_CTX state = m_inner;
        SHA1_Update(&state, host.data(), host.size());
        SHA1_Final(digest.data(), &state);
        state = m_outer;
        SHA1_Update(&state, digest.data(), digest.size());
        SHA1_Final(digest.data(), &state);
        return digest;
    }

    bool matches(const QByteArray &host) const { return digestOf(host) == m_expected; }

private:
    static SHA_CTX keyed(const QByteArray &salt, char pad)
    {
        std::array<char, SHA_CBLOCK> block;
        block.fill(pad);
        std::ranges::transform(salt, block.begin(), [pad](char byte) { return static_cast<char>(byte ^ pad); });
        SHA_CTX state;
        SHA1_Init(&state);
        SHA1_Update(&state, block.data(), block.size());
        return state;
    }

    SHA_CTX m_inner;
    SHA_CTX m_outer;
    Digest m_expected;
};

bool KnownHosts::Entry::names(const QByteArray &host) const
{
    return hashed ? hashed->matches(host) : matchesPatterns(host, patterns);
}

KnownHosts::KnownHosts(const QByteArray &text)
{
    int number = 0;
    for (const QByteArray &line : text.split('\n')) {
        Entry entry{.line = ++number};
        QByteArrayList words = line.simplified().split(' ');
        if (words.first() == "@revoked" || words.first() == "@cert-authority")
            entry.marker = words.takeFirst() == "@revoked" ? Marker::Revoked : Marker::Authority;
        if (words.size() < 3 || words.first().startsWith('#') || words.first().startsWith('@'))
            continue;
        const auto key = PublicKey::fromWords(words[1], words[2]);
        if (!key)
            continue;
        entry.key = *key;
        if (words.first().startsWith('|'))
            entry.hashed = HashedName::parse(words.first());
        else
            entry.patterns = words.first().toLower().split(',');
        add(std::move(entry));
    }
}

void KnownHosts::add(Entry entry)
{
    if (entry.marker == Marker::Revoked) {
        m_revoked.insert(entry.key.blob, entry.line);
        return;
    }
    const std::size_t index = m_entries.size();
    if (entry.hashed || !areLiteral(entry.patterns)) {
        m_hashedCount += entry.hashed ? 1 : 0;
        m_unindexed.push_back(index);
        if (entry.marker == Marker::None)
            m_byKey[entry.key.blob] << index;
    } else {
        for (const QByteArray &name : entry.patterns)
            m_byName[name] << index;
    }
    m_entries.push_back(std::move(entry));
}

bool KnownHosts::hasKeyFor(const QByteArray &host, const PublicKey &key) const
{
    const auto hasKey = [&](std::size_t at) {
        return m_entries[at].marker == Marker::None && m_entries[at].key == key;
    };
    const auto hasName = [&](std::size_t at) { return m_entries[at].names(host); };
    const QList<std::size_t> named = m_byName.value(host);
    const QList<std::size_t> keyed = m_byKey.value(key.blob);
    // The search starts at the end of the file, because recently added hosts are there.
    return std::ranges::any_of(named, hasKey) || std::any_of(keyed.rbegin(), keyed.rend(), hasName);
}

std::optional<int> KnownHosts::revocation(const PublicKey &key) const
{
    const auto found = m_revoked.constFind(key.blob);
    return found == m_revoked.cend() ? std::nullopt : std::optional(*found);
}

QList<KnownHosts::Entry> KnownHosts::entriesFor(const QByteArray &host) const
{
    QList<Entry> entries;
    for (const std::size_t at : m_byName.value(host))
        entries << m_entries[at];
    for (const std::size_t at : m_unindexed) {
        if (m_entries[at].names(host))
            entries << m_entries[at];
    }
    return entries;
}

QByteArray hashHostName(const QByteArray &host)
{
    QByteArray salt(SHA_DIGEST_LENGTH, 0);
    std::ranges::generate(salt, [] { return static_cast<char>(QRandomGenerator::system()->generate()); });
    const HashedName::Digest digest = HashedName(salt, salt).digestOf(host);
    return "|1|" + salt.toBase64() + '|' + QByteArrayView(digest).toByteArray().toBase64();
}

} // namespace saltlift::ssh
