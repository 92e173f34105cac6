#pragma once

#include "app/inventory/collector.h"

#include <optional>

namespace saltlift::inventory {

/// Words as Python's shlex splits them, up to a "#". Nothing if a quote is left open.
std::optional<QStringList> shellWords(QStringView text);

/// Takes the jump host, and any user, port or key that the host lacks, from an option such as "ProxyJump=bastion".
/// Every other option is left out with a note: an inventory must not be able to name a command.
void applySshOption(Host &host, const QString &option, const Place &place, Collector &collector);

/// The same for a part of ssh's command line, such as "-J bastion -o User=ops".
void applySshArguments(Host &host, const QString &arguments, const Place &place, Collector &collector);

} // namespace saltlift::inventory
