#pragma once

#include <QString>

#include <compare>
#include <optional>

namespace saltlift {

/// A release of Salt, in any package. Hosts are compared by release, since dpkg sorts 3008.0rc1 above 3008.0.
struct Release {
    enum class Maturity { Alpha, Beta, Candidate, Final };

    int majorVersion = 0; ///< Such as 3006.
    int point = 0;
    int patch = 0; ///< Only releases named after their year have one.
    Maturity maturity = Maturity::Final;
    int preview = 0;

    static std::optional<Release> parse(const QString &text);
    bool isFinal() const { return maturity == Maturity::Final; }
    QString toString() const;
    auto operator<=>(const Release &) const = default;
};

/// A package's version, as its package manager spells it.
class Version
{
public:
    enum class Order { Dpkg, Rpm };

    Version() = default;
    explicit Version(QString text) : m_text(std::move(text)) {}

    const QString &text() const { return m_text; }
    bool isEmpty() const { return m_text.isEmpty(); }
    std::optional<Release> release() const { return Release::parse(m_text); }

    /// Exactly as `dpkg --compare-versions` or rpm would order the two.
    std::weak_ordering compare(const Version &other, Order order) const;
    bool operator==(const Version &) const = default;

private:
    QString m_text;
};

} // namespace saltlift
