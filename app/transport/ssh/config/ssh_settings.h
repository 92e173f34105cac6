#pragma once

#include "models/base/message.h"
#include "models/base/result.h"

#include <QStringList>

namespace saltlift::ssh {

/// What `ssh -G` says about a host. Paths and commands still hold their `%` tokens, unless ssh filled them in.
struct SshSettings {
    QString hostName;
    QString user;
    int port = 0;
    QString addressFamily;
    QString bindAddress;
    QString proxyJump;
    QString proxyCommand;

    QString hostKeyAlias;
    QStringList userKnownHosts;
    QStringList globalKnownHosts;
    QString revokedHostKeys;
    bool hashKnownHosts = false;
    bool acceptsNewKeys = false;

    QStringList identityFiles;
    QStringList certificateFiles;
    QString identityAgent;
    bool identitiesOnly = false;
    QStringList loginMethods; ///< Those that are allowed, in the order to try them.

    QByteArray keyExchanges;
    QByteArray ciphers;
    QByteArray macs;
    QByteArray hostKeyAlgorithms;
    QByteArray userKeyAlgorithms;
    int leastRsaBits = 0;
};

/// Reads the output of `ssh -G`.
Result<SshSettings, Message> parseSshSettings(const QByteArray &output);

} // namespace saltlift::ssh
