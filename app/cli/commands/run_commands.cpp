#include "app/cli/commands/commands.h"

#include "app/cli/await.h"
#include "app/cli/console/console_operator.h"
#include "app/cli/console/run_console.h"
#include "app/cli/console/terminal.h"
#include "app/cli/console/texts.h"
#include "app/cli/options.h"
#include "app/report/atomic_file.h"
#include "app/report/content/rehearsal_report.h"
#include "app/report/fix_folder.h"
#include "app/report/json/json_documents.h"
#include "app/store/plan_file.h"
#include "models/base/text.h"
#include "models/base/tr.h"
#include "models/change/change.h"
#include "models/change/follow_ups.h"
#include "models/host/address.h"
#include "models/json/plan_json.h"
#include "models/repair/triage.h"

namespace saltlift::cli {

namespace {

Result<Plan> planOnly(Session &session, const Result<ChangeRequest> &request)
{
    if (!request)
        return request.error();
    for (;;) {
        auto plan = await<Result<Plan>>([&](auto done) { session.engine().plan(*request, done); });
        if (!plan || !session.reviewKeys())
            return plan ? plan : withHint(plan.error());
    }
}

Result<ChangeRequest> requestOfSavedPlan(Session &session, RunKind kind)
{
    const Arguments &arguments = session.arguments();
    const QStringList allowedWithPlan{"plan",      "override", "accept",     "refresh",  "output",
                                      "take-over", "notify",   "webhook-fd", "write-fix"};
    for (const OptionSpec &option : arguments.command->options + QList<OptionSpec>{{"target"}}) {
        if (arguments.has(option.name) && !allowedWithPlan.contains(option.name))
            return usageError(
                Tr::tr("A saved plan runs as it was approved, so --%1 cannot go with --plan.").arg(option.name));
    }
    const auto options = planOptionsIn(arguments);
    const auto saved = options ? readPlanFile(arguments.value("plan")) : options.error();
    if (!saved)
        return saved.error();
    if (!session.hasInventory())
        session.setHosts(hostsOf(*saved));
    if (arguments.has("refresh"))
        session.scan(requestAgain(*saved, kind).names, true);
    return ChangeRequest{.kind = kind, .options = *options, .basis = *saved};
}

Result<ChangeRequest> requestOf(Session &session, RunKind kind)
{
    if (session.arguments().has("plan"))
        return requestOfSavedPlan(session, kind);
    const auto options = session.optionsForPlan();
    const auto names = options ? session.select() : options.error();
    if (!names)
        return names.error();
    if (session.arguments().has("refresh"))
        session.scan(*names, true);
    return ChangeRequest{kind, *names, *options};
}

Exit printPlan(Session &session, const Plan &plan)
{
    session.show([&] { return planDocument(plan, session.engine().records()); }, [&] { return planText(plan); });
    return plan.count(Intent::HeldBack) > 0 ? Exit::Trouble : Exit::Success;
}

// For --write-fix: collects the fix for a rehearsal, rehearses again with the fix, and writes it.
Result<RunConsole::Addition> writeFixFor(Session &session, const RunState &rehearsal)
{
    if (!rehearsal.stoppedBy().isEmpty())
        return RunConsole::Addition();
    const auto prepared =
        await<Result<PreparedFix>>([&](auto done) { session.engine().prepareFix(rehearsal.id(), done); });
    if (!prepared && prepared.error().id == ErrorId::NothingToDo)
        return RunConsole::Addition{{}, '\n' + prepared.error().message};
    if (!prepared)
        return prepared.error();
    say(Tr::tr("Rehearsing again, with the fix."));
    const auto secondRehearsal = RunConsole(session).followQuietly([&](const auto &done) {
        session.engine().start(prepared->rehearsal, session.arguments().has("take-over"), done);
    });
    if (!secondRehearsal)
        return secondRehearsal.error();
    const QString folder = session.arguments().value("write-fix");
    const Fix &fix = prepared->fix;
    if (const auto error = writeFix(folder, fix, prepared->profile, *secondRehearsal))
        return *error;
    const QJsonObject document{{"folder", folder},
                               {"files", QJsonArray::fromStringList(fix.modules.keys())},
                               {"extensions", QJsonArray::fromStringList(fix.extensions)},
                               {"run", secondRehearsal->id()},
                               {"rehearsal", tallyObject(tallyOf(*secondRehearsal))}};
    return RunConsole::Addition{{{"fix", document}},
                                "\n\n" + fixText(folder, fix) + ' ' + Tr::tr("The rehearsal with it says:") + "\n\n" +
                                    rehearsalText(*secondRehearsal)};
}

Exit carryOut(Session &session, const Result<ChangeRequest> &request)
{
    if (!request || session.arguments().has("dry-run")) {
        const Result<Plan> plan = planOnly(session, request);
        return plan ? printPlan(session, *plan) : session.fail(plan.error());
    }
    RunConsole console(session);
    if (const auto error = console.prepareWebhook())
        return session.fail(*error);
    const auto consoleOperator = std::make_shared<ConsoleOperator>(session, console, *request);
    const auto begin = [&](const auto &done) { session.engine().carryOut(*request, consoleOperator, done); };
    if (session.arguments().has("write-fix"))
        return console.follow(begin, std::bind_front(writeFixFor, std::ref(session)));
    return console.follow(begin);
}

// A run stores its hosts, so a command about a run needs no inventory.
void useHostsOfRun(Session &session, const QString &run)
{
    if (const auto stored = session.hasInventory() ? Result<Run>(Error{}) : session.store().run(run))
        session.setHosts(hostsOf(stored->plan));
}

// Resume and retry take all remaining hosts of a run. A narrower --target is refused, because it would be ignored.
std::optional<Error> checkTargetCoversRemaining(Session &session, const QString &run)
{
    if (!session.arguments().has("target"))
        return std::nullopt;
    const auto stored = session.store().run(run);
    if (!stored)
        return stored.error();
    const auto names = session.select();
    if (!names)
        return names.error();
    const QSet<QString> chosen(names->begin(), names->end());
    const auto rest = requestRetry(RunState(*stored), {});
    QStringList others = rest ? rest->names : QStringList();
    others.removeIf([&chosen](const QString &name) { return chosen.contains(name); });
    if (others.isEmpty())
        return std::nullopt;
    return usageError(
        Tr::tr("--target cannot narrow what is left of run %1, which also has: %2").arg(stored->id, someOf(others)));
}

// For --host. The inventory's entry is used if there is one. In both cases the host's masters come from the inventory.
Result<QStringList> selectHostByAddress(Session &session)
{
    auto host = parseAddress(session.arguments().value("host"));
    if (!host)
        return host.error();
    for (const Host &known : session.hosts()) {
        const bool same = (known.address == host->address || known.name == host->address) &&
                          (host->port == 0 || host->port == known.port);
        if (same && (host->user.isEmpty() || host->user == known.user))
            return QStringList{known.name};
        if (known.name == host->name)
            host->name = session.arguments().value("host");
    }
    session.setHosts(session.hosts() + Hosts{*host});
    return QStringList{host->name};
}

Result<QStringList> filterByCause(Session &session, const QStringList &names, const QStringList &leftOut)
{
    for (const QString &name : leftOut) {
        if (std::ranges::find(session.hosts(), name, &Host::name) == session.hosts().end())
            return usageError(Tr::tr("There is no host \"%1\".").arg(name));
    }
    const QStringList causes = session.arguments().list("cause");
    if (causes.isEmpty())
        return names;
    QStringList chosen;
    for (const HostRecord &record : session.recordsOf(names)) {
        if (causes.contains(causeOf(record).id))
            chosen << record.host.name;
    }
    if (chosen.isEmpty())
        return Error{ErrorId::NoMatch,
                     Tr::tr("No host has the cause %1. See saltlift-cli triage.").arg(causes.join(", "))};
    return chosen;
}

Result<QStringList> upgradesToRollBack(Session &session, const QString &run)
{
    if (!session.arguments().has("whole-change"))
        return QStringList{run};
    const auto runs = session.store().runs();
    if (!runs)
        return runs.error();
    ChangeRuns change = changeWith(*runs, run);
    change.removeIf([](const RunSummary &summary) { return summary.kind != RunKind::Upgrade; });
    return change.isEmpty() ? QStringList{run} : idsOf(change);
}

} // namespace

Exit showPlan(Session &session)
{
    const auto plan = planOnly(session, requestOf(session, RunKind::Upgrade));
    if (!plan)
        return session.fail(plan.error());
    if (const QString path = session.arguments().value("output"); !path.isEmpty()) {
        if (const auto error = writeFile(path, planToJson(*plan)))
            return session.fail(*error);
        say(Tr::tr("Saved as %1, with SHA-256 %2").arg(path, digest(*plan)));
    }
    return printPlan(session, *plan);
}

Exit rehearse(Session &session)
{
    if (session.arguments().value("rehearse") == idOf(Rehearse::None))
        return session.fail(usageError(Tr::tr("rehearse takes --rehearse all or sample.")));
    if (const auto error = session.arguments().has("write-fix") ? checkFixFolder(session.arguments().value("write-fix"))
                                                                : std::nullopt)
        return session.fail(*error);
    return carryOut(session, requestOf(session, RunKind::Rehearsal));
}

Exit download(Session &session)
{
    return carryOut(session, requestOf(session, RunKind::Download));
}

Exit upgrade(Session &session)
{
    return carryOut(session, requestOf(session, RunKind::Upgrade));
}

Exit repair(Session &session)
{
    const Arguments &arguments = session.arguments();
    const PackageSource mirror{arguments.value("mirror"), arguments.value("mirror-suite"),
                               arguments.value("mirror-key"), arguments.value("mirror-fingerprint")};
    if (const auto error = validate(mirror))
        return session.fail(*error);
    const auto options = planOptionsIn(arguments, {.mirror = mirror});
    const auto choices = options ? choicesIn(arguments) : options.error();
    auto names = !choices ? choices.error() : arguments.has("host") ? selectHostByAddress(session) : session.select();
    if (!names)
        return session.fail(names.error());
    session.scan(*names, false);
    names = filterByCause(session, *names, options->leftOut);
    if (!names)
        return session.fail(names.error());
    const Exit exit = carryOut(session, ChangeRequest{RunKind::Repair, *names, *options, {}, *choices});
    if (!arguments.has("dry-run"))
        return exit;
    const bool broken = std::ranges::any_of(session.recordsOf(*names),
                                            [](const HostRecord &record) { return record.has(Severity::Error); });
    return broken ? Exit::Trouble : exit;
}

Exit resume(Session &session)
{
    const auto run = session.engine().runToResume(session.arguments().operands.value(0));
    RunConsole console(session);
    if (const auto error = run ? console.prepareWebhook() : run.error())
        return session.fail(*error);
    useHostsOfRun(session, run->id);
    if (const auto error = checkTargetCoversRemaining(session, run->id))
        return session.fail(*error);
    const auto limits = limitsRequest(session.arguments(), RunState(*run));
    if (const auto refusal = limits ? session.consent(Tr::tr("Resume run %1?").arg(run->id)) : limits.error())
        return session.fail(*refusal);
    if (const auto error = *limits ? session.engine().request(run->id, **limits) : std::nullopt)
        return session.fail(*error);
    return console.follow(
        [&](const auto &done) { session.engine().resume(run->id, session.arguments().has("take-over"), done); });
}

Exit retry(Session &session)
{
    const auto run = session.engine().runToRetry(session.arguments().operands.value(0));
    if (!run)
        return session.fail(run.error());
    useHostsOfRun(session, run->id);
    const auto options = planOptionsIn(session.arguments(), retryOptions(RunState(*run)));
    if (const auto error = options ? checkTargetCoversRemaining(session, run->id) : options.error())
        return session.fail(*error);
    return carryOut(session, ChangeRequest{.kind = run->plan.kind, .options = *options, .basis = RetryOf{run->id}});
}

Exit rollBack(Session &session)
{
    const auto run = session.engine().runToRollBack(session.arguments().operands.value(0));
    if (!run)
        return session.fail(run.error());
    useHostsOfRun(session, run->id);
    const auto options = planOptionsIn(session.arguments(), rollbackOptions(run->plan));
    const auto runs = options ? upgradesToRollBack(session, run->id) : options.error();
    const auto names = !runs                               ? runs.error()
                       : session.arguments().has("target") ? session.select()
                                                           : Result<QStringList>(QStringList());
    if (!names)
        return session.fail(names.error());
    return carryOut(
        session,
        ChangeRequest{.kind = RunKind::Rollback, .hosts = *names, .options = *options, .basis = RollbackOf{*runs}});
}

} // namespace saltlift::cli
