#include "app/transport/ssh/config/host_pattern.h"

#include <algorithm>

namespace saltlift::ssh {

namespace {

// fnmatch would read the brackets of "[host]:port" as a set.
bool matchesPattern(QByteArrayView name, QByteArrayView pattern)
{
    qsizetype next = 0;
    qsizetype star = -1;
    qsizetype swallowed = 0;
    for (qsizetype at = 0; at < name.size();) {
        if (next < pattern.size() && pattern[next] == '*') {
            star = next++;
            swallowed = at;
        } else if (next < pattern.size() && (pattern[next] == '?' || pattern[next] == name[at])) {
            ++next;
            ++at;
        } else if (star >= 0) {
            next = star + 1;
            at = ++swallowed;
        } else {
            return false;
        }
    }
    return std::all_of(pattern.begin() + next, pattern.end(), [](char c) { return c == '*'; });
}

} // namespace

bool matchesPatterns(const QByteArray &name, const QByteArrayList &patterns)
{
    bool matched = false;
    for (const QByteArray &pattern : patterns) {
        if (!pattern.startsWith('!'))
            matched = matched || matchesPattern(name, pattern);
        else if (matchesPattern(name, QByteArrayView(pattern).sliced(1)))
            return false;
    }
    return matched;
}

bool areLiteral(const QByteArrayList &patterns)
{
    return std::ranges::none_of(patterns, [](const QByteArray &pattern) {
        return pattern.startsWith('!') || pattern.contains('*') || pattern.contains('?');
    });
}

} // namespace saltlift::ssh
