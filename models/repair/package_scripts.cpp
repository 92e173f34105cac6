#include "models/repair/package_scripts.h"

#include "models/base/text.h"
#include "models/base/tr.h"

#include <algorithm>

namespace saltlift {

namespace {

constexpr QStringView usualHome = u"/opt/saltstack/salt";

// Salt means to make the hardened layout the default in 3009.
QString homeAfter(const Account &account, const Version &version)
{
    const bool byDefault = version.release().value_or(Release()).majorVersion >= 3009;
    if (const QString home = account.setup.value("HOME"); !home.isEmpty())
        return home;
    return account.setup.value("ONEDIR_HARDEN", byDefault ? "1" : "") == u"1" ? QStringLiteral("/var/lib/salt/home")
                                                                              : usualHome.toString();
}

// Older releases do not read the setup files, and move any other home back.
bool mayMoveHome(const Facts &facts, const Version &version)
{
    return facts.account && (facts.account->home != usualHome || homeAfter(*facts.account, version) != usualHome);
}

bool hasPartInSalt(const QString &user, const Facts &facts)
{
    return user == u"root" || user == u"salt" || (facts.account && user == facts.account->name) ||
           std::ranges::find(facts.units, user, &Unit::user) != facts.units.end();
}

} // namespace

Steps scriptGuards(const Facts &facts, const Version &version)
{
    if (!facts.hasSaltsOwnPackages(version))
        return {};
    Steps steps;
    if (mayMoveHome(facts, version) &&
        std::ranges::find(facts.units, facts.account->name, &Unit::user) != facts.units.end())
        steps << Step{Verb::StopDaemonsOf, {facts.account->name}};
    QStringList users;
    for (const Unit &unit : facts.units) {
        if (unit.role == Role::Master || unit.role == Role::Minion)
            users << idOf(unit.role) + '=' + unit.account();
    }
    // After the stop, so that a job which dies gives the files back before it starts the daemons again.
    steps << Step{Verb::GuardOwners, users};
    // A daemon that cannot read its files as they are needs what the scripts do.
    if (std::ranges::all_of(facts.units, [](const Unit &unit) { return unit.unreadable.isEmpty(); }))
        steps << Step{Verb::KeepModes};
    return steps;
}

Checks scriptChecks(const PreflightInput &input)
{
    const Facts &facts = *input.record.facts();
    const Version &version = input.planned.to;
    Checks checks;
    if (!facts.hasSaltsOwnPackages(version) || input.planned.from == version)
        return checks;
    if (const auto &account = facts.account; account && homeAfter(*account, version) != account->home) {
        const QString text =
            Tr::tr("The install moves the home of %1 to %2, which fails while that user has a process.")
                .arg(account->name, homeAfter(*account, version));
        if (!account->processes.isEmpty())
            checks << overridable(
                {"account", Verdict::Block, text, Tr::tr("End these first: %1.").arg(someOf(account->processes))},
                account->processes);
        else if (std::ranges::find(facts.units, account->name, &Unit::user) != facts.units.end())
            checks << Check{"account", Verdict::Warn, text, Tr::tr("That user's daemons are stopped for the install.")};
    }
    for (const Unit &unit : facts.units) {
        if (unit.scriptUser.isEmpty() || unit.scriptUser == unit.account())
            continue;
        const QString text = Tr::tr("%1 runs as %2, but the install takes %3 to mean that its files belong to %4.")
                                 .arg(unit.name, unit.account(), unit.scriptUserPlace, unit.scriptUser);
        // For the time of the install, a stranger could change the code that root then runs.
        if (hasPartInSalt(unit.scriptUser, facts)) {
            checks << Check{"owners", Verdict::Warn, text,
                            Tr::tr("The files are given back before the daemon restarts.")};
        } else {
            checks << overridable(
                {"owners", Verdict::Block, text,
                 Tr::tr("Make \"user: %1\" the first such line of /etc/salt/%2.").arg(unit.account(), idOf(unit.role))},
                {unit.name + ' ' + unit.scriptUser});
        }
    }
    return checks;
}

QMap<QString, QString> strangeOwners(const Unit &unit, const Facts &facts)
{
    QMap<QString, QString> owners = unit.owners;
    owners.removeIf([&](const QMap<QString, QString>::iterator &entry) { return hasPartInSalt(*entry, facts); });
    return owners;
}

} // namespace saltlift
