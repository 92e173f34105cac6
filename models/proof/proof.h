#pragma once

#include "models/base/enum_ids.h"
#include "models/base/message.h"

namespace saltlift {

enum class ProofKind { Packages, Database, Services, Answer, States, Health };
template <>
inline constexpr std::array enumIds<ProofKind>{"packages", "database", "services", "answer", "states", "health"};

enum class ProofState { Passed, Failed, Missing };
template <>
inline constexpr std::array enumIds<ProofState>{"passed", "failed", "missing"};

struct Proof {
    ProofKind kind = ProofKind::Packages;
    ProofState state = ProofState::Missing;
    Message detail;
    bool excused = false; ///< It is missing for a reason that the operator knows of, such as a stopped agent.
    QStringList subjects; ///< Ids of what keeps it from passing. An excuse covers only those that were shown.
    bool operator==(const Proof &) const = default;
};

/// All the proofs that a verdict needs. Each is missing until there is evidence for it.
struct Proofs {
    Proof packages{ProofKind::Packages};
    Proof database{ProofKind::Database};
    Proof services{ProofKind::Services};
    Proof answer{ProofKind::Answer};
    std::optional<Proof> states; ///< Only where an upgrade has installed.
    std::optional<Proof> health; ///< Only where there is a record to compare with, or the operator's check.

    QList<Proof> all() const
    {
        QList<Proof> list{packages, database, services, answer};
        for (const std::optional<Proof> &further : {states, health}) {
            if (further)
                list << *further;
        }
        return list;
    }
};

} // namespace saltlift
