#pragma once

#include "app/async/task_group.h"
#include "app/store/store.h"
#include "models/base/message.h"

#include <QObject>

namespace saltlift {

/// Stores a run's events, and then applies them to its state. So the state never holds an event that is not stored.
class Journal : public QObject
{
    Q_OBJECT

public:
    /// If the store has failed, a task that awaits this never resumes, since nothing may be done that is not recorded.
    struct Stored {
        bool good;
        bool await_ready() const { return good; }
        void await_suspend(std::coroutine_handle<>) const {}
        void await_resume() const {}
    };

    Journal(Store &store, Clock &clock, const Run &run);

    const RunState &state() const { return m_state; }
    /// Why the store has failed; empty if it has not.
    const QString &problem() const { return m_problem; }
    qsizetype count() const { return m_state.eventCount(); }
    /// Woken by new events, and when the store fails.
    Condition &changed() { return m_changed; }

    Stored record(Events events, Store::Durability durability = Store::Durability::Kill);
    Stored record(const Event &event, Store::Durability durability = Store::Durability::Kill);
    /// Applies the stored events that the state lacks, including those of other processes.
    Stored catchUp();
    Stored setPhase(int host, Phase phase);
    void note(const QString &host, const Message &text);
    void log(int host, qint64 readUpTo, const QString &text);

signals:
    void appended(const saltlift::Events &events);
    void logged(const QString &host, const QString &text);

private:
    Stored fail(const Error &error);

    Store &m_store;
    Clock &m_clock;
    RunState m_state;
    QString m_problem;
    Condition m_changed;
};

} // namespace saltlift
