#pragma once

#include "models/base/ip_address.h"

#include <QHash>
#include <QJsonObject>
#include <QSet>

namespace saltlift::inventory {

/// A grain's values as text, whether it is one value or a list.
QStringList grainValues(const QJsonValue &grain);

/// Chooses, of the addresses that a minion has, the one most likely to reach it and no other machine.
class MinionAddresses
{
public:
    /// Takes each accepted minion's grains, and MasterListing::connected.
    MinionAddresses(const QMap<QString, QJsonObject> &minions, const QStringList &connected);

    /// The one minion that has the address or the host name; empty if none does, or several.
    QString ownerOf(const QString &address) const;

    /// An IP address, or else the minion's fully qualified name; empty if neither is usable. Addresses near the
    /// master's are preferred, and loopback is usable only if one of those is on loopback.
    QString choose(const QString &id, const QList<IpAddress> &master) const;

    /// The minion's addresses, except loopback, link-local and container bridges.
    QList<IpAddress> routableOf(const QString &id) const;

private:
    QStringList candidatesOf(const QString &id) const;

    const QMap<QString, QJsonObject> &m_minions;
    QHash<QString, QStringList> m_connectedByMinion;
    QSet<QString> m_connectedAddresses;
    QHash<QString, QString> m_owners;
};

} // namespace saltlift::inventory
