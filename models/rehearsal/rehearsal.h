#pragma once

#include "models/base/enum_ids.h"
#include "models/base/field_marks.h"
#include "models/base/message.h"

namespace saltlift {

/// What a cause means for its host, the mildest first.
enum class Effect {
    Note,
    Warning, ///< It would break if somebody ran it, but nothing is set up to run it.
    Differs,
    Before,   ///< It fails under the installed Salt too.
    Foreseen, ///< It fails after the install, as was known beforehand.
    Unknown,
    Breaks,
};
template <>
inline constexpr std::array enumIds<Effect>{"note", "warning", "differs", "before", "foreseen", "unknown", "breaks"};

/// One thing that a host found on comparing two versions of Salt. It holds names and places, and never a value.
struct StateCause {
    Effect effect = Effect::Unknown;
    QString id;
    QString what;
    QString where;
    QString detail;
    int line = 0;  ///< In `where`; 0 if it is not known.
    QString hint;  ///< An argument's new name, or the file of Salt's that had the function.
    QString runBy; ///< The setting or the file that runs it outside the highstate.
    Message why;   ///< For "not-rehearsed": Saltlift's own reason. A reason from the host is in `detail`.

    /// Identifies the cause in an override. The host scripts build the same text.
    QString subject() const { return id + '\t' + what + '\t' + where; }

    bool operator==(const StateCause &) const = default;

    static void fields(const auto &field)
    {
        field("effect", &StateCause::effect);
        field("id", &StateCause::id);
        field("what", &StateCause::what);
        field("where", &StateCause::where);
        field("detail", &StateCause::detail);
        field("line", &StateCause::line);
        field("hint", &StateCause::hint);
        field("run_by", &StateCause::runBy);
        field("why", &StateCause::why);
    }
};

struct UncheckedFile {
    QString file;
    QString why; ///< An id.
    bool operator==(const UncheckedFile &) const = default;

    static void fields(const auto &field)
    {
        field("file", &UncheckedFile::file);
        field("why", &UncheckedFile::why);
    }
};

/// The verdict of a rehearsal, the best first.
enum class RehearsalVerdict { Sound, Differs, BrokenBefore, Unknown, Breaks };
template <>
inline constexpr std::array enumIds<RehearsalVerdict>{"sound", "differs", "broken-before", "unknown", "breaks"};

/// The result of comparing a host's states and plugins under two versions of Salt.
struct Rehearsal {
    bool compared = false; ///< The host has reported that the comparison finished.
    QList<StateCause> causes;
    QString basis; ///< See rehearsalBasis().
    QString like;  ///< The similar host that was rehearsed in place of this one, if any.
    int files = 0;
    int checked = 0;
    QList<UncheckedFile> notChecked;
    QStringList rendered; ///< Files that compute names, which a master cannot read and this host has rendered.
    QString estate;       ///< For a master, a digest of its files' names. Redundant masters have the same.
    bool withFix = false;

    static Rehearsal notMade(const Message &why);
    RehearsalVerdict verdict() const;
    /// The causes that block the host's upgrade, the worst first.
    QList<StateCause> obstacles() const;
    bool operator==(const Rehearsal &) const = default;

    static void fields(const auto &field)
    {
        field("compared", &Rehearsal::compared);
        field("causes", &Rehearsal::causes);
        field("basis", &Rehearsal::basis);
        field("like", &Rehearsal::like);
        field("files", &Rehearsal::files);
        field("checked", &Rehearsal::checked);
        field("not_checked", &Rehearsal::notChecked);
        field("rendered", &Rehearsal::rendered);
        field("estate", &Rehearsal::estate);
        field("with_fix", &Rehearsal::withFix);
    }
};

/// Whether `one` should represent similar hosts rather than `other`. The worse verdict wins, and Unknown always loses.
bool isBetterRepresentative(const Rehearsal &one, const Rehearsal &other);

} // namespace saltlift
