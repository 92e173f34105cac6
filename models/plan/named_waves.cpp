#include "models/plan/named_waves.h"

#include "models/base/tr.h"

namespace saltlift {

WaveMatcher::WaveMatcher(const QList<NamedWave> &waves) : m_rest(waves.size())
{
    for (qsizetype index = 0; index < waves.size(); ++index) {
        if (waves.at(index).takesTheRest())
            m_rest = index;
        else
            m_targets.insert(index, *Target::parse(waves.at(index).target));
    }
}

qsizetype WaveMatcher::waveOf(const Host &host) const
{
    qsizetype last = m_rest;
    for (auto target = m_targets.cbegin(); target != m_targets.cend(); ++target) {
        if (target->matches(host))
            last = target.key();
    }
    return last;
}

std::optional<Error> checkNamedWaves(const QList<NamedWave> &waves, const Fleet &fleet)
{
    for (const NamedWave &wave : waves) {
        const Target target = *Target::parse(wave.target);
        const auto matches = [&](const HostRecord &record) { return target.matches(record.withGrains()); };
        if (std::ranges::none_of(fleet.records(), matches))
            return Error{"bad-usage", Tr::tr("The wave \"%1\" matches no host: %2").arg(wave.name, wave.target)};
    }
    return std::nullopt;
}

} // namespace saltlift
