#include "app/desktop/backend.h"

#include "app/async/system_clock.h"

namespace saltlift {

using namespace std::chrono_literals;

/// Owns the services. It collects their most frequent signals into a few batches a second.
class Backend::Worker : public QObject
{
public:
    Worker(Backend &backend, const DesktopOptions &options) : m_backend(backend), m_options(options)
    {
        m_batch.setSingleShot(true);
        connect(&m_batch, &QTimer::timeout, this, &Worker::flush);
    }

    std::optional<Error> open(const QString &folder)
    {
        auto store = Store::open(folder);
        if (!store)
            return store.error();
        m_store = std::move(*store);
        if (!m_clock)
            m_clock.emplace();
        startEngine();
        return std::nullopt;
    }

    void run(const std::function<void(Services &)> &job)
    {
        if (!m_engine)
            return;
        Services services{*m_store, *m_transport, *m_engine};
        job(services);
    }

    void setFleet(const FleetName &name, const Hosts &hosts)
    {
        if (std::exchange(m_fleetKey, name.key) != name.key)
            startEngine();
        m_records.clear();
        QSet<QString> names;
        for (const Host &host : hosts)
            names << host.name;
        emitInWindow(&Backend::fleetReplaced, names);
        m_engine->setHosts(hosts, name);
        flush();
    }

    void watchLog(const QString &run, const QString &host)
    {
        m_log.clear();
        m_watchedHost = host;
        m_watchedRun = run;
        emitInWindow(&Backend::logReplaced, host, run.isEmpty() ? HostLog() : m_store->timedLog(run, host));
    }

    void flush()
    {
        m_batch.stop();
        emitRows();
        if (!m_progress.isEmpty())
            emitInWindow(&Backend::progressed, std::exchange(m_progress, {}));
        if (!m_log.isEmpty())
            emitInWindow(&Backend::logAppended, m_watchedHost,
                         TimedText{QDateTime::currentDateTime(), std::exchange(m_log, {})});
        if (const auto progress = std::exchange(m_planProgress, {}))
            emitInWindow(&Backend::planProgressed, *progress);
    }

private:
    /// The table can take in this many rows within a few milliseconds.
    static constexpr qsizetype mostRowsAtOnce = 250;

    template <typename Signal, typename... Values>
    void emitInWindow(Signal signal, const Values &...values)
    {
        m_backend.m_inbox.post([backend = &m_backend, signal, values...] { (backend->*signal)(values...); });
    }

    template <typename Sender, typename Source, typename Value>
    void relay(const Sender *sender, Source source, void (Backend::*signal)(Value))
    {
        connect(sender, source, this, [this, signal](Value value) { emitInWindow(signal, value); });
    }

    // This works like rowsOf(), but in batches, so that a whole fleet's rows are never in memory twice.
    void emitRows()
    {
        QList<std::pair<QString, QString>> byKey;
        for (auto record = m_records.cbegin(); record != m_records.cend(); ++record)
            byKey.emplaceBack(naturalKey(record.key()), record.key());
        std::ranges::sort(byKey);
        HostRows batch;
        for (const auto &[key, name] : std::as_const(byKey)) {
            batch.emplaceBack(m_records.take(name));
            if (batch.size() == mostRowsAtOnce || m_records.isEmpty())
                emitInWindow(&Backend::rowsChanged, std::exchange(batch, {}));
        }
        m_records.clear();
    }

    void flushSoon()
    {
        if (!m_batch.isActive())
            m_batch.start(100ms);
    }

