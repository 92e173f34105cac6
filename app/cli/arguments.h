#pragma once

#include "app/cli/syntax.h"
#include "models/base/result.h"

#include <QMap>

namespace saltlift::cli {

/// A command line that has been checked against the syntax.
struct Arguments {
    std::optional<CommandSpec> command; ///< Absent only with --help or --version.
    QStringList operands;
    QMap<QString, QStringList> options; ///< By long name.

    static Result<Arguments> parse(const QStringList &words);

    bool has(const QString &name) const { return options.contains(name); }
    QString value(const QString &name) const { return has(name) ? options.value(name).last() : QString(); }
    /// Every value of a repeatable option, split at commas.
    QStringList list(const QString &name) const;
};

Error usageError(const QString &message);

} // namespace saltlift::cli
