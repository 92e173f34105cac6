#pragma once

#include "models/base/result.h"
#include "models/host/host.h"

namespace saltlift {

/// Reads "[ssh://][user@]host[:port]"; an IPv6 address takes brackets when a port follows. The host is named after its
/// address and has passed validateHost. Errors have the id "bad-address".
Result<Host> parseAddress(const QString &userAtHostPort);

/// The reverse of parseAddress.
QString formatAddress(const Host &host);

/// The ssh option for the host's jump hosts. ProxyJump cannot name a key file, so ProxyCommand is used if there is one.
QString jumpOption(const Host &host, const QString &configFile = {});

/// A number from 1 to 65535, in plain digits.
std::optional<int> parsePort(QStringView text);

/// The one place that makes sure that no name, user, address or jump host can become a shell command or an ssh option.
/// Errors have the id "bad-address".
std::optional<Error> validateHost(const Host &host);

} // namespace saltlift
