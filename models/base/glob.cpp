#include "models/base/glob.h"

#include <algorithm>

namespace saltlift {

namespace {

// The length of the pattern's first element (a literal, "?" or a whole class) if it matches the character, or else 0.
qsizetype matchedPatternLength(QStringView pattern, QChar character)
{
    const bool negated = pattern.startsWith(u"[!");
    const qsizetype first = negated ? 2 : 1;
    const qsizetype close = pattern[0] == '[' ? pattern.indexOf(']', first + 1) : -1;
    if (close < 0)
        return pattern[0] == '?' || pattern[0] == character ? 1 : 0;
    bool found = false;
    for (qsizetype i = first; i < close; ++i) {
        const QChar low = pattern[i];
        if (i + 2 < close && pattern[i + 1] == '-')
            i += 2;
        found = found || (character >= low && character <= pattern[i]);
    }
    return found == negated ? 0 : close + 1;
}

} // namespace

bool globMatches(QStringView pattern, QStringView text)
{
    qsizetype inPattern = 0;
    qsizetype inText = 0;
    qsizetype afterStar = -1;
    qsizetype starText = 0;
    while (inText < text.size()) {
        const QStringView rest = pattern.sliced(inPattern);
        if (rest.startsWith('*')) {
            afterStar = ++inPattern;
            starText = inText;
        } else if (const qsizetype step = rest.isEmpty() ? 0 : matchedPatternLength(rest, text[inText])) {
            inPattern += step;
            ++inText;
        } else if (afterStar >= 0) {
            inPattern = afterStar;
            inText = ++starText;
        } else {
            return false;
        }
    }
    return std::ranges::all_of(pattern.sliced(inPattern), [](QChar c) { return c == '*'; });
}

} // namespace saltlift
