#pragma once

#include <QList>
#include <QString>

namespace saltlift {

/// A file on the operator's machine that a job needs.
struct LocalFile {
    QString digest; ///< Its SHA-256.
    QString name;   ///< Within its folder.

    bool operator==(const LocalFile &) const = default;
    static void fields(const auto &field)
    {
        field("digest", &LocalFile::digest);
        field("name", &LocalFile::name);
    }
};

using LocalFiles = QList<LocalFile>;

} // namespace saltlift
