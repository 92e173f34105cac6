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
    QDateTime end; ///< Includes the estimated time to go.
    QDateTime now; ///< Invalid once every run has finished.
    int currentRow = -1;

    /// The position of the time on the axis, from 0 to 1.
    double placeOf(const QDateTime &time) const;
    /// Round times for the labels of the axis, no more than `most`.
    QList<QDateTime> ticks(int most) const;
};

Timeline timelineOf(const RunsInView &runs, const QDateTime &now);

} // namespace saltlift
