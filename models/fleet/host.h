#pragma once

#include <QList>
#include <QMap>
#include <QStringList>

namespace saltlift {

/// One host of an inventory: what to call it and how to reach it. What is left empty comes from the SSH configuration.
struct Host {
    QString name; ///< Unique in a fleet.
    QString address;
    int port = 0;
    QString user;
    QStringList groups;
    QString identityFile;
    QString proxyJump;
    QMap<QString, QStringList> grains; ///< From a master's cache, for targeting; nested keys are joined by colons.

    /// Passwords that an imported file carried. They stay in memory and are never stored or shown.
    QString password;
    QString sudoPassword;

    QString jumpIdentityFile; ///< The key for the last hop of `proxyJump`.

    bool operator==(const Host &) const = default;
};

using Hosts = QList<Host>;

} // namespace saltlift
