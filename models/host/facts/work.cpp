#include "models/host/facts/work.h"

#include <QDateTime>

using namespace std::chrono_literals;

namespace saltlift {

// A job's id is the time at which it was published, by the master's clock. Before Salt 3006 that is in the master's
// time zone, so the id is used only if the age is greater than any time zone could explain.
std::chrono::seconds Work::age(qint64 clock) const
{
    const QDateTime published = QDateTime::fromString(name.section(' ', 1).left(14) + 'Z', "yyyyMMddHHmmsst");
    const std::chrono::seconds byId(published.isValid() ? clock - published.toSecsSinceEpoch() : 0);
    return std::max(std::chrono::seconds(seconds), byId > 15h ? byId : 0s);
}

Message Work::describe(qint64 clock) const
{
    const auto minutes = static_cast<int>(std::chrono::round<std::chrono::minutes>(age(clock)).count());
    const Message time = minutes >= 48 * 60
                             ? PLURAL_MESSAGE("age-days", "%n day(s)").count((minutes + 12 * 60) / (24 * 60))
                         : minutes >= 120 ? PLURAL_MESSAGE("age-hours", "%n hour(s)").count(minutes / 60)
                         : minutes >= 1   ? PLURAL_MESSAGE("age-minutes", "%n minute(s)").count(minutes)
                                          : MESSAGE("age-under-a-minute", "less than a minute");
    if (waitsFor.isEmpty())
        return (suspended ? MESSAGE("work-suspended", "has run for %1, and is suspended")
                          : MESSAGE("work-running", "has run for %1"))
            .arg(time);
    return (suspended ? MESSAGE("work-waits-for-suspended", "has run for %1, and waits for %2, which is suspended")
                      : MESSAGE("work-waits", "has run for %1, and waits for %2"))
        .arg(time, waitsFor);
}

} // namespace saltlift
