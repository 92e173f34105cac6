#include "app/desktop/changes/change_controller.h"

#include "models/base/text.h"
#include "models/views/changes/change_rows.h"

#include <QApplication>

namespace saltlift {

struct ChangeController::News {
    QList<RunSummary> runs;
    QStringList wanted;
    QStringList inView;
    QList<std::shared_ptr<RunState>> loaded;
    QHash<QString, std::pair<qsizetype, Events>> events; ///< With the number of those before them.
};

ChangeController::ChangeController(const DesktopParts &parts) : Controller(parts)
{
    window.acts().on(Act::CloseRun, this, &ChangeController::close);
    // A finished run's outcomes would stand in front of what the new scan finds.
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
                window.page().selectSomething();
            });
    };
    connect(&window.page().sidebar().runs(), &TextTable::keyChosen, this, openWithItsHosts);
    connect(&window.page().inspector().history(), &TextTable::keyActivated, this, openWithItsHosts);
    window.acts().on(Act::LatestRun, this, [this, openWithItsHosts] { openWithItsHosts(m_runs.value(0).id); });

    connect(&backend, &Backend::runOpened, this, &ChangeController::takeLive);
    connect(&backend, &Backend::eventsAppended, this, &ChangeController::applyLive);
    connect(&backend, &Backend::progressed, &hosts, &HostTableModel::setProgress);
    connect(&backend, &Backend::runClosed, this, [this](const QString &id) {
        m_live.remove(id);
        if (const auto run = m_loaded.value(id))
            followGuards(id, run->plan().options.guardLimit() / 4, 8);
        if (const auto summary = std::ranges::find(m_runs, id, &RunSummary::id); summary != m_runs.end())
            summary->driven = false;
        publish();
        emit drivenChanged();
        refresh();
    });

    m_follow.setSingleShot(true);
    m_follow.setInterval(Seconds(2));
    connect(&m_follow, &QTimer::timeout, this, [this] { refresh(); });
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
    m_loaded.removeIf([this](const decltype(m_loaded)::iterator &entry) { return !m_live.contains(entry.key()); });
    publish();
    if (m_loaded.isEmpty() && window.page().shown().filter().isAboutRuns())
        window.page().setFilter({});
}

void ChangeController::takeLive(const std::shared_ptr<RunState> &run)
{
    const bool repair = run->plan().kind == RunKind::Repair;
    if (!repair || (hosts.run() && hosts.run()->isFinished() && hosts.run()->plan().kind != RunKind::Repair)) {
        m_wanted.clear();
        // Those of the same change come back with the list.
        if (run->plan().parentRun.isEmpty() && !m_loaded.contains(run->id()))
            m_loaded.removeIf(
                [this](const decltype(m_loaded)::iterator &entry) { return !m_live.contains(entry.key()); });
    }
    m_wanted << run->id();
    m_live << run->id();
    m_loaded.insert(run->id(), run);
    publish();
    emit drivenChanged();
    refresh();
    if (repair)
        return;
    // In a turn of its own, since each of the two sorts the table.
    const QString first = run->plan().waves.value(run->currentWave()).hosts.value(0);
    QTimer::singleShot(Milliseconds(5), this, [this, first, rehearsal = run->plan().kind == RunKind::Rehearsal] {
        FleetPage &page = window.page();
        if (rehearsal)
            return page.setFilter({HostFilter::Kind::Rehearsed});
        page.setFilter({HostFilter::Kind::InRun});
        // Its log is the first to have something to say.
        page.reveal(first);
        page.inspector().bringUp(page.inspector().log());
    });
}

