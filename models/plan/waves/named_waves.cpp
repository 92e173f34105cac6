#include "models/plan/waves/named_waves.h"

#include "models/base/tr.h"

namespace saltlift {

namespace {

QStringList allNamesOf(const Fleet &fleet)
{
    QStringList names;
    for (const HostRecord &record : fleet.records())
        names << record.host.name;
    return names;
}

// A new plan is refused if a wave's target cannot be evaluated. A plan that follows an earlier one, such as a roll back
// while no master works, uses the groups and grains that were stored with its hosts.
QStringList membersOf(const Target &target, const Fleet &fleet)
{
    QStringList names = allNamesOf(fleet);
    if (const auto chosen = selectHosts(target, fleet, names))
        return *chosen;
    names.removeIf([&](const QString &name) { return !target.matches(fleet.at(name).withGrains()); });
    return names;
}

} // namespace

WaveMatcher::WaveMatcher(const QList<NamedWave> &waves, const Fleet &fleet) : m_rest(waves.size())
{
    for (qsizetype index = 0; index < waves.size(); ++index) {
        if (waves.at(index).takesTheRest()) {
            m_rest = index;
            continue;
        }
        for (const QString &name : membersOf(*Target::parse(waves.at(index).target), fleet))
            m_waves.insert(fleet.firstNameOf(name), index);
    }
}

QList<Target> targetsOf(const QList<NamedWave> &waves)
{
    QList<Target> targets;
    for (const NamedWave &wave : waves)
        targets << *Target::parse(wave.target);
    return targets;
}

std::optional<Error> checkNamedWaves(const QList<NamedWave> &waves, const Fleet &fleet)
{
    for (const NamedWave &wave : waves) {
        const auto chosen = selectHosts(*Target::parse(wave.target), fleet, allNamesOf(fleet));
        if (!chosen)
            return Error{ErrorId::BadUsage, Tr::tr("Wave \"%1\": %2").arg(wave.name, chosen.error().message)};
        if (chosen->isEmpty())
            return Error{ErrorId::BadUsage, Tr::tr("The wave \"%1\" matches no host: %2").arg(wave.name, wave.target)};
    }
    return std::nullopt;
}

} // namespace saltlift
