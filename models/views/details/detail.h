#pragma once

#include "models/views/tone.h"

namespace saltlift {

/// One paragraph about a host, a cause or a run.
struct Detail {
    enum class Kind { Heading, Line, Aside, Code, Button };

    Kind kind = Kind::Line;
    QString text;
    Tone tone = Tone::None;
    std::optional<Choice> choice; ///< What a button chooses; without one, it is the plain repair.

    bool operator==(const Detail &) const = default;
};

using Details = QList<Detail>;

/// Adds nothing for an empty text.
void addDetail(Details &details, Detail::Kind kind, const QString &text, Tone tone = Tone::None);

/// Warns that a repair also configures these packages. Adds nothing if there are none.
void addOtherPackagesWarning(Details &details, const QStringList &packages);
/// The steps as numbered lines.
QString stepList(const Steps &steps, PackageManager manager);

/// Formats the details for a terminal.
QString plainText(const Details &details);

} // namespace saltlift
