#include "models/plan/review/unused_options.h"

#include "models/base/tr.h"
#include "models/plan/overrides.h"

#include <algorithm>

namespace saltlift {

QStringList unusedOptions(const Plan &plan)
{
    if (!plan.traits().isRollout)
        return {};
    const PlanOptions &options = plan.options;
    const auto anyHost = [&](const auto &fits) {
        return std::ranges::any_of(
            plan.hosts, [&](const PlannedHost &planned) { return planned.intent == Intent::Change && fits(planned); });
    };
    QStringList sentences;
    const auto note = [&](bool unused, const QString &flag, const QString &why) {
        if (unused)
            sentences << Tr::tr("--%1 has no effect: %2.").arg(flag, why);
    };
    const QString noJob = Tr::tr("no host is changed");

    note(options.reboot && !anyHost(does<steps::RebootIfNeeded>), "reboot",
         Tr::tr("no host that may be changed asks for a reboot"));
    note(!options.extraPackages.isEmpty() && !anyHost(does<steps::InstallExtras>), "also-install",
         Tr::tr("no host of that role gets a package"));
    const bool modules = anyHost(does<steps::InstallExtensions>);
    note(!options.extensions.isEmpty() && !modules, "install-extension", Tr::tr("no host gets a new Salt"));
    note(options.reinstallPipModules && !modules, "reinstall-pip",
         Tr::tr("no host that gets a new Salt has such modules"));
    note(!options.wheels.isEmpty() && !anyHost(does<steps::TakeWheels>), "wheels", Tr::tr("no module is installed"));
    note(options.deep && !anyHost(does<steps::Rehearse>), "deep", Tr::tr("no host is rehearsed; add --rehearse all"));
    note(options.lowerAuthFor > Seconds(0) && !anyHost(does<steps::LowerAuthVersion>), "lower-auth",
         Tr::tr("no master of the plan moves to a version that shuts minions out"));
    note(!options.hooks.check.isEmpty() && !anyHost(std::mem_fn(&PlannedHost::provesHealth)), "check", noJob);
    note(!options.hooks.beforeHost.isEmpty() && plan.jobs() == 0, "before-host", noJob);
    note(!options.hooks.afterHost.isEmpty() && plan.jobs() == 0, "after-host", noJob);
    note(!options.hooks.beforeWave.isEmpty() && plan.jobs() == 0, "before-wave", noJob);
    note(!options.hooks.afterWave.isEmpty() && plan.jobs() == 0, "after-wave", noJob);
    note(options.hooks.limit != Hooks().limit && options.hooks == Hooks{.limit = options.hooks.limit}, "hook-timeout",
         Tr::tr("the plan has no command"));
    note(options.acceptMasterChanges && !anyHost([](const PlannedHost &planned) {
             return planned.roles.contains(Role::Master) && (planned.onlyProves() || !planned.healthSince.isEmpty());
         }),
         "accept-master-changes", Tr::tr("no master of the plan has failed before"));
    for (const Family family : options.familyTargets.keys()) {
        const auto mayBeOfIt = [family](const PlannedHost &planned) {
            return planned.manager != PackageManager::None &&
                   (planned.manager == PackageManager::Apt) == (family == Family::Deb);
        };
        note(std::ranges::none_of(plan.hosts, mayBeOfIt), "to-family " + idOf(family),
             Tr::tr("no host has such packages"));
    }
    note(options.approveWaves && std::ranges::none_of(plan.waves.mid(1), &Wave::gated), "approve-waves",
         Tr::tr("no wave of minions follows another wave"));
    note(!options.limitedGroups.isEmpty() && options.atOncePerGroup == 0, "limit-group",
         Tr::tr("--at-once-per-group is not set"));
    note(options.atOncePerGroup > 0 &&
             !anyHost([](const PlannedHost &planned) { return !planned.host.groups.isEmpty(); }),
         "at-once-per-group", Tr::tr("no host that is changed is in a group"));

    const QMap<QString, QStringList> accepted = narrowestAccept(plan);
    note(!options.overrideReason.isEmpty() && options.accept.isEmpty() && accepted.isEmpty(), "override",
         Tr::tr("the plan shows no block that it could accept"));
    for (const QString &id : options.accept.keys())
        note(!accepted.contains(id), "accept " + id, Tr::tr("the plan shows no such block on those hosts"));
    return sentences;
}

} // namespace saltlift
