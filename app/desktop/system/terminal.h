#pragma once

#include <QStringList>

namespace saltlift {

/// Runs a command in a terminal window that outlives Saltlift, with no shell in between. `terminal` is the operator's
/// choice, such as "konsole -e"; if it is empty, the first known one that is installed.
bool startInTerminal(const QString &terminal, const QStringList &command);

} // namespace saltlift
