#pragma once

#include "models/base/message.h"

namespace saltlift {

/// A host key that is in no known_hosts file. The operator decides whether to trust it.
struct OfferedKey {
    QString host;        ///< The name that known_hosts would get, such as "[web1]:2222"; may be a bastion's.
    QString type;        ///< Such as "ssh-ed25519".
    QString fingerprint; ///< As ssh-keygen -l prints it.
    QString base64;
    QString knownHostsFile; ///< Where the key is written once trusted.
    bool hashName = false;

    bool operator==(const OfferedKey &) const = default;
};

enum class AccessFault {
    Unreachable,
    AuthFailed,
    HostKeyUnknown,
    HostKeyChanged,
    NoPrivilege,
    Silent,     ///< It does not answer through its masters, and there is no other route.
    NotRoot,    ///< Its minion answers, but does not run as root.
    CmdRefused, ///< Its minion answers, but runs no commands.
};

/// Why a script could not be run on a host as root, or why its reply was lost.
struct AccessError {
    AccessFault fault = AccessFault::Unreachable;
    Message message;
    std::optional<OfferedKey> key; ///< With HostKeyUnknown.
    QString openJob; ///< With Silent: a job that Saltlift did not start, and that the minion has not finished.
};

enum class SecretKind { Password, SudoPassword, Passphrase, OneTimeCode };

struct SecretQuestion {
    quint64 id = 0;
    SecretKind kind = SecretKind::Password;
    QString subject;    ///< The host's name, or for a passphrase the key file.
    QString user;       ///< Who logs in.
    QStringList groups; ///< The host's groups, which may share the answer.
    QString prompt;     ///< The server's own words, if it gave any. Untrusted text.
    bool refusedBefore = false;
};

enum class SecretScope { Host, Group, Fleet };

struct SecretAnswer {
    QString secret;
    SecretScope scope = SecretScope::Host;
    QString group;         ///< With SecretScope::Group.
    bool remember = false; ///< Keep it in the system keychain.
};

} // namespace saltlift
