#pragma once

#include <QByteArrayList>

namespace saltlift::ssh {

/// Whether a name matches one of OpenSSH's patterns (`*` and `?`) and none of those that begin with `!`.
bool matchesPatterns(const QByteArray &name, const QByteArrayList &patterns);

/// Whether the patterns are all plain names.
bool areLiteral(const QByteArrayList &patterns);

} // namespace saltlift::ssh