    void startEngine()
    {
        m_engine.reset();
        m_transport.reset();
        emitInWindow(&Backend::questionsDropped);
        m_transport = m_options.makeTransport({.configFile = m_options.sshConfig, .canAsk = true, .fleet = m_fleetKey});
        m_engine = std::make_unique<Engine>(*m_transport, *m_store, *m_clock);

        relay(m_transport.get(), &SshTransport::secretNeeded, &Backend::secretNeeded);
        relay(m_transport.get(), &SshTransport::questionWithdrawn, &Backend::questionWithdrawn);
        relay(m_transport.get(), &SshTransport::notice, &Backend::notice);
        const Engine *engine = m_engine.get();
        relay(engine, &Engine::notice, &Backend::notice);
        connect(engine, &Engine::eventsAppended, this, [this](const QString &run, const Events &events) {
            emitInWindow(&Backend::eventsAppended, run, events);
        });
        connect(engine, &Engine::planProgressed, this, [this](const PlanProgress &progress) {
            m_planProgress = progress;
            flushSoon();
        });
        connect(engine, &Engine::accessFailed, this,
                [this](const Host &, const AccessError &error) { emitInWindow(&Backend::accessFailed, error); });
        connect(engine, &Engine::recordsChanged, this, [this](const HostRecords &records) {
            for (const HostRecord &record : records)
                m_records.insert(record.host.name, record);
            flushSoon();
        });
        connect(engine, &Engine::progressed, this, [this](const QString &host, int percent, const QString &text) {
            m_progress.insert(host, {percent, text});
            flushSoon();
        });
        connect(engine, &Engine::logAppended, this,
                [this](const QString &run, const QString &host, const QString &text) {
                    if (host != m_watchedHost || run != m_watchedRun)
                        return;
                    m_log += text;
                    flushSoon();
                });
        connect(engine, &Engine::runOpened, this, [this](const Run &run) {
            flush();
            emitInWindow(&Backend::runOpened, std::make_shared<RunState>(run));
        });
        connect(engine, &Engine::runClosed, this, [this](const QString &run, const QString &problem) {
            flush();
            emitInWindow(&Backend::runClosed, run, problem);
        });
    }

    Backend &m_backend;
    DesktopOptions m_options;
    QString m_fleetKey;
    QString m_watchedRun;
    QString m_watchedHost;
    QHash<QString, HostRecord> m_records;
    QHash<QString, HostProgress> m_progress;
    QString m_log;
    std::optional<PlanProgress> m_planProgress;
    QTimer m_batch{this};
    std::unique_ptr<Store> m_store;
    std::unique_ptr<SshTransport> m_transport;
    std::optional<SystemClock> m_clock; ///< Made in the worker's thread.
    std::unique_ptr<Engine> m_engine;
};

Backend::Backend(const DesktopOptions &options) : m_options(options), m_worker(new Worker(*this, options))
{
    m_thread.setObjectName("engine");
    m_worker->moveToThread(&m_thread);
    connect(&m_thread, &QThread::finished, m_worker, &QObject::deleteLater);
    m_thread.start();
}

Backend::~Backend()
{
    // The request to quit is queued, so that earlier work, such as saving a fleet, is done first.
    QMetaObject::invokeMethod(m_worker, [this] { m_thread.quit(); });
    m_thread.wait();
    m_pool.waitForDone();
}

QString Backend::stateFolder() const
{
    return m_options.stateFolder.isEmpty() ? Store::defaultFolder() : m_options.stateFolder;
}

void Backend::open(std::function<void(std::optional<Error>)> done)
{
    QMetaObject::invokeMethod(
        m_worker, [this, reply = replyTo(this, std::move(done), true)] { reply(m_worker->open(stateFolder())); });
}

void Backend::post(std::function<void(Services &)> work)
{
    QMetaObject::invokeMethod(m_worker, [this, work = std::move(work)] { m_worker->run(work); });
}

void Backend::setFleet(const FleetName &name, const Hosts &hosts)
{
    post([this, name, hosts](Services &) { m_worker->setFleet(name, hosts); });
}

void Backend::watchLog(const QString &run, const QString &host)
{
    post([this, run, host](Services &) { m_worker->watchLog(run, host); });
}

void Backend::flush()
{
    m_worker->flush();
}

} // namespace saltlift
