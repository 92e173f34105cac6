#pragma once

#include "models/run/run_state.h"

namespace saltlift {

/// One piece of an operator's work. It is stored with its first plan, and its runs hold its id.
struct Change {
    QString id;
    QString fleet; ///< As FleetName::key.
    QString author;
    QDateTime edited;
    RunKind kind = RunKind::Upgrade; ///< Of its latest plan.
    QStringList hosts;
    PlanOptions options; ///< With the wanted version and the ticket.

    /// Whether a plan with those options is about the same version and ticket, and so continues this change.
    bool isContinuedBy(const PlanOptions &other) const;
    /// Those options with this change's version, packages, extensions and ticket.
    PlanOptions appliedTo(PlanOptions other) const;

    static void fields(const auto &field)
    {
        field("id", &Change::id);
        field("fleet", &Change::fleet);
        field("author", &Change::author);
        field("edited", &Change::edited);
        field("kind", &Change::kind);
        field("hosts", &Change::hosts);
        field("options", &Change::options);
    }
};

/// Runs that belong together, the oldest first: those of one change or one ticket, and those that follow from one
/// another.
using ChangeRuns = QList<RunSummary>;

/// The runs come newest first, and so do the changes.
QList<ChangeRuns> changesOf(const QList<RunSummary> &runs);

/// The change that has that run, or the latest change if the id is empty. Empty if there is none.
ChangeRuns changeWith(const QList<RunSummary> &runs, const QString &id);

QStringList idsOf(const ChangeRuns &change);

/// The first ticket among the runs. Empty if none has one.
QString ticketOf(const ChangeRuns &change);

} // namespace saltlift
