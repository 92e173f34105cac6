#pragma once

#include "app/desktop/desktop_options.h"
#include "app/desktop/paced_queue.h"
#include "app/engine/engine.h"
#include "app/store/store.h"
#include "models/views/hosts/host_table_model.h"

#include <QPointer>
#include <QThread>
#include <QThreadPool>

namespace saltlift {

/// Only the worker's thread may use these.
struct Services {
    Store &store;
    SshTransport &transport;
    Engine &engine;
};

/// The store, the transport and the engine, in a thread of their own. Its functions are for the window's thread and
/// return at once. Answers and signals arrive there in the order in which things happened.
class Backend : public QObject
{
    Q_OBJECT

public:
    explicit Backend(const DesktopOptions &options);
    ~Backend() override;

    /// All other requests are ignored until the store has opened. `done` gets the error if it cannot open.
    void open(std::function<void(std::optional<Error>)> done);
    /// Secrets are shared within a fleet, so another fleet gets a new engine. Requests to the old engine are dropped.
    void setFleet(const FleetName &name, const Hosts &hosts);
    /// Chooses the log that logReplaced and logAppended report.
    void watchLog(const QString &run, const QString &host);
    QString stateFolder() const;

    void post(std::function<void(Services &)> work);

    /// `work` gets the services and a function to call with its answer. `done` gets the answer, if `context` still
    /// exists.
    template <typename T, typename Work, typename Done>
    void ask(QObject *context, const Work &work, const Done &done)
    {
        post([work, reply = replyTo<T>(context, done, true)](Services &services) { work(services, reply); });
    }

    /// Like ask(), for work that returns its answer.
    template <typename Work, typename Done>
    void read(QObject *context, const Work &work, const Done &done)
    {
        using T = std::invoke_result_t<Work, Services &>;
        post([work, reply = replyTo<T>(context, done, true)](Services &services) { reply(work(services)); });
    }

    /// Runs slow work that needs no services, such as writing a report, in a thread pool, so that it delays no run.
    template <typename Work, typename Done>
    void runInPool(QObject *context, const Work &work, const Done &done)
    {
        m_pool.start([work, reply = replyTo<std::invoke_result_t<Work>>(context, done, false)] { reply(work()); });
    }

signals:
    void fleetReplaced(const QSet<QString> &names);
    void rowsChanged(const saltlift::HostRows &rows);
    void accessFailed(const saltlift::AccessError &error);
    void runOpened(const std::shared_ptr<saltlift::RunState> &run);
    void eventsAppended(const QString &run, const saltlift::Events &events);
    void progressed(const QHash<QString, saltlift::HostProgress> &progress);
    void runClosed(const QString &run, const QString &problem);
    void planProgressed(const saltlift::PlanProgress &progress);
    void logReplaced(const QString &host, const saltlift::HostLog &log);
    void logAppended(const QString &host, const saltlift::TimedText &piece);
    void secretNeeded(const saltlift::SecretQuestion &question);
    void questionWithdrawn(quint64 id);
    void questionsDropped();
    void notice(const QString &text);

private:
    class Worker;

    template <typename T>
    std::function<void(T)> replyTo(QObject *context, std::function<void(T)> done, bool fromWorker)
    {
        return [this, guard = QPointer(context), done = std::move(done), fromWorker](T value) {
            if (fromWorker)
                flush();
            m_inbox.post([guard, done, value = std::move(value)] {
                if (guard)
                    done(value);
            });
        };
    }

    void flush();

    DesktopOptions m_options;
    PacedQueue m_inbox; ///< Every answer and signal passes through this queue, which keeps their order.
    QThread m_thread;
    Worker *m_worker;
    QThreadPool m_pool;
};

} // namespace saltlift
