#pragma once

#include "models/views/changes/runs_in_view.h"
#include "models/views/text_table_model.h"

namespace saltlift {

/// The waves of a change on one axis of time. A repair is one row.
struct Timeline {
    struct Bar {
        QDateTime from;
        QDateTime to;
        Tone tone = Tone::None;
    };

    TextRows rows; ///< Wave, hosts. Keyed by waveKey().
    QList<QList<Bar>> bars;
    QDateTime begin;
    QDateTime end; ///< With what is expected still to come.
    QDateTime now; ///< Invalid once all is over.
    int currentRow = -1;

    /// From 0 to 1.
    double placeOf(const QDateTime &time) const;
    /// Round times, at most so many.
    QList<QDateTime> ticks(int most) const;
};

Timeline timelineOf(const RunsInView &runs, const QDateTime &now);

} // namespace saltlift
