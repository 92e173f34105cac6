#include "app/desktop/run_controller.h"

#include "models/base/text.h"
#include "models/views/wording.h"
#include "ui/prompts.h"

#include <QApplication>

namespace saltlift {

RunController::RunController(const DesktopParts &parts) : Controller(parts)
{
    window.acts().on(Act::Resume, this, &RunController::askToResume);
    window.acts().on(Act::CloseRun, this, [this] { show(m_live); });
    // A finished run's outcomes would hide what the new scan finds.
    for (const Act act : {Act::Scan, Act::RefreshLists})
        window.acts().on(act, this, [this] { show(m_live); });

    FleetPage &page = window.page();
    const auto openWithItsHosts = [this](const QString &id) {
        if (!id.isEmpty() && id != m_wanted)
            open(id, [this] { window.page().setFilter({HostFilter::Kind::InRun}); });
    };
    connect(&page.sidebar().runs(), &TextTable::keyChosen, this, openWithItsHosts);
    connect(&page.hostPane().history(), &TextTable::keyActivated, this, openWithItsHosts);
    window.acts().on(Act::LatestRun, this, [this, openWithItsHosts] { openWithItsHosts(m_runs.value(0).id); });
    connect(&page, &FleetPage::hostShown, this, &RunController::showHost);

    connect(&backend, &Backend::runOpened, this, [this](const std::shared_ptr<RunState> &run) {
        m_live = run;
        window.banners().withdraw("run");
        show(run);
        // Its log is the first to have something to say.
        window.page().reveal(run->plan().waves.value(run->currentWave()).hosts.value(0));
        refreshRuns();
        emit drivingChanged(true);
    });
    connect(&backend, &Backend::eventsAppended, this, &RunController::applyLive);
    connect(&backend, &Backend::runClosed, this, &RunController::closeLive);
    connect(&backend, &Backend::progressed, this, [this](const QHash<QString, HostProgress> &progress) {
        if (m_shown == m_live)
            hosts.setProgress(progress);
    });
    connect(&backend, &Backend::logReplaced, this, [this](const QString &host, const QString &text) {
        if (host == currentHost())
            window.page().hostPane().log().setLog(text);
    });
    connect(&backend, &Backend::logAppended, this, [this](const QString &host, const QString &text) {
        if (host == currentHost())
            window.page().hostPane().log().appendLog(text);
    });

    m_follow.setSingleShot(true);
    m_follow.setInterval(Seconds(2));
    connect(&m_follow, &QTimer::timeout, this, &RunController::followOtherProcess);
    // The command line may have run something meanwhile.
    connect(qApp, &QApplication::applicationStateChanged, this, [this](Qt::ApplicationState state) {
        if (state == Qt::ApplicationActive)
            refreshRuns();
    });
}

void RunController::start(const Plan &plan, const Started &done)
{
    launch([plan](Engine &engine, bool takeOver, const auto &reply) { engine.start(plan, takeOver, reply); }, false,
           done);
}

void RunController::launch(const Launch &how, bool takeOver, const Started &done)
{
    m_launching = true;
    showDriver();
    const auto work = [how, takeOver](Services &services, const auto &reply) { how(services.engine, takeOver, reply); };
    backend.ask<Result<QString>>(this, work, [this, how, done](const Result<QString> &id) {
        m_launching = false;
        showDriver();
        if (id || id.error().id != "leased") {
            done(id ? std::nullopt : std::optional(id.error()));
            return;
        }
        done(id.error());
        confirm(front(),
                id.error().message + "\n\n" +
                    tr("Take over only if you know that the other run is dead, or have agreed it with its operator. "
                       "The other run can then start nothing more on these hosts."),
                tr("Take over"), [this, how, done] { launch(how, true, done); });
    });
}

void RunController::offerUnfinished()
{
    const auto isOrphan = [](const RunSummary &run) { return !run.finished.isValid() && !run.driven; };
    const auto run = std::ranges::find_if(std::as_const(m_runs), isOrphan);
    if (run == m_runs.cend())
        return;
    window.banners().post("run", Tone::Warning,
                          tr("The run that %1 started on %2 is unfinished: %3 of %n host(s) done.", nullptr, run->hosts)
                              .arg(run->who, shortTime(run->started), QString::number(run->succeeded)),
                          tr("Resume…"), [this, id = run->id] { open(id, [this] { askToResume(); }); });
}

void RunController::askToResume()
{
    if (!m_shown || window.isDriving())
        return;
    const Launch how = [id = m_shown->id()](Engine &engine, bool takeOver, const auto &reply) {
        engine.resume(id, takeOver, reply);
    };
    confirm(&window,
            tr("Resume this run? Saltlift finds the jobs that had begun, and then goes on with the hosts that were "
               "not reached. No job runs twice."),
            tr("Resume"), [this, how] {
                launch(how, false, [this](const std::optional<Error> &error) {
                    if (error)
                        window.banners().post("run", Tone::Error, error->message);
                });
            });
}

void RunController::refreshRuns(const std::function<void()> &then)
{
    backend.read(
        this, [](Services &services) { return services.store.runs(); },
        [this, then](const Result<QList<RunSummary>> &runs) {
            if (!runs) {
                window.banners().post("store", Tone::Error, runs.error().message);
                return;
            }
            m_runs = *runs;
            TextTable &list = window.page().sidebar().runs();
            list.setRows(runRows(m_runs));
            list.choose(m_wanted);
            showDriver();
            if (then)
                then();
        });
}

void RunController::open(const QString &id, const std::function<void()> &then)
{
    if (m_live && m_live->id() == id) {
        show(m_live);
        return;
    }
    m_wanted = id;
    using Loaded = std::pair<std::shared_ptr<RunState>, qsizetype>;
    const auto work = [id](Services &services) -> Result<Loaded> {
        const Result<Run> run = services.store.run(id);
        if (!run)
            return run.error();
        return Loaded(std::make_shared<RunState>(*run), run->events.size());
    };
    backend.read(this, work, [this, id, then](const Result<Loaded> &loaded) {
        if (id != m_wanted)
            return;
        if (!loaded) {
            show(m_shown);
            failed(loaded.error());
            return;
        }
        m_eventsRead = loaded->second;
        show(loaded->first);
        if (then)
            then();
        window.page().selectSomething();
    });
}

void RunController::show(const std::shared_ptr<RunState> &run)
{
    m_wanted = run ? run->id() : QString();
    window.page().sidebar().runs().choose(m_wanted);
    if (m_shown == run)
        return;
    m_shown = run;
    hosts.showRun(run);
    warnOfNamesakes();
    showDriver();
    showHost();
    if (run && run != m_live && !run->isFinished())
        m_follow.start();
}

// The table knows hosts by name, and another fleet may use the same names.
void RunController::warnOfNamesakes()
{
    QStringList names;
    for (const HostRow &row : hosts.rows()) {
        if (row.inFleet && row.runIndex >= 0 &&
            m_shown->plan().hosts.at(row.runIndex).host.address != row.record.host.address)
            names << row.record.host.name;
    }
    window.banners().withdraw("namesakes");
    if (!names.isEmpty())
        window.banners().post("namesakes", Tone::Warning,
                              tr("This run had other addresses for %1. The status and the log are the run's; the other "
                                 "columns, repairs and terminals are those of this fleet's hosts.")
                                  .arg(someOf(names)));
}

void RunController::applyLive(const Events &events)
{
    if (!m_live)
        return;
    const RunStatus before = m_live->status();
    for (const Event &event : events) {
        m_live->apply(event);
        emit happened(*m_live, event);
    }
    if (m_shown != m_live)
        return;
    hosts.runChanged(events);
    if (m_live->status() == before)
        window.page().refreshSoon();
    else
        window.page().refresh();
}

void RunController::closeLive(const QString &id, const QString &problem)
{
    const bool wasShown = m_shown && m_shown == m_live;
    m_live.reset();
    refreshRuns();
    showDriver();
    showHost();
    emit drivingChanged(false);
    if (problem.isEmpty())
        return;
    window.banners().post("run", Tone::Error, problem);
    if (wasShown)
        open(id);
}

void RunController::followOtherProcess()
{
    if (!m_shown || m_shown == m_live || m_shown->isFinished())
        return;
    const auto work = [id = m_shown->id(), first = m_eventsRead](Services &services) {
        return services.store.eventsFrom(id, first);
    };
    backend.read(this, work, [this, run = m_shown, first = m_eventsRead](const Result<Events> &events) {
        if (run != m_shown || first != m_eventsRead)
            return;
        if (events && !events->isEmpty()) {
            m_eventsRead += events->size();
            for (const Event &event : *events)
                run->apply(event);
            hosts.runChanged(*events);
            showHost();
        }
        refreshRuns([this] { m_follow.start(); });
    });
}

void RunController::showDriver()
{
    const auto summary = std::ranges::find(std::as_const(m_runs), m_shown ? m_shown->id() : QString(), &RunSummary::id);
    const bool elsewhere = summary != m_runs.cend() && summary->driven && !m_shown->isFinished();
    window.setDriving(m_live || m_launching, m_shown && m_shown == m_live ? Driver::ThisWindow
                                             : elsewhere                  ? Driver::AnotherProcess
                                                                          : Driver::Nobody);
}

void RunController::showHost()
{
    const QString host = currentHost();
    backend.watchLog(m_shown && m_shown->indexOf(host) >= 0 ? m_shown->id() : QString(), host);
    backend.read(
        this, [host](Services &services) { return services.store.history(host); },
        [this, host](const Result<QList<HostHistoryEntry>> &history) {
            if (host == currentHost())
                window.page().hostPane().history().setRows(history ? historyRows(*history) : TextRows());
        });
}

} // namespace saltlift
