#include "models/host/salt/package_scripts.h"

#include <algorithm>

namespace saltlift {

constexpr QStringView usualHome = u"/opt/saltstack/salt";

// Salt plans to make the hardened layout the default in 3009.
QString homeAfter(const Account &account, const Version &version)
{
    const bool byDefault = version.release().value_or(Release()).majorVersion >= 3009;
    if (const QString home = account.setup.value("HOME"); !home.isEmpty())
        return home;
    return account.setup.value("ONEDIR_HARDEN", byDefault ? "1" : "") == u"1" ? QStringLiteral("/var/lib/salt/home")
                                                                              : usualHome.toString();
}

// Older releases do not read the setup files, and move any other home back to the usual one.
bool mayMoveHome(const Facts &facts, const Version &version)
{
    return facts.account && (facts.account->home != usualHome || homeAfter(*facts.account, version) != usualHome);
}

bool isUserOfSalt(const QString &user, const Facts &facts)
{
    return user == u"root" || user == u"salt" || (facts.account && user == facts.account->name) ||
           std::ranges::find(facts.units, user, &Unit::user) != facts.units.end();
}

QMap<QString, QString> unexpectedOwners(const Unit &unit, const Facts &facts)
{
    QMap<QString, QString> owners = unit.owners;
    owners.removeIf([&](const QMap<QString, QString>::iterator &entry) { return isUserOfSalt(*entry, facts); });
    return owners;
}

} // namespace saltlift
