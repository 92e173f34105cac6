#pragma once

#include "app/store/database.h"
#include "models/run/run_state.h"

namespace saltlift {

/// The stored status of a run that has finished with RunState::commandFailure().
inline const QString commandFailedStatus = QStringLiteral("command-failed");

/// Applies one run's events to a RunState, and copies that state to the tables `runs` and `outcomes`, so that the lists
/// agree with the run without reading it.
class RunIndex
{
public:
    explicit RunIndex(const Run &run);

    const QString &run() const { return m_state.id(); }
    qsizetype eventCount() const { return m_state.eventCount(); }

    /// For events whose effect is in the tables already.
    void catchUp(const Events &events);
    void apply(const Event &event);
    void markAllHosts();
    /// Writes what has changed since the last time.
    std::optional<Error> save(Database &database);

private:
    std::optional<Error> saveHost(Database &database, int index) const;
    std::optional<Error> saveSummary(Database &database) const;

    RunState m_state;
    std::set<int> m_changedHosts;
    bool m_summaryChanged = false;
};

/// A time as the tables hold it, and back; an invalid one is NULL.
QVariant storedTime(const QDateTime &time);
QDateTime timeOfStored(const QVariant &stored);

} // namespace saltlift
