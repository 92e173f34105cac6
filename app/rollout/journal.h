#pragma once

#include "app/store/store.h"

#include <QObject>

namespace saltlift {

/// A run's events on their way through the store into its state. Nothing reaches the state that is not stored.
class Journal : public QObject
{
    Q_OBJECT

public:
    Journal(Store &store, const Run &run, QObject *parent);

    const RunState &state() const { return m_state; }
    Store &store() const { return m_store; }

    /// False if the store failed; then, and from then on, nothing may be acted on.
    bool record(Events events, Store::Durability durability = Store::Durability::Kill);
    bool record(const Event &event) { return record(Events{event}); }
    /// Takes in what other processes have appended.
    bool catchUp();
    void setPhase(int host, Phase phase);
    void log(int host, qint64 readUpTo, const QString &text);

signals:
    void appended(const saltlift::Events &events);
    void logged(const QString &host, const QString &text);
    void broke(const QString &problem);

private:
    bool fail(const Error &error);

    Store &m_store;
    RunState m_state;
    qsizetype m_count;
    bool m_broken = false;
};

} // namespace saltlift
