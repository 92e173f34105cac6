#include "models/base/ip_address.h"

#include <arpa/inet.h>

#include <algorithm>
#include <bit>

namespace saltlift {

namespace {

constexpr std::array<std::uint8_t, 12> mappedPrefix{0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0xff, 0xff};

bool isZeroByte(std::uint8_t byte)
{
    return byte == 0;
}

std::optional<int> prefixOfMask(const IpAddress &mask)
{
    const int ones = mask.sharedBits(*IpAddress::parse(u"255.255.255.255"));
    return mask.isV4() && ones + mask.trailingZeros() == 32 ? std::optional(ones) : std::nullopt;
}

} // namespace

std::optional<IpAddress> IpAddress::parse(QStringView text)
{
    const bool v6 = text.contains(':');
    if (const qsizetype zone = text.indexOf('%'); v6 && zone >= 0)
        text.truncate(zone);
    if (text.size() >= INET6_ADDRSTRLEN || text.contains(QChar(0)))
        return std::nullopt;
    IpAddress address;
    std::ranges::copy(mappedPrefix, address.m_bytes.begin());
    std::uint8_t *into = address.m_bytes.data() + (v6 ? 0 : mappedPrefix.size());
    if (inet_pton(v6 ? AF_INET6 : AF_INET, text.toLatin1().constData(), into) != 1)
        return std::nullopt;
    return address;
}

bool IpAddress::isV4() const
{
    return std::equal(mappedPrefix.begin(), mappedPrefix.end(), m_bytes.begin());
}

bool IpAddress::isLoopback() const
{
    if (isV4())
        return m_bytes[12] == 127;
    return m_bytes[15] == 1 && std::all_of(m_bytes.begin(), m_bytes.end() - 1, isZeroByte);
}

bool IpAddress::isLinkLocal() const
{
    if (isV4())
        return m_bytes[12] == 169 && m_bytes[13] == 254;
    return m_bytes[0] == 0xfe && (m_bytes[1] & 0xc0) == 0x80;
}

bool IpAddress::isUnspecified() const
{
    return std::all_of(m_bytes.end() - bits() / 8, m_bytes.end(), isZeroByte);
}

int IpAddress::trailingZeros() const
{
    int zeros = 0;
    for (auto byte = m_bytes.rbegin(); byte != m_bytes.rend(); ++byte) {
        zeros += std::countr_zero(*byte);
        if (*byte != 0)
            break;
    }
    return zeros;
}

QString IpAddress::toString() const
{
    std::array<char, INET6_ADDRSTRLEN> text{};
    inet_ntop(isV4() ? AF_INET : AF_INET6, m_bytes.data() + (isV4() ? mappedPrefix.size() : 0), text.data(),
              text.size());
    return QString::fromLatin1(text.data());
}

int IpAddress::sharedBits(const IpAddress &other) const
{
    if (isV4() != other.isV4())
        return -1;
    int shared = 0;
    for (std::size_t i = isV4() ? mappedPrefix.size() : 0; i < m_bytes.size(); ++i) {
        const auto difference = static_cast<std::uint8_t>(m_bytes[i] ^ other.m_bytes[i]);
        shared += std::countl_zero(difference);
        if (difference != 0)
            break;
    }
    return shared;
}

std::optional<Subnet> Subnet::parse(QStringView text)
{
    const qsizetype slash = text.indexOf('/');
    const auto base = IpAddress::parse(slash < 0 ? text : text.first(slash));
    if (!base)
        return std::nullopt;
    if (slash < 0)
        return Subnet{*base, base->bits()};
    const QStringView length = text.sliced(slash + 1);
    if (const auto mask = IpAddress::parse(length); mask && base->isV4()) {
        const auto ones = prefixOfMask(*mask);
        return ones ? std::optional(Subnet{*base, *ones}) : std::nullopt;
    }
    bool isNumber = false;
    const int prefix = length.toInt(&isNumber);
    if (!isNumber || prefix < 0 || prefix > base->bits())
        return std::nullopt;
    return Subnet{*base, prefix};
}

} // namespace saltlift
