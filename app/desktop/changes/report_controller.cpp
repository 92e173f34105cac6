#include "app/desktop/changes/report_controller.h"

#include "app/report/atomic_file.h"
#include "models/base/text.h"
#include "models/change/change.h"
#include "ui/dialogs/prompts.h"

#include <QDesktopServices>

namespace saltlift {

ReportController::ReportController(const DesktopParts &parts, ChangeController &changes)
    : Controller(parts), m_changes(changes)
{
    const Actions &acts = window.acts();
    acts.on(Act::ReportRun, this, [this] {
        QStringList ids;
        for (const auto &run : hosts.runs().runs)
            ids << run->id();
        const QString ticket = printableLine(ticketOf(changeWith(m_changes.runs(), hosts.run()->id())));
        // The report opens its own connection to the store, so that a long one delays no run.
        const auto make = [ids, folder = backend.stateFolder()]() -> Result<Report> {
            const auto store = Store::open(folder);
            return store ? reportOfRuns(**store, ids) : store.error();
        };
        exportReport("saltlift-" + (ticket.isEmpty() ? hosts.run()->id() : ticket), make);
    });
    acts.on(Act::ReportFleet, this,
            [this] { exportReport("saltlift-fleet", [records = fleetRecords()] { return reportOfFleet(records); }); });
    acts.on(Act::PruneRuns, this, &ReportController::pruneRuns);
    acts.on(Act::PruneHosts, this, &ReportController::pruneHosts);
}

void ReportController::exportPlan(const Plan &plan, const std::function<void(const QString &)> &written)
{
    exportReport("saltlift-plan", [plan] { return reportOfPlan(plan); }, written);
}

void ReportController::exportReport(const QString &baseName, const ReportBuilder &make,
                                    const std::function<void(const QString &)> &written)
{
    // These are in the order of ReportFormat.
    const QList<FileKind> kinds{
        {tr("Web page"), "html"}, {"PDF", "pdf"}, {tr("Spreadsheet"), "csv"}, {"JSON", "json"}, {"Markdown", "md"}};
    askFileToSave(dialogParent(), tr("Export a report"), baseName, kinds,
                  [this, make, written](const QString &path, int kind) {
                      window.say(tr("Writing %1…").arg(path));
                      const auto work = [make, path, kind]() -> std::optional<Error> {
                          const Result<Report> report = make();
                          if (!report)
                              return report.error();
                          const Result<QByteArray> content = render(*report, static_cast<ReportFormat>(kind));
                          return content ? writeFile(path, *content) : content.error();
                      };
                      backend.runInPool(this, work, [this, path, written](const std::optional<Error> &error) {
                          window.say({});
                          if (failed(error))
                              return;
                          window.banners().post("report", Tone::Good, tr("Wrote %1.").arg(path), tr("Open"),
                                                [path] { QDesktopServices::openUrl(QUrl::fromLocalFile(path)); });
                          if (written)
                              written(path);
                      });
                  });
}

void ReportController::pruneRuns()
{
    askDays(&window, tr("Remove old runs"),
            tr("Remove, with their logs, the finished runs that are older than this many days. They can then be "
               "neither reported nor rolled back."),
            365, [this](int days) {
                const auto work = [before = QDateTime::currentDateTimeUtc().addDays(-days)](Services &services) {
                    return services.store.prune(before);
                };
                backend.read(this, work, [this](const Result<int> &removed) {
                    if (removed)
                        window.say(tr("Removed %n run(s).", nullptr, *removed));
                    else
                        showError(removed.error());
                    m_changes.refresh();
                });
            });
}

void ReportController::pruneHosts()
{
    askDays(&window, tr("Remove old jobs from hosts"),
            tr("On every host of this fleet, remove Saltlift's job folders and its backups of /etc/salt that are "
               "older than this many days."),
            90, [this](int days) {
                const auto work = [names = fleetNames(), days](Services &services, const auto &reply) {
                    services.engine.pruneHosts(names, std::chrono::days(days), reply);
                };
                window.say(tr("Removing old jobs…"));
                backend.ask<Result<int>>(this, work, [this](const Result<int> &removed) {
                    window.say(removed ? tr("Removed %n folder(s) from the hosts.", nullptr, *removed) : QString());
                    if (!removed)
                        showError(removed.error());
                });
            });
}

} // namespace saltlift
