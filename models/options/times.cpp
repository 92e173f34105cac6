#include "models/options/times.h"

#include <QRegularExpression>

namespace saltlift {

std::optional<Seconds> parseDuration(const QString &text)
{
    static const QRegularExpression pattern(
        QStringLiteral(R"(\A(?=.)(?:([0-9]{1,4})d)?(?:([0-9]{1,4})h)?(?:([0-9]{1,5})m)?(?:([0-9]{1,7})s?)?\z)"));
    const auto match = pattern.match(text);
    if (!match.hasMatch())
        return std::nullopt;
    const auto part = [&](int group) { return match.capturedView(group).toInt(); };
    return std::chrono::days(part(1)) + std::chrono::hours(part(2)) + std::chrono::minutes(part(3)) + Seconds(part(4));
}

std::optional<QDateTime> parseMoment(const QString &text, const QTimeZone &zone, const QDateTime &after)
{
    if (text.startsWith('+')) {
        const auto duration = parseDuration(text.sliced(1));
        return duration ? std::optional(after.addSecs(duration->count())) : std::nullopt;
    }
    QDateTime moment;
    if (const QTime time = QTime::fromString(text, QStringLiteral("H:mm")); time.isValid()) {
        const QDate day = after.toTimeZone(zone).date();
        moment = QDateTime(QDateTime(day, time, zone) > after ? day : day.addDays(1), time, zone);
    } else if (text.size() > 10) {
        // Read as UTC where there is no offset, since that time may not exist in this machine's zone.
        static const QRegularExpression offset(QStringLiteral(R"(.{13,}(Z|[+-]\d\d(:?\d\d)?)\z)"));
        const bool absolute = text.contains(offset);
        moment = QDateTime::fromString(absolute ? text : text + 'Z', Qt::ISODate);
        if (!absolute && moment.isValid())
            moment = QDateTime(moment.date(), moment.time(), zone);
    }
    return moment.isValid() ? std::optional(moment) : std::nullopt;
}

} // namespace saltlift
