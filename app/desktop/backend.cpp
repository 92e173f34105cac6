#include "app/desktop/backend.h"

#include <QTimer>

namespace saltlift {

using namespace std::chrono_literals;

/// Owns the services, and gathers what they say most often into a few batches a second.
class Backend::Worker : public QObject
{
public:
    Worker(Backend &face, const DesktopOptions &options) : m_face(face), m_options(options)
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
        startEngine();
        return std::nullopt;
    }

    void work(const std::function<void(Services &)> &job)
    {
        if (!m_engine)
            return;
        Services services{*m_store, *m_transport, *m_engine};
        job(services);
    }

    void setFleet(const QString &realm, const Hosts &hosts)
    {
        if (std::exchange(m_realm, realm) != realm)
            startEngine();
        m_records.clear();
        QSet<QString> names;
        for (const Host &host : hosts)
            names << host.name;
        emit m_face.fleetReplaced(names);
        m_engine->setHosts(hosts);
        flush();
    }

    void watchLog(QString run, const QString &host)
    {
        m_log.clear();
        m_watchedHost = host;
        m_watchedRun = run;
        if (run.isEmpty() && !host.isEmpty()) {
            if (const auto history = m_store->history(host); history && !history->isEmpty())
                run = history->first().run;
        }
        emit m_face.logReplaced(host, run.isEmpty() ? QString() : m_store->log(run, host));
    }

    void flush()
    {
        m_batch.stop();
        if (!m_records.isEmpty())
            emit m_face.rowsChanged(rowsOf(std::exchange(m_records, {}).values()));
        if (!m_progress.isEmpty())
            emit m_face.progressed(std::exchange(m_progress, {}));
        if (!m_log.isEmpty())
            emit m_face.logAppended(m_watchedHost, std::exchange(m_log, {}));
    }

private:
    void flushSoon()
    {
        if (!m_batch.isActive())
            m_batch.start(100ms);
    }

    void startEngine()
    {
        m_engine.reset();
        m_transport.reset();
        emit m_face.questionsDropped();
        m_transport = m_options.makeTransport({.configFile = m_options.sshConfig, .canAsk = true, .fleet = m_realm});
        m_engine = std::make_unique<Engine>(*m_transport, *m_store);

        connect(m_transport.get(), &SshTransport::secretNeeded, &m_face, &Backend::secretNeeded);
        connect(m_transport.get(), &SshTransport::questionWithdrawn, &m_face, &Backend::questionWithdrawn);
        connect(m_transport.get(), &SshTransport::notice, &m_face, &Backend::notice);
        const Engine *engine = m_engine.get();
        connect(engine, &Engine::notice, &m_face, &Backend::notice);
        connect(engine, &Engine::eventsAppended, &m_face, &Backend::eventsAppended);
        connect(engine, &Engine::accessFailed, this,
                [this](const Host &, const AccessError &error) { emit m_face.accessFailed(error); });
        connect(engine, &Engine::recordsChanged, this, [this](const HostRecords &records) {
            for (const HostRecord &record : records)
                m_records.insert(record.host.name, record);
            flushSoon();
        });
        connect(engine, &Engine::progressed, this, [this](const QString &host, int percent, const QString &text) {
            m_progress.insert(host, {percent, text});
            flushSoon();
        });
        connect(engine, &Engine::logAppended, this, [this](const QString &host, const QString &text) {
            if (host != m_watchedHost || m_watchedRun != m_drivenRun)
                return;
            m_log += text;
            flushSoon();
        });
        connect(engine, &Engine::runOpened, this, [this](const Run &run) {
            m_drivenRun = run.id;
            flush();
            emit m_face.runOpened(std::make_shared<RunState>(run));
        });
        connect(engine, &Engine::runClosed, this, [this](const QString &run, const QString &problem) {
            flush();
            emit m_face.runClosed(run, problem);
        });
    }

    Backend &m_face;
    DesktopOptions m_options;
    QString m_realm;
    QString m_drivenRun;
    QString m_watchedRun;
    QString m_watchedHost;
    QHash<QString, HostRecord> m_records;
    QHash<QString, HostProgress> m_progress;
    QString m_log;
    QTimer m_batch{this};
    std::unique_ptr<Store> m_store;
    std::unique_ptr<SshTransport> m_transport;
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
    // Through the queue, so that what was posted before, such as saving a fleet, is done first.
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
    QMetaObject::invokeMethod(m_worker, [this, work = std::move(work)] { m_worker->work(work); });
}

void Backend::setFleet(const QString &realm, const Hosts &hosts)
{
    post([this, realm, hosts](Services &) { m_worker->setFleet(realm, hosts); });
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
