#include "models/views/hosts/overview.h"

#include "models/base/tr.h"

namespace saltlift {

QList<CountsLine> fleetCountLines(const FleetCounts &census)
{
    QList<CountsLine> lines;
    const auto add = [&lines](HostFilter::Kind kind, const QString &form, const QHash<QString, HostCounts> &parts) {
        QMap<QString, CountsLine> sorted;
        for (auto part = parts.begin(); part != parts.end(); ++part)
            sorted.insert(naturalKey(part.key()) + '\n' + part.key(),
                          {{kind, part.key()}, form.arg(part.key()), *part});
        lines << sorted.values();
    };
    add(HostFilter::Kind::Master, Tr::tr("Under %1"), census.byMaster);
    add(HostFilter::Kind::Group, Tr::tr("Group %1"), census.byGroup);
    return lines;
}

QStringList fleetCountHeaders()
{
    QStringList headers{Tr::tr("Part of the fleet"), Tr::tr("Hosts")};
    for (size_t position = 0; position < enumIds<Position>.size(); ++position)
        headers << label(static_cast<Position>(position));
    return headers;
}

QString targetText(const QString &target)
{
    return target.isEmpty() ? Tr::tr("Target: the newest of the masters' major version")
                            : Tr::tr("Target: Salt %1").arg(target);
}

QString countsOf(const HostCounts &hosts)
{
    QStringList parts{Tr::tr("%n at the target", nullptr, hosts[Position::AtTarget]),
                      Tr::tr("%n behind", nullptr, hosts[Position::Behind]),
                      Tr::tr("%n broken", nullptr, hosts[Position::Broken])};
    if (hosts[Position::NotKnown] > 0)
        parts << Tr::tr("%n not known", nullptr, hosts[Position::NotKnown]);
    return parts.join(", ");
}

Tone markOf(Position position)
{
    return std::array{Tone::Good, Tone::Upgradable, Tone::Error, Tone::Unknown}.at(static_cast<size_t>(position));
}

QList<std::pair<Tone, int>> sharesOf(const HostCounts &hosts)
{
    QList<std::pair<Tone, int>> shares;
    for (const Position position : {Position::AtTarget, Position::Behind, Position::Broken, Position::NotKnown})
        shares.emplaceBack(markOf(position), hosts[position]);
    return shares;
}

} // namespace saltlift
