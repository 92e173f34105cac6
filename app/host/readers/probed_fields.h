#pragma once

#include "app/host/readers/reply.h"
#include "models/base/field_marks.h"

#include <QHash>

#include <variant>

namespace saltlift {

/// Reads a line, from that field on, into the member that T::fields() marks with its tag. False if there is none.
template <typename T>
bool readProbedField(const Line &line, qsizetype first, T &into)
{
    using Member = std::variant<bool T::*, qint64 T::*, QString T::*, QStringList T::*>;
    static const QHash<QString, Member> members = [] {
        QHash<QString, Member> byTag;
        T::fields([&](const char *, auto member, auto... marks) {
            if constexpr ((std::is_same_v<decltype(marks), Probed> || ...))
                byTag.insert(std::get<Probed>(std::tuple(marks...)).tag, member);
        });
        return byTag;
    }();
    const auto found = members.constFind(line.tag);
    if (found == members.cend())
        return false;
    if (const auto *flag = std::get_if<bool T::*>(&*found))
        into.**flag = true;
    else if (const auto *number = std::get_if<qint64 T::*>(&*found))
        into.**number = line.number(first);
    else if (const auto *text = std::get_if<QString T::*>(&*found))
        into.**text = line.from(first);
    else
        into.*std::get<QStringList T::*>(*found) << line.from(first);
    return true;
}

} // namespace saltlift
