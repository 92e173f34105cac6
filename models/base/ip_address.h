#pragma once

#include <QString>

#include <array>
#include <cstdint>
#include <optional>

namespace saltlift {

/// A numeric IPv4 or IPv6 address. QHostAddress is not used, since it needs Qt Network and accepts forms like "10.1".
class IpAddress
{
public:
    /// A zone ("%eth0") is allowed and dropped. An IPv4-mapped IPv6 address is the IPv4 address.
    static std::optional<IpAddress> parse(QStringView text);

    bool isV4() const;
    int bits() const { return isV4() ? 32 : 128; }
    bool isLoopback() const;
    bool isLinkLocal() const;
    bool isUnspecified() const;
    int trailingZeros() const;
    QString toString() const;

    /// How many leading bits the two have in common; -1 across families.
    int sharedBits(const IpAddress &other) const;

    bool operator==(const IpAddress &) const = default;

private:
    std::array<std::uint8_t, 16> m_bytes{};
};

struct Subnet {
    IpAddress base;
    int prefix = 0;

    /// "10.0.0.0/8", "10.0.0.0/255.0.0.0", or one address.
    static std::optional<Subnet> parse(QStringView text);
    /// Whether the base stands for the network itself, having no host bits set.
    bool isNetworkAddress() const { return prefix < base.bits() - 1 && base.trailingZeros() >= base.bits() - prefix; }
    bool contains(const IpAddress &address) const { return base.sharedBits(address) >= prefix; }
};

} // namespace saltlift
