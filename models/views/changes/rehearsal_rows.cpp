#include "models/views/changes/rehearsal_rows.h"

#include "models/base/text.h"
#include "models/base/tr.h"

namespace saltlift {

namespace {

Tone markOfCause(const StateCause &cause)
{
    return cause.effect == Effect::Note      ? Tone::Note
           : cause.effect == Effect::Warning ? Tone::Warning
                                             : markOf(verdictOf(cause.effect));
}

} // namespace

Tone markOf(RehearsalVerdict verdict)
{
    constexpr std::array tones{Tone::Good, Tone::Warning, Tone::Note, Tone::Unknown, Tone::Error};
    return tones.at(static_cast<size_t>(verdict));
}

TextRows rehearsalRows(const QList<SharedCause> &causes)
{
    TextRows rows;
    for (const SharedCause &shared : causes)
        rows << TextRow{
            keyOf(shared.cause), {label(shared.cause.effect), shared.sentence()}, markOfCause(shared.cause)};
    return rows;
}

Details rehearsalDetails(const QList<SharedCause> &causes)
{
    constexpr qsizetype mostCauses = 30;
    constexpr qsizetype mostFiles = 20;
    Details details;
    for (const SharedCause &shared : causes.mid(0, mostCauses)) {
        addDetail(details, Detail::Kind::Line, shared.title(), markOfCause(shared.cause));
        if (shared.files != shared.subjects)
            addDetail(details, Detail::Kind::Code, someOf(shared.places, mostFiles).replace(", ", "\n"));
        addDetail(details, Detail::Kind::Aside, remedyFor(shared.cause).text());
    }
    return details;
}

Details rehearsalDetails(const Rehearsal &rehearsal, const Version &to)
{
    RehearsalTally own;
    own.add({}, rehearsal, to);
    Details details;
    addDetail(details, Detail::Kind::Heading, Tr::tr("Rehearsal: %1").arg(label(rehearsal.verdict())));
    if (!rehearsal.like.isEmpty())
        addDetail(details, Detail::Kind::Aside,
                  Tr::tr("This is the result of %1, which has the same system and states.").arg(rehearsal.like));
    addDetail(details, Detail::Kind::Aside, own.coverage().sentence().text());
    if (rehearsal.verdict() == RehearsalVerdict::Sound && own.isClean())
        addDetail(details, Detail::Kind::Line, Tr::tr("Nothing would break under %1.").arg(to.text()), Tone::Good);
    return details + rehearsalDetails(own.causes());
}

} // namespace saltlift
