#include "app/desktop/changes/log_controller.h"

#include "models/run/labels.h"
#include "models/views/changes/change_rows.h"
#include "models/views/wording.h"

namespace saltlift {

LogController::LogController(const DesktopParts &parts) : Controller(parts)
{
    LogPane &pane = window.page().inspector().log();
    connect(&window.page(), &FleetPage::changed, this, &LogController::follow);
    connect(&backend, &Backend::logReplaced, this, [this, &pane](const QString &host, const HostLog &log) {
        if (host == m_host)
            pane.showLog(m_caption, log);
    });
    connect(&backend, &Backend::logAppended, this, [this, &pane](const QString &host, const TimedText &piece) {
        if (host == m_host)
            pane.view().appendLog(piece);
    });
}

void LogController::follow()
{
    m_host = currentHost();
    const HostRow *row = hosts.find(m_host);
    const HostInRun part = row ? row->part : HostInRun();
    const bool usesRunInView = part.run && (part.progress().gotAJob() || !part.result());
    // Another process does not announce new log lines, so its log is read again after each of its events.
    const qsizetype events =
        usesRunInView && hosts.runs().driverOf(*part.run) == Driver::AnotherProcess ? part.run->eventCount() : 0;
    const QString contentKey = QStringList{m_host, part.run ? part.run->id() : QString(),
                                           QString::number(part.run && part.result()), QString::number(events)}
                                   .join('\n');
    if (std::exchange(m_contentKey, contentKey) == contentKey)
        return;
    if (usesRunInView)
        watch(part.run->id(),
              tr("%1 of %2, on %3").arg(label(part.run->plan().kind), shortTime(part.run->started()), m_host));
    backend.read(
        this, [host = m_host](Services &services) { return services.store.history(host); },
        [this, contentKey, usesRunInView](const Result<QList<HostHistoryEntry>> &history) {
            if (contentKey != m_contentKey)
                return;
            const QList<HostHistoryEntry> entries = history ? *history : QList<HostHistoryEntry>();
            window.page().inspector().history().setRows(historyRows(entries));
            const auto last = std::ranges::find_if(entries, [](const HostHistoryEntry &entry) {
                return entry.result.outcome != Outcome::Skipped && entry.result.outcome != Outcome::Current;
            });
            if (!usesRunInView && last == entries.end())
                watch({}, m_host);
            else if (!usesRunInView)
                watch(last->run,
                      tr("An earlier log: %1 of %2, on %3").arg(label(last->kind), shortTime(last->time), m_host));
        });
}

void LogController::watch(const QString &run, const QString &caption)
{
    m_caption = caption;
    backend.watchLog(run, m_host);
}

} // namespace saltlift
