#include "models/change/follow_ups.h"

#include "models/base/tr.h"
#include "models/options/option_table.h"

#include <algorithm>

namespace saltlift {

PlanRequest requestAgain(const Plan &saved, RunKind kind)
{
    PlanRequest request{.kind = kind,
                        .options = saved.options,
                        .choices = saved.choices,
                        .parentRun = saved.parentRun,
                        .fleet = saved.fleet,
                        .shown = acceptedIn(saved)};
    for (const PlannedHost &planned : saved.hosts) {
        request.names << planned.host.name;
        if (!planned.to.isEmpty())
            request.versions.insert(planned.host.name, planned.to);
        for (const PinEdit &edit : kind == RunKind::Rollback ? planned.pins : QList<PinEdit>())
            request.pinsToUndo[planned.host.name] << PinEdit{edit.path, edit.line, edit.after, edit.before};
    }
    return request;
}

PlanOptions retryOptions(const RunState &run)
{
    PlanOptions options = run.limits().appliedTo(run.plan().options);
    options.acceptMasterChanges = false;
    options.accept = narrowestAccept(run.plan());
    if (options.accept.isEmpty())
        options.overrideReason.clear();
    return options;
}

std::optional<Error> checkTimeIsLeft(const Plan &plan)
{
    const PlanOptions &options = plan.options;
    const QDateTime begin = options.start.isValid() ? std::max(options.start, plan.made) : plan.made;
    const auto fits = [&](const PlannedHost &planned) {
        return planned.intent == Intent::Change && !planned.onlyProves() &&
               begin.addSecs(planned.estimate.count()) <= options.end;
    };
    if (!options.end.isValid() || !plan.traits().isRollout || plan.jobs() == 0 || std::ranges::any_of(plan.hosts, fits))
        return std::nullopt;
    return Error{ErrorId::WindowEnded,
                 Tr::tr("The maintenance window has no time left for any host. Give it a new end.")};
}

PlanOptions rollbackOptions(const Plan &upgrade)
{
    PlanOptions earlier = upgrade.options;
    PlanOptions options{.soak = std::min(earlier.soak, usualSoak)};
    const QList<Option> from = optionsOf(earlier);
    const QList<Option> to = optionsOf(options);
    for (qsizetype row = 0; row < to.size(); ++row) {
        if (to.at(row).inRollback)
            std::visit([&](auto *value) { *value = *std::get<decltype(value)>(from.at(row).value); }, to.at(row).value);
    }
    return options;
}

Result<PlanRequest> requestRetry(const RunState &run, const PlanOptions &options)
{
    PlanRequest request = requestAgain(run.plan(), run.plan().kind);
    request.options = options;
    request.parentRun = run.id();
    request.isRetry = true;
    if (options.overrideReason != run.plan().options.overrideReason || options.accept != narrowestAccept(run.plan()))
        request.shown.reset();
    request.names.removeIf([&](const QString &name) {
        const int index = run.indexOf(name);
        const HostRun &host = run.hosts().at(index);
        return host.leftOut || run.plan().hosts.at(index).intent == Intent::LeftOut || host.succeeded();
    });
    if (request.names.isEmpty())
        return Error{ErrorId::NothingToDo, Tr::tr("Run %1 left no host to retry.").arg(run.id())};
    return request;
}

Result<PlanRequest> requestRollback(const QList<RunState> &runs, const QStringList &names, const PlanOptions &options)
{
    const QString &last = runs.last().id();
    PlanRequest request{
        .kind = RunKind::Rollback, .options = options, .parentRun = last, .fleet = runs.last().plan().fleet};
    const QSet<QString> wanted(names.begin(), names.end());
    for (const RunState &run : runs) {
        if (run.plan().kind != RunKind::Upgrade)
            return Error{ErrorId::NothingToDo,
                         Tr::tr("Run %1 is not an upgrade, so it cannot be rolled back.").arg(run.id())};
        for (int index = 0; index < run.hosts().size(); ++index) {
            const PlannedHost &planned = run.plan().hosts.at(index);
            const QString &name = planned.host.name;
            if (!run.hosts().at(index).gotAJob() || (!wanted.isEmpty() && !wanted.contains(name)) ||
                request.versions.contains(name))
                continue;
            request.names << name;
            request.versions.insert(name, planned.from);
            request.pinsToUndo.insert(name, planned.pins);
        }
    }
    if (request.names.isEmpty())
        return Error{ErrorId::NothingToDo, Tr::tr("Run %1 changed none of these hosts.").arg(last)};
    return request;
}

void follow(Plan &repair, const QString &run, const QString &ticket)
{
    QString &own = repair.options.ticket;
    if (!repair.parentRun.isEmpty() || (!own.isEmpty() && own.compare(ticket, Qt::CaseInsensitive) != 0))
        return;
    repair.parentRun = run;
    own = ticket;
}

Hosts hostsOf(const Plan &plan)
{
    Hosts hosts;
    for (const PlannedHost &planned : plan.hosts)
        hosts << planned.host;
    return hosts + plan.queriedHosts;
}

} // namespace saltlift
