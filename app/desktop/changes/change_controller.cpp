#include "app/desktop/changes/change_controller.h"

#include "models/base/text.h"
#include "models/views/changes/change_rows.h"

namespace saltlift {

struct ChangeController::StoreUpdate {
    QList<RunSummary> runs;
    QStringList wanted;
    QStringList inView;
    QList<std::shared_ptr<RunState>> loaded;
    QHash<QString, std::pair<qsizetype, Events>> events; ///< The number is how many events came before.
};

ChangeController::ChangeController(const DesktopParts &parts) : Controller(parts)
{
    window.acts().on(Act::CloseRun, this, &ChangeController::close);
    // A finished run's outcomes would hide what the new scan finds.
    for (const Act act : {Act::Scan, Act::RefreshLists}) {
        window.acts().on(act, this, [this] {
            if (hosts.run() && hosts.run()->isFinished())
                close();
        });
    }
    const auto openWithItsHosts = [this](const QString &id) {
        if (!id.isEmpty())
            open(id, [this] {
                const bool rehearsal = hosts.run() && hosts.run()->plan().kind == RunKind::Rehearsal;
                window.page().setFilter({rehearsal ? HostFilter::Kind::Rehearsed : HostFilter::Kind::InRun});
                window.page().selectMostUrgentHost();
            });
    };
    connect(&window.page().sidebar().runs(), &TextTable::keyChosen, this, openWithItsHosts);
    connect(&window.page().inspector().history(), &TextTable::keyActivated, this, openWithItsHosts);
    window.acts().on(Act::LatestRun, this, [this, openWithItsHosts] { openWithItsHosts(m_runs.value(0).id); });

    connect(&backend, &Backend::runOpened, this, &ChangeController::addLiveRun);
    connect(&backend, &Backend::eventsAppended, this, &ChangeController::applyLiveEvents);
    connect(&backend, &Backend::progressed, &hosts, &HostTableModel::setProgress);
    connect(&backend, &Backend::runClosed, this, [this](const QString &id) {
        m_live.remove(id);
        if (const auto run = m_loaded.value(id))
            pollGuards(id, run->plan().options.guardLimit() / 4, 8);
        if (const auto summary = std::ranges::find(m_runs, id, &RunSummary::id); summary != m_runs.end())
            summary->driven = false;
        publish();
        emit drivenChanged();
        refresh();
    });

    m_pollTimer.setSingleShot(true);
    m_pollTimer.setInterval(Seconds(2));
    connect(&m_pollTimer, &QTimer::timeout, this, [this] { refresh(); });
}

QList<const RunState *> ChangeController::driven() const
{
    QList<const RunState *> runs;
    for (const QString &id : m_live)
        runs << m_loaded.value(id).get();
    return runs;
}

void ChangeController::open(const QString &run, const std::function<void()> &then)
{
    m_wanted = {run};
    refresh(then);
}

void ChangeController::close()
{
    m_wanted.clear();
    unloadAllExcept({});
    publish();
    if (m_loaded.isEmpty() && window.page().shown().filter().isAboutRuns())
        window.page().setFilter({});
}

// The runs that this window drives always stay loaded.
void ChangeController::unloadAllExcept(const QStringList &kept)
{
    m_loaded.removeIf([&](const decltype(m_loaded)::iterator &entry) {
        return !kept.contains(entry.key()) && !m_live.contains(entry.key());
    });
}

void ChangeController::addLiveRun(const std::shared_ptr<RunState> &run)
{
    const bool repair = run->plan().kind == RunKind::Repair;
    if (!repair || (hosts.run() && hosts.run()->isFinished() && hosts.run()->plan().kind != RunKind::Repair)) {
        m_wanted.clear();
        // The runs of the same change are loaded again when the list is refreshed.
        if (run->plan().parentRun.isEmpty() && !m_loaded.contains(run->id()))
            unloadAllExcept({});
    }
    m_wanted << run->id();
    m_live << run->id();
    m_loaded.insert(run->id(), run);
    publish();
    emit drivenChanged();
    refresh();
    if (repair)
        return;
    // Showing the run and setting the filter each sort the table, so the filter waits for a later event.
    const QString first = run->plan().waves.value(run->currentWave()).hosts.value(0);
    QTimer::singleShot(std::chrono::milliseconds(5), this,
                       [this, first, rehearsal = run->plan().kind == RunKind::Rehearsal] {
                           FleetPage &page = window.page();
                           if (rehearsal)
                               return page.setFilter({HostFilter::Kind::Rehearsed});
                           page.setFilter({HostFilter::Kind::InRun});
                           // The log of this host is the first to get output.
                           page.reveal(first);
                           page.inspector().bringUp(page.inspector().log());
                       });
}

void ChangeController::applyLiveEvents(const QString &id, const Events &events)
{
    const std::shared_ptr<RunState> run = m_loaded.value(id);
    const RunStatus before = run->status();
    for (const Event &event : events) {
        run->apply(event);
        emit happened(*run, event);
    }
    hosts.runChanged(events);
    // The list of runs also shows a soak, which begins when a wave closes.
    if (run->status() == before && std::ranges::none_of(events, &Event::is<events::WaveClosed>)) {
        window.page().refreshSoon();
    } else {
        window.page().refresh();
        refresh();
    }
}

void ChangeController::refresh(const std::function<void()> &then)
{
    QHash<QString, qsizetype> known;
    for (const auto &run : std::as_const(m_loaded))
        known.insert(run->id(), m_live.contains(run->id()) ? -1 : run->eventCount());
    const auto work = [known, wanted = m_wanted, live = m_live.values()](Services &services) -> Result<StoreUpdate> {
        const auto runs = services.store.runs();
        if (!runs)
            return runs.error();
        StoreUpdate update{*runs, wanted};
        for (const QString &id : wanted + live)
            update.inView << idsOf(changeWith(*runs, id));
        update.inView.removeDuplicates();
        for (const QString &id : std::as_const(update.inView)) {
            const auto run = known.contains(id) ? Run() : services.store.run(id);
            const auto events = known.value(id, -1) < 0 ? Events() : services.store.eventsFrom(id, known.value(id));
            if (!run || !events)
                return run ? events.error() : run.error();
            if (!known.contains(id))
                update.loaded << std::make_shared<RunState>(*run);
            else if (!events->isEmpty())
                update.events.insert(id, {known.value(id), *events});
        }
        return update;
    };
    backend.read(this, work, [this, then](const Result<StoreUpdate> &update) {
        if (update)
            applyUpdate(*update);
        else
            window.banners().post("store", Tone::Error, update.error().message);
        if (then)
            then();
    });
}

void ChangeController::applyUpdate(const StoreUpdate &update)
{
    const bool unchanged = update.runs == m_runs && update.wanted == m_wanted && update.loaded.isEmpty() &&
                           update.events.isEmpty() && update.inView.size() == m_loaded.size() && m_listed &&
                           std::ranges::none_of(m_runs, &RunSummary::driven);
    if (unchanged)
        return m_pollTimer.start();
    m_runs = update.runs;
    window.page().sidebar().runs().setRows(changeRows(changesOf(m_runs), QDateTime::currentDateTime()));
    QStringList outdated;
    // If other runs are wanted by now, this answer must not add runs to the view or remove any.
    if (update.wanted == m_wanted) {
        for (const auto &run : update.loaded) {
            if (m_loaded.contains(run->id()))
                continue;
            m_loaded.insert(run->id(), run);
            outdated << changedSinceTheirScan(*run);
        }
        unloadAllExcept(update.inView);
    }
    for (const auto &run : std::as_const(m_loaded)) {
        const auto [before, events] = update.events.value(run->id());
        if (events.isEmpty() || before != run->eventCount() || m_live.contains(run->id()))
            continue;
        for (const Event &event : events) {
            run->apply(event);
            if (const auto *ended = event.as<events::HostEnded>(); ended && ended->result.outcome != Outcome::Skipped)
                outdated << event.host();
        }
        hosts.runChanged(events);
    }
    publish();
    scanAgain(outdated);
    openRunStartedElsewhere();
    m_pollTimer.start();
}

// Opens a run that the command line has started on this fleet, unless the run in view is still in progress.
void ChangeController::openRunStartedElsewhere()
{
    const QStringList ids = idsOf(m_runs);
    const auto earlier = std::exchange(m_listed, QSet<QString>(ids.begin(), ids.end()));
    if (!earlier || m_runs.isEmpty() || earlier->contains(ids.first()) || m_loaded.contains(ids.first()))
        return;
    const auto work = [id = ids.first()](Services &services) { return services.store.run(id); };
    backend.read(this, work, [this](const Result<Run> &run) {
        const auto isInFleet = [this](const PlannedHost &planned) {
            const HostRow *row = hosts.find(planned.host.name);
            return row && row->inFleet && row->record.host.address == planned.host.address;
        };
        if (run && (!hosts.run() || hosts.run()->isFinished()) && std::ranges::any_of(run->plan.hosts, isInFleet))
            open(run->id);
    });
}

QStringList ChangeController::changedSinceTheirScan(const RunState &run) const
{
    QStringList names;
    for (int index = 0; index < run.hosts().size(); ++index) {
        const HostRow *row = hosts.find(run.plan().hosts.at(index).host.name);
        if (row && run.hosts().at(index).result && row->record.seen.time < run.hosts().at(index).started)
            names << row->record.host.name;
    }
    return names;
}

// Scans the hosts whose guards are still active, which records in the run what they have done since it ended.
void ChangeController::pollGuards(const QString &id, Seconds pause, int scansLeft)
{
    QTimer::singleShot(std::max(pause, Seconds(5)), this, [=, this] {
        const auto work = [](Services &services) { return services.store.activeGuards(); };
        backend.read(this, work, [=, this](const Result<QMap<QString, QStringList>> &hostsByRun) {
            if (!hostsByRun || !hostsByRun->contains(id) || scansLeft == 0)
                return;
            // A run in progress sees its hosts anyway.
            if (m_live.isEmpty())
                scanAgain(hostsByRun->value(id));
            pollGuards(id, pause * 3 / 2, scansLeft - 1);
        });
    });
}

// The table does not learn what another process finds on a host, so the host is scanned again.
void ChangeController::scanAgain(QStringList names)
{
    names.removeIf([this](const QString &name) {
        const HostRow *row = hosts.find(name);
        return !row || !row->inFleet || !row->record.facts() || row->record.scanning;
    });
    if (names.isEmpty() || !preferences.settings().scanOnOpening)
        return;
    const auto work = [names](Services &services, const auto &reply) {
        services.engine.scan(names, false, [reply] { reply(true); });
    };
    backend.ask<bool>(this, work, [this](bool) { window.page().refreshSoon(); });
}

void ChangeController::publish()
{
    RunsInView view;
    for (const auto &run : std::as_const(m_loaded)) {
        const auto summary = std::ranges::find(std::as_const(m_runs), run->id(), &RunSummary::id);
        view.runs << run;
        view.drivers.insert(run->id(), m_live.contains(run->id())                    ? Driver::ThisWindow
                                       : summary != m_runs.cend() && summary->driven ? Driver::AnotherProcess
                                                                                     : Driver::Nobody);
    }
    std::ranges::sort(view.runs, {}, [](const auto &run) { return std::pair(run->started(), run->id()); });
    const bool runsChanged = view.runs != hosts.runs().runs;
    hosts.showRuns(view);
    if (runsChanged)
        warnOfSameNamedHosts();
    window.page().sidebar().runs().chooseSilently(hosts.run() ? changeWith(m_runs, hosts.run()->id()).value(0).id
                                                              : QString());
    window.page().refreshSoon();
}

// The table identifies hosts by name, and another fleet may use the same names.
void ChangeController::warnOfSameNamedHosts()
{
    QStringList names;
    for (const HostRow &row : hosts.rows()) {
        if (row.inFleet && row.part.run && row.part.planned().host.address != row.record.host.address)
            names << row.record.host.name;
    }
    window.banners().withdraw("namesakes");
    if (!names.isEmpty())
        window.banners().post("namesakes", Tone::Warning,
                              tr("This run had other addresses for %1. The status and the log are the run's; the other "
                                 "columns, repairs and terminals are those of this fleet's hosts.")
                                  .arg(someOf(names)));
}

} // namespace saltlift
