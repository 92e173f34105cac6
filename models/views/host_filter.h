#pragma once

#include "models/views/host_table_model.h"

namespace saltlift {

/// One line of the list beside the table.
struct HostFilter {
    enum class Kind { All, Attention, Upgradable, Unreachable, InRun, Working, NotDone, Master, Group, Release };

    Kind kind = Kind::All;
    QString name; ///< Of the master, group or release.

    QString key() const { return QString::number(static_cast<int>(kind)) + ':' + name; }
    static HostFilter fromKey(const QString &key);
    bool accepts(const HostTableModel &model, const HostRow &row) const;
};

} // namespace saltlift
