#include "models/base/version.h"

#include <QRegularExpression>

#include <array>

namespace saltlift {

namespace {

struct VersionParts {
    QStringView epoch;
    QStringView upstream;
    QStringView revision;
};

VersionParts splitVersion(QStringView text)
{
    VersionParts parts;
    if (const auto colon = text.indexOf(':'); colon >= 0) {
        parts.epoch = text.first(colon);
        text = text.sliced(colon + 1);
    }
    const auto dash = text.lastIndexOf('-');
    parts.upstream = dash < 0 ? text : text.first(dash);
    parts.revision = dash < 0 ? QStringView() : text.sliced(dash + 1);
    return parts;
}

bool isAsciiDigit(QChar c)
{
    return c >= '0' && c <= '9';
}

bool isAsciiLetter(QChar c)
{
    return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z');
}

template <typename Predicate>
QStringView takeWhile(QStringView &text, Predicate wanted)
{
    qsizetype length = 0;
    while (length < text.size() && wanted(text[length]))
        ++length;
    const QStringView taken = text.first(length);
    text = text.sliced(length);
    return taken;
}

// Compares by length first, since a run of digits can be too long for any integer type.
std::weak_ordering compareNumbers(QStringView a, QStringView b)
{
    const auto isZero = [](QChar c) { return c == '0'; };
    takeWhile(a, isZero);
    takeWhile(b, isZero);
    return a.size() != b.size() ? a.size() <=> b.size() : a.compare(b) <=> 0;
}

// dpkg's order is: a tilde, the end of the text, letters, and then all other characters.
int dpkgWeight(QStringView text, qsizetype index)
{
    if (index >= text.size())
        return 0;
    if (text[index] == '~')
        return -1;
    return text[index].unicode() + (isAsciiLetter(text[index]) ? 0 : 256);
}

std::weak_ordering compareAsDpkg(QStringView a, QStringView b)
{
    const auto notDigit = [](QChar c) { return !isAsciiDigit(c); };
    while (!a.isEmpty() || !b.isEmpty()) {
        const QStringView left = takeWhile(a, notDigit);
        const QStringView right = takeWhile(b, notDigit);
        for (qsizetype i = 0; i < std::max(left.size(), right.size()); ++i) {
            if (const auto order = dpkgWeight(left, i) <=> dpkgWeight(right, i); std::is_neq(order))
                return order;
        }
        if (const auto order = compareNumbers(takeWhile(a, isAsciiDigit), takeWhile(b, isAsciiDigit));
            std::is_neq(order))
            return order;
    }
    return std::weak_ordering::equivalent;
}

enum class RpmSegment { Tilde, End, Caret, Letters, Digits };

RpmSegment nextRpmSegment(QStringView &text)
{
    takeWhile(text, [](QChar c) { return !isAsciiDigit(c) && !isAsciiLetter(c) && c != '~' && c != '^'; });
    if (text.isEmpty())
        return RpmSegment::End;
    const QChar first = text.front();
    if (first != '~' && first != '^')
        return isAsciiDigit(first) ? RpmSegment::Digits : RpmSegment::Letters;
    text = text.sliced(1);
    return first == '~' ? RpmSegment::Tilde : RpmSegment::Caret;
}

std::weak_ordering compareAsRpm(QStringView a, QStringView b)
{
    for (;;) {
        const RpmSegment kind = nextRpmSegment(a);
        std::weak_ordering order = kind <=> nextRpmSegment(b);
        if (std::is_neq(order) || kind == RpmSegment::End)
            return order;
        if (kind == RpmSegment::Digits)
            order = compareNumbers(takeWhile(a, isAsciiDigit), takeWhile(b, isAsciiDigit));
        else if (kind == RpmSegment::Letters)
            order = takeWhile(a, isAsciiLetter).compare(takeWhile(b, isAsciiLetter)) <=> 0;
        if (std::is_neq(order))
            return order;
    }
}

} // namespace

std::optional<Release> Release::parse(const QString &text)
{
    static const QRegularExpression pattern(QStringLiteral(
        R"(\A(?:\d+:)?([1-9]\d{3})(?:\.(\d{1,4}))?(?:\.(\d{1,4}))?(?:[~.]?(a|b|rc)(\d{1,4}))?(?:[-+~^].*)?\z)"));
    const auto match = pattern.match(text);
    if (!match.hasMatch())
        return std::nullopt;
    const QStringView mark = match.capturedView(4);
    const Maturity maturity = mark.isEmpty() ? Maturity::Final
                              : mark == u"a" ? Maturity::Alpha
                              : mark == u"b" ? Maturity::Beta
                                             : Maturity::Candidate;
    return Release{match.capturedView(1).toInt(), match.capturedView(2).toInt(), match.capturedView(3).toInt(),
                   maturity, match.capturedView(5).toInt()};
}

QString Release::toString() const
{
    QString text = QString::number(majorVersion) + '.' + QString::number(point);
    if (majorVersion < 3000 || patch > 0)
        text += '.' + QString::number(patch);
    if (!isFinal())
        text += std::array{"a", "b", "rc"}.at(static_cast<size_t>(maturity)) + QString::number(preview);
    return text;
}

std::weak_ordering Version::compare(const Version &other, Order order) const
{
    const VersionParts a = splitVersion(m_text);
    const VersionParts b = splitVersion(other.m_text);
    const auto compareText = order == Order::Dpkg ? compareAsDpkg : compareAsRpm;
    if (const auto epochs = compareNumbers(a.epoch, b.epoch); std::is_neq(epochs))
        return epochs;
    if (const auto upstreams = compareText(a.upstream, b.upstream); std::is_neq(upstreams))
        return upstreams;
    return compareText(a.revision, b.revision);
}

} // namespace saltlift
