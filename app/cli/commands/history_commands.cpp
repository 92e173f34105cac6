#include "app/cli/commands/commands.h"

#include "app/cli/await.h"
#include "app/cli/console/terminal.h"
#include "app/cli/console/texts.h"
#include "app/cli/session.h"
#include "app/report/atomic_file.h"
#include "app/report/json/json_documents.h"
#include "app/report/report.h"
#include "app/store/plan_file.h"
#include "models/base/tr.h"
#include "models/options/option_reader.h"
#include "models/views/changes/run_headline.h"
#include "models/views/details/evidence.h"

#include <QFileInfo>

namespace saltlift::cli {

namespace {

Result<Report> chosenReport(Session &session)
{
    const Arguments &arguments = session.arguments();
    if (arguments.has("plan") + arguments.has("ticket") + arguments.has("current") + arguments.operands.size() > 1)
        return usageError(Tr::tr("Give only one of a run, --plan, --ticket and --current."));
    if (arguments.has("plan")) {
        const auto plan = readPlanFile(arguments.value("plan"));
        return plan ? Result<Report>(reportOfPlan(*plan)) : plan.error();
    }
    if (arguments.has("ticket"))
        return reportOfTicket(session.store(), arguments.value("ticket"));
    if (arguments.has("whole-change"))
        return reportOfChange(session.store(), arguments.operands.value(0));
    if (!arguments.has("current"))
        return reportOfRuns(session.store(), arguments.operands);
    const auto names = session.select();
    if (!names)
        return names.error();
    session.scan(*names, false);
    return reportOfFleet(session.recordsOf(*names));
}

QString withTimes(const HostLog &log)
{
    QString text;
    for (const TimedText &piece : log) {
        const QString time = piece.time.toLocalTime().toString("HH:mm:ss").leftJustified(9);
        for (const QChar character : piece.text)
            text += (text.isEmpty() || text.back() == '\n' ? time : QString()) + character;
    }
    return text;
}

} // namespace

Exit showStatus(Session &session)
{
    const QString id = session.arguments().operands.value(0);
    auto stored = session.engine().runUnderWay(id);
    if (!stored && id.isEmpty())
        stored = session.store().run({});
    const auto runs = stored ? session.store().runs() : stored.error();
    if (!runs)
        return session.fail(runs.error());
    const RunState run(*stored);
    const bool driven = std::ranges::find(*runs, run.id(), &RunSummary::id)->driven;
    const QDateTime now = QDateTime::currentDateTime();
    const RunHeadline headline = runHeadline(run, driven ? Driver::ThisWindow : Driver::Nobody, now);
    session.show([&] { return runDocument(run, {}); },
                 [&] {
                     const QStringList lines{run.id() + "  " + headline.title, headline.note, runClock(run, now),
                                             plainText(approvalEvidence(run))};
                     return lines.join('\n');
                 });
    return Exit::Success;
}

Exit listRuns(Session &session)
{
    const auto runs = session.store().runs();
    if (!runs)
        return session.fail(runs.error());
    session.show([&] { return runsDocument(*runs); }, [&] { return runsText(*runs); });
    return Exit::Success;
}

Exit printLog(Session &session)
{
    const QString host = session.arguments().operands.first();
    const auto run = session.store().run(session.arguments().operands.value(1));
    if (!run)
        return session.fail(run.error());
    if (RunState(*run).indexOf(host) < 0)
        return session.fail(usageError(Tr::tr("Run %1 has no host \"%2\".").arg(run->id, host)));
    const QString log = session.arguments().has("times") ? withTimes(session.store().timedLog(run->id, host))
                                                         : session.store().log(run->id, host);
    session.show(
        [&] {
            return QJsonObject{{"schema", documentSchema},
                               {"run", run->id},
                               {"hosts", QJsonArray{QJsonObject{{"name", host}, {"log", log}}}}};
        },
        [&] { return log; });
    return Exit::Success;
}

Exit report(Session &session)
{
    const Arguments &arguments = session.arguments();
    const QString path = arguments.value("output");
    const ReportFormat implied = fromId<ReportFormat>(QFileInfo(path).suffix().toLower())
                                     .value_or(arguments.has("json") ? ReportFormat::Json : ReportFormat::Markdown);
    const auto format = arguments.has("format") ? fromId<ReportFormat>(arguments.value("format")) : implied;
    if (!format)
        return session.fail(usageError(Tr::tr("--format takes html, pdf, csv, json or md.")));
    if (path.isEmpty() && (format == ReportFormat::Pdf || (arguments.has("json") && format != ReportFormat::Json)))
        return session.fail(usageError(Tr::tr("Name the file to write with -o.")));
    const auto chosen = chosenReport(session);
    const auto content = chosen ? render(*chosen, *format) : chosen.error();
    if (!content)
        return session.fail(content.error());
    if (path.isEmpty()) {
        printRaw(*content);
        return Exit::Success;
    }
    if (const auto error = writeFile(path, *content))
        return session.fail(*error);
    session.show([&] { return chosen->document; }, [&] { return Tr::tr("Written to %1").arg(path); });
    return Exit::Success;
}

Exit prune(Session &session)
{
    OptionReader reader(session.arguments().options);
    Seconds age = std::chrono::days(90);
    reader.read("older-than", age);
    const auto names = reader.error()           ? *reader.error()
                       : session.hasInventory() ? session.select()
                                                : Result<QStringList>(QStringList());
    if (!names)
        return session.fail(names.error());
    const QDateTime before = QDateTime::currentDateTime().addSecs(-age.count());
    const QString question =
        names->isEmpty()
            ? Tr::tr("Remove the runs that ended before %1?")
            : Tr::tr("Remove the runs that ended before %1, and their job folders and backups on the hosts?");
    if (const auto refusal = session.consent(question.arg(before.toString("yyyy-MM-dd HH:mm"))))
        return session.fail(*refusal);
    const auto runs = session.store().prune(before);
    const auto jobs = !runs || names->isEmpty()
                          ? Result<int>(0)
                          : await<Result<int>>([&](auto done) { session.engine().pruneHosts(*names, age, done); });
    if (!runs || !jobs)
        return session.fail(runs ? jobs.error() : runs.error());
    session.show(
        [&] { return QJsonObject{{"schema", documentSchema}, {"pruned_runs", *runs}, {"pruned_jobs", *jobs}}; },
        [&] { return Tr::tr("Runs removed: %1. Job folders removed: %2.").arg(*runs).arg(*jobs); });
    return Exit::Success;
}

} // namespace saltlift::cli
