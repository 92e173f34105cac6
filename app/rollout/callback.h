#pragma once

#include <QPointer>

#include <functional>

namespace saltlift {

/// A callback that is dropped with its owner. What outlives its callers, such as a scanner, takes no other kind.
template <typename... Arguments>
class Callback
{
public:
    Callback(const QObject *owner, std::function<void(Arguments...)> function)
        : m_owner(owner), m_function(std::move(function))
    {}

    void operator()(Arguments... arguments) const
    {
        if (m_owner)
            m_function(std::forward<Arguments>(arguments)...);
    }

private:
    QPointer<const QObject> m_owner;
    std::function<void(Arguments...)> m_function;
};

} // namespace saltlift
