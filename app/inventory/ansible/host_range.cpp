#include "app/inventory/ansible/host_range.h"

#include "app/inventory/collector.h"
#include "app/inventory/inventory_limits.h"
#include "models/base/ip_address.h"

#include <QRegularExpression>

namespace saltlift::inventory {

namespace {

constexpr qsizetype maxHostPatternLength = 1024;

QStringList rangeValues(const QString &range, qsizetype maxValues, const Place &place)
{
    static const QRegularExpression form(
        QStringLiteral(R"(\A(?:([0-9]*):([0-9]+)|([a-zA-Z]):([a-zA-Z]))(?::0*([1-9][0-9]{0,8}))?\z)"));
    constexpr QStringView letters = u"abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ";
    const auto refusal = [&](const QString &cause) {
        return Refusal{place, Text::tr("the range %1 %2").arg(shown('[' + range + ']'), cause)};
    };
    const auto parts = form.match(range);
    if (!parts.hasMatch())
        throw refusal(Text::tr("should look like [01:20], [a:f] or [1:9:2]"));
    if (parts.capturedLength(1) > 18 || parts.capturedLength(2) > 18)
        throw tooManyHosts(place);
    const bool alphabetic = parts.hasCaptured(3);
    const qint64 first = alphabetic ? letters.indexOf(parts.capturedView(3)) : parts.capturedView(1).toLongLong();
    const qint64 last = alphabetic ? letters.indexOf(parts.capturedView(4)) : parts.capturedView(2).toLongLong();
    const qint64 step = std::max(1, parts.capturedView(5).toInt());
    const qsizetype width = parts.capturedView(1).startsWith('0') ? parts.capturedLength(1) : 0;
    if (width > 1 && width != parts.capturedLength(2))
        throw refusal(Text::tr("has leading zeros, so both ends need the same number of digits"));
    if (first > last)
        throw refusal(Text::tr("ends before it begins"));
    if ((last - first) / step >= maxValues)
        throw tooManyHosts(place);
    QStringList values;
    for (qint64 value = first; value <= last; value += step)
        values << (alphabetic ? QString(letters[value]) : QString::number(value).rightJustified(width, '0'));
    return values;
}

// A colon inside a range, or in an IPv6 address without brackets, does not begin a port.
std::pair<QString, QString> hostAndPort(const QString &pattern)
{
    static const QRegularExpression bracketed(QStringLiteral(R"(\A\[(.+)\]:([0-9]+)\z)"));
    static const QRegularExpression plain(QStringLiteral(R"(\A((?:[^:\[\]]|\[[^\]]*\])++):([^:\[\]]+)\z)"));
    if (!pattern.contains(':'))
        return {pattern, {}};
    if (pattern.startsWith('[') && pattern.endsWith(']') && IpAddress::parse(pattern.sliced(1).chopped(1)))
        return {pattern.sliced(1).chopped(1), {}};
    for (const QRegularExpression *form : {&bracketed, &plain}) {
        if (const auto parts = form->match(pattern); parts.hasMatch())
            return {parts.captured(1), parts.captured(2)};
    }
    return {pattern, {}};
}

} // namespace

HostRange expandHostRange(const QString &pattern, const Place &place)
{
    if (pattern.size() > maxHostPatternLength)
        throw Refusal{place, Text::tr("the host %1 is longer than %2 characters")
                                 .arg(shown(pattern), QString::number(maxHostPatternLength))};
    auto [rest, port] = hostAndPort(pattern);
    QStringList names{QString()};
    for (qsizetype open = rest.indexOf('['); open >= 0; open = rest.indexOf('[')) {
        const qsizetype close = rest.indexOf(']', open);
        if (close < 0)
            throw Refusal{place, Text::tr("%1 has a \"[\" without its \"]\"").arg(shown(pattern))};
        const QStringList values =
            rangeValues(rest.sliced(open + 1, close - open - 1), limits::hosts / names.size(), place);
        const QString head = rest.first(open);
        if (values.size() == 1) {
            rest = head + values.first() + rest.sliced(close + 1);
            continue;
        }
        QStringList longer;
        for (const QString &name : std::as_const(names)) {
            for (const QString &value : values)
                longer << name + head + value;
        }
        names = longer;
        rest = rest.sliced(close + 1);
    }
    for (QString &name : names)
        name += rest;
    return {names, port};
}

} // namespace saltlift::inventory
