#pragma once

#include <QString>

#include <array>
#include <optional>

namespace saltlift {

/// The stable names of an enum's values, in their order, for JSON, the store and the command line.
template <typename E>
inline constexpr std::array<const char *, 0> enumIds{};

template <typename E>
QString idOf(E value)
{
    return QString::fromLatin1(enumIds<E>.at(static_cast<size_t>(value)));
}

template <typename E>
std::optional<E> fromId(QStringView id)
{
    for (size_t i = 0; i < enumIds<E>.size(); ++i) {
        if (id == QLatin1String(enumIds<E>[i]))
            return static_cast<E>(i);
    }
    return std::nullopt;
}

} // namespace saltlift
