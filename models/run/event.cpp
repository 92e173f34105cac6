#include "models/run/event.h"

namespace saltlift {

PlanOptions Limits::appliedTo(PlanOptions options) const
{
    options.end = end;
    options.atOnce = atOnce;
    options.failureBudget = failureBudget;
    return options;
}

QString Event::host() const
{
    return visit([](const auto &what) {
        if constexpr (requires { what.host; })
            return what.host;
        else
            return QString();
    });
}

QString Event::who() const
{
    return visit([](const auto &what) {
        if constexpr (requires { what.who; })
            return what.who;
        else
            return QString();
    });
}

int Event::wave() const
{
    return visit([](const auto &what) {
        if constexpr (requires { what.wave; })
            return what.wave;
        else
            return -1;
    });
}

} // namespace saltlift
