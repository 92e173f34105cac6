#pragma once

#include "models/views/hosts/host_table_model.h"

namespace saltlift {

/// Which hosts the table shows.
struct HostFilter {
    enum class Kind {
        All,
        Attention,
        Cause,
        Position,
        Unreachable,
        InRun,
        Working,
        NotDone,
        Rehearsed,
        Wave,
        Master,
        Group,
        Release
    };

    Kind kind = Kind::All;
    QString name; ///< Of the master, group or release; a position's id, a cause's key, or a waveKey().

    static HostFilter of(Position position) { return {Kind::Position, idOf(position)}; }
    static HostFilter fromKey(const QString &key);
    QString key() const { return QString::number(static_cast<int>(kind)) + ':' + name; }
    bool isAboutCauses() const { return kind == Kind::Attention || kind == Kind::Cause; }
    bool isAboutRuns() const { return kind >= Kind::InRun && kind <= Kind::Wave; }
    bool accepts(const HostTableModel &model, const HostRow &row) const;
};

/// A negative wave stands for the whole run.
QString waveKey(const QString &run, int wave);

} // namespace saltlift
