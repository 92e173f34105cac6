#pragma once

#include "models/base/message.h"

#include <QStringList>

#include <optional>

namespace saltlift {

/// A host key that no known_hosts file vouches for, for the operator to judge.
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
    Silent,     ///< No answer through its masters, and no other way in.
    NotRoot,    ///< Its minion answers, as another user.
    CmdRefused, ///< Its minion answers, but runs no commands.
};

/// Why a script could not be run on a host as root, or why its reply was lost.
struct AccessError {
    AccessFault fault = AccessFault::Unreachable;
    Message message;
    std::optional<OfferedKey> key; ///< With HostKeyUnknown.
    QString openJob;               ///< With Silent: a job of somebody else's that the minion has not returned.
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
