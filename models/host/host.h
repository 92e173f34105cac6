#pragma once

#include "models/base/enum_ids.h"

#include <QMap>
#include <QStringList>

#include <memory>

namespace saltlift {

/// How scripts reach a minion. Auto uses its master, and SSH where that works better.
enum class Route { Ssh, Master, Auto };
template <>
inline constexpr std::array enumIds<Route>{"ssh", "master", "auto"};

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
    Route route = Route::Ssh;

    bool withoutQuestions = false; ///< A login fails rather than ask the operator for a secret. Never stored.

    /// Whether calls may travel through its minion, and so fail while that restarts.
    bool mayUseMinion() const { return route != Route::Ssh; }

    /// The id under which a master publishes to it.
    QString minionId() const { return grains.value(QStringLiteral("id")).value(0, name); }
    bool operator==(const Host &) const = default;
};

using Hosts = QList<Host>;

} // namespace saltlift
