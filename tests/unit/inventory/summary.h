#pragma once

#include "app/inventory/inventory.h"
#include "models/host/address.h"

namespace saltlift {

/// "name=user@address:port[groups]>jump ...", or the error, for comparing in one line.
inline QString summary(const Result<Inventory> &inventory)
{
    if (!inventory)
        return inventory.error().message;
    QStringList hosts;
    for (const Host &host : inventory->hosts) {
        hosts << host.name + '=' + formatAddress(host) +
                     (host.groups.isEmpty() ? QString() : '[' + host.groups.join(',') + ']') +
                     (host.proxyJump.isEmpty() ? QString() : '>' + host.proxyJump);
    }
    return hosts.join(' ');
}

} // namespace saltlift
