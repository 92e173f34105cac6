#include "models/change/fix.h"

#include "models/rehearsal/state_causes.h"

#include <QRegularExpression>

namespace saltlift {

QStringList lostModules(const RunState &rehearsal)
{
    QSet<QString> lost;
    for (const HostRun &host : rehearsal.hosts()) {
        if (!host.result || !host.result->rehearsal)
            continue;
        for (const StateCause &cause : host.result->rehearsal->causes) {
            if (isLostModule(cause))
                lost << folderOf(cause) + '/' + cause.what;
        }
    }
    QStringList sorted = lost.values();
    sorted.sort();
    return sorted;
}

const PlannedHost *sourceOfModules(const RunState &rehearsal)
{
    const auto rank = [](const PlannedHost &planned) {
        return std::pair(planned.from.release(), planned.stage != Stage::Minions);
    };
    const PlannedHost *best = nullptr;
    for (int index = 0; index < rehearsal.hosts().size(); ++index) {
        const auto &result = rehearsal.hosts().at(index).result;
        const PlannedHost &planned = rehearsal.plan().hosts.at(index);
        if (result && result->rehearsal && result->rehearsal->compared && (!best || rank(planned) > rank(*best)))
            best = &planned;
    }
    return best;
}

bool offersFix(const RunState &run)
{
    const auto triesFix = [](const PlannedHost &planned) { return does<steps::TakeFix>(planned); };
    return run.plan().kind == RunKind::Rehearsal && run.isFinished() &&
           std::ranges::none_of(run.plan().hosts, triesFix) && !lostModules(run).isEmpty() && sourceOfModules(run);
}

bool isModulePath(const QString &path)
{
    static const QRegularExpression form(QStringLiteral(R"(\A_[a-z_]{1,30}/\w{1,100}\.py\z)"));
    return form.match(path).hasMatch();
}

PlanOptions optionsOfFix(const PlanOptions &rehearsed, const Fix &fix)
{
    PlanOptions options;
    options.wheels = rehearsed.wheels;
    options.reinstallPipModules = rehearsed.reinstallPipModules;
    options.extensions = rehearsed.extensions + fix.extensions;
    options.extensions.removeDuplicates();
    return options;
}

} // namespace saltlift