void ChangeController::applyLive(const QString &id, const Events &events)
{
    const std::shared_ptr<RunState> run = m_loaded.value(id);
    const RunStatus before = run->status();
    for (const Event &event : events) {
        run->apply(event);
        emit happened(*run, event);
    }
    hosts.runChanged(events);
    // The list of runs also tells of a soak, which begins when a wave closes.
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
    const auto work = [known, wanted = m_wanted, live = m_live.values()](Services &services) -> Result<News> {
        const auto runs = services.store.runs();
        if (!runs)
            return runs.error();
        News news{*runs, wanted};
        for (const QString &id : wanted + live)
            news.inView << idsOf(changeWith(*runs, id));
        news.inView.removeDuplicates();
        for (const QString &id : std::as_const(news.inView)) {
            const auto run = known.contains(id) ? Run() : services.store.run(id);
            const auto events = known.value(id, -1) < 0 ? Events() : services.store.eventsFrom(id, known.value(id));
            if (!run || !events)
                return run ? events.error() : run.error();
            if (!known.contains(id))
                news.loaded << std::make_shared<RunState>(*run);
            else if (!events->isEmpty())
                news.events.insert(id, {known.value(id), *events});
        }
        return news;
    };
    backend.read(this, work, [this, then](const Result<News> &news) {
        if (news)
            take(*news);
        else
            window.banners().post("store", Tone::Error, news.error().message);
        if (then)
            then();
    });
}

void ChangeController::take(const News &news)
{
    const bool isAtRest = news.runs == m_runs && news.wanted == m_wanted && news.loaded.isEmpty() &&
                          news.events.isEmpty() && news.inView.size() == m_loaded.size() && m_listed &&
                          std::ranges::none_of(m_runs, &RunSummary::driven);
    if (isAtRest)
        return m_follow.start();
    m_runs = news.runs;
    window.page().sidebar().runs().setRows(changeRows(changesOf(m_runs), QDateTime::currentDateTime()));
    QStringList outdated;
    // An answer to an earlier wish must neither add to the view nor take from it.
    if (news.wanted == m_wanted) {
        for (const auto &run : news.loaded) {
            if (m_loaded.contains(run->id()))
                continue;
            m_loaded.insert(run->id(), run);
            outdated << changedSinceTheirScan(*run);
        }
        m_loaded.removeIf([&](const decltype(m_loaded)::iterator &entry) {
            return !news.inView.contains(entry.key()) && !m_live.contains(entry.key());
        });
    }
    for (const auto &run : std::as_const(m_loaded)) {
        const auto [before, events] = news.events.value(run->id());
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
    noticeNewRuns(m_runs);
    m_follow.start();
}

// One that the command line has started on this fleet comes into view, unless another is in progress there.
void ChangeController::noticeNewRuns(const QList<RunSummary> &runs)
{
    const QStringList ids = idsOf(runs);
    const auto earlier = std::exchange(m_listed, QSet<QString>(ids.begin(), ids.end()));
    if (!earlier || runs.isEmpty() || earlier->contains(ids.first()) || m_loaded.contains(ids.first()))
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

// The scans add to the run what its guards have done since its end.
void ChangeController::followGuards(const QString &id, Seconds pause, int scansLeft)
{
    QTimer::singleShot(std::max(pause, Seconds(5)), this, [=, this] {
        const auto work = [](Services &services) { return services.store.guardsAtWork(); };
        backend.read(this, work, [=, this](const Result<QMap<QString, QStringList>> &hostsByRun) {
            if (!hostsByRun || !hostsByRun->contains(id) || scansLeft == 0)
                return;
            // A run in progress sees its hosts anyway.
            if (m_live.isEmpty())
                scanAgain(hostsByRun->value(id));
            followGuards(id, pause * 3 / 2, scansLeft - 1);
        });
    });
}

// What another process finds on a host does not reach this one's table.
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
    const bool others = view.runs != hosts.runs().runs;
    hosts.showRuns(view);
    if (others)
        warnOfNamesakes();
    TextTable &list = window.page().sidebar().runs();
    const QSignalBlocker quiet(&list);
    list.choose(hosts.run() ? changeWith(m_runs, hosts.run()->id()).value(0).id : QString());
    window.page().refreshSoon();
}

// The table knows hosts by name, and another fleet may use the same names.
void ChangeController::warnOfNamesakes()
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
