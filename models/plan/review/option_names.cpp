#include "models/plan/review/option_names.h"

#include "models/base/tr.h"

#include <algorithm>

namespace saltlift {

std::optional<Error> checkNames(const PlanRequest &request, const Fleet &fleet, const PlanOptions &inherited)
{
    const auto refusal = [](const QString &message) { return Error{ErrorId::BadUsage, message}; };
    const auto hostsIn = [](const PlanOptions &options) {
        QStringList names = options.canaries + options.leftOut + options.moves.keys();
        for (const QStringList &hosts : options.accept)
            names << hosts;
        return names;
    };
    const QStringList earlier = hostsIn(inherited);
    const QSet<QString> known(earlier.begin(), earlier.end());
    for (const QString &name : hostsIn(request.options)) {
        if (!fleet.find(name) && !known.contains(name))
            return refusal(Tr::tr("There is no host \"%1\".").arg(name));
    }
    for (const QString &name : request.options.canaries) {
        if (!request.names.contains(name) && !inherited.canaries.contains(name))
            return refusal(Tr::tr("The canary \"%1\" is not among the hosts to plan.").arg(name));
    }
    for (const QString &group : request.options.limitedGroups) {
        const auto isMember = [&](const HostRecord &record) { return record.host.groups.contains(group); };
        if (std::ranges::none_of(fleet.records(), isMember) && !inherited.limitedGroups.contains(group))
            return refusal(Tr::tr("There is no group \"%1\".").arg(group));
    }
    return std::nullopt;
}

} // namespace saltlift
