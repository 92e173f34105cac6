#pragma once

#include "app/transport/ssh/config/ssh_settings.h"

#include <memory>

namespace saltlift::ssh {

/// One SSH server and how to get into it, with every token in its settings filled in.
struct Endpoint : SshSettings {
    QString alias; ///< The name that the configuration was asked about.
    std::shared_ptr<const Endpoint> bastion;

    /// Tells this server from every other, also from one with the same address behind another bastion.
    QString route() const
    {
        const QString here = hostName + ':' + QString::number(port);
        return bastion ? bastion->route() + '>' + here : proxyCommand.isEmpty() ? here : proxyCommand + '>' + here;
    }

    /// Endpoints with the same key can share a session.
    QString key() const
    {
        return (QStringList{bastion ? bastion->key() : QString(), alias, user, route(), hostKeyAlias} + identityFiles +
                userKnownHosts)
            .join('\n');
    }

    const Endpoint &firstHop() const { return bastion ? bastion->firstHop() : *this; }
};

using EndpointPtr = std::shared_ptr<const Endpoint>;

} // namespace saltlift::ssh
