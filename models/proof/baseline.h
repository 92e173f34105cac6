#pragma once

#include <QMap>
#include <QStringList>

#include <optional>

namespace saltlift {

/// What worked through a master before its install, and so must work after it.
struct Baseline {
    QStringList answering;
    QString files; ///< The size and digest of the file server's listing.
    QMap<QString, QStringList> pillarKeys;
    /// Names a file on the master. It holds digests of pillar values, and the paths that the master's user could read.
    QString onMaster;
    QString masterKey;
    std::optional<QMap<QString, QString>> accepted; ///< As MasterFacts::keyEnds.
    bool operator==(const Baseline &) const = default;
};

} // namespace saltlift
