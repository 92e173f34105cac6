#pragma once

#include "models/base/fixed_text.h"

#include <QString>

#include <optional>
#include <variant>

namespace saltlift {

/// Joins lambdas into one function object, which picks among them by the argument's type.
template <typename... Cases>
struct Overloaded : Cases... {
    using Cases::operator()...;
};
template <typename... Cases>
Overloaded(Cases...) -> Overloaded<Cases...>;

/// A value of one of these types. Each type has a static `id`, under which it is stored.
template <typename... Types>
class OneOf
{
public:
    OneOf() = default;
    template <typename T>
        requires(std::is_same_v<T, Types> || ...)
    OneOf(T value) : m_value(std::move(value))
    {}

    static constexpr std::array<const char *, sizeof...(Types)> ids{Types::id...};

    /// An empty value of the type that has this id.
    static std::optional<OneOf> withId(QStringView id)
    {
        std::optional<OneOf> found;
        std::ignore = ((id == QLatin1String(Types::id) && (found.emplace(Types{}), true)) || ...);
        return found;
    }
    QString id() const { return QString::fromLatin1(ids.at(m_value.index())); }

    template <typename... Wanted>
    bool is() const
    {
        return (std::holds_alternative<Wanted>(m_value) || ...);
    }
    /// Null if the value has another type.
    template <typename T>
    const T *as() const
    {
        return std::get_if<T>(&m_value);
    }
    template <typename T>
    T *as()
    {
        return std::get_if<T>(&m_value);
    }
    /// Calls the function that accepts the value's type.
    template <typename... Cases>
    decltype(auto) visit(Cases... cases) const
    {
        return std::visit(Overloaded{cases...}, m_value);
    }
    template <typename... Cases>
    decltype(auto) visit(Cases... cases)
    {
        return std::visit(Overloaded{cases...}, m_value);
    }

    bool operator==(const OneOf &) const = default;

private:
    std::variant<Types...> m_value;
};

} // namespace saltlift
