#pragma once

#include "models/base/enum_ids.h"
#include "models/base/message.h"

namespace saltlift {

enum class Severity { Error, Warning, Note };
template <>
inline constexpr std::array enumIds<Severity>{"error", "warning", "note"};

/// Identifies a finding for scripts, such as "agent-down". It never changes, and docs/findings.md lists it.
class FindingId
{
public:
    FindingId() = default;
    explicit FindingId(QString text) : m_text(std::move(text)) {}

    const QString &text() const { return m_text; }
    bool operator==(const FindingId &) const = default;

private:
    QString m_text;
};

inline FindingId operator""_finding(const char16_t *id, size_t size)
{
    return FindingId(QString::fromRawData(reinterpret_cast<const QChar *>(id), static_cast<qsizetype>(size)));
}

inline QString idOf(const FindingId &id)
{
    return id.text();
}

/// The ids that more than one rule uses. Any other id is written in its own rule.
namespace findingIds {
inline const FindingId dpkgInterrupted = u"dpkg-interrupted"_finding;
inline const FindingId rpmInterrupted = u"rpm-interrupted"_finding;
inline const FindingId notPackaged = u"not-packaged"_finding;
inline const FindingId saltMissing = u"salt-missing"_finding;
inline const FindingId saltRemoved = u"salt-removed"_finding;
inline const FindingId agentCrashLoop = u"agent-crash-loop"_finding;
inline const FindingId agentStale = u"agent-stale"_finding;
inline const FindingId agentDuplicated = u"agent-duplicated"_finding;
inline const FindingId agentSilent = u"agent-silent"_finding;
inline const FindingId unitChanged = u"unit-changed"_finding;
inline const FindingId unsafeKillMode = u"unsafe-kill-mode"_finding;
inline const FindingId newerThanMaster = u"newer-than-master"_finding;
inline const FindingId settingLeftChanged = u"setting-left-changed"_finding;
inline const FindingId duplicateId = u"duplicate-id"_finding;
inline const FindingId agentNotAsked = u"agent-not-asked"_finding;
inline const FindingId restartUnsafe = u"restart-unsafe"_finding;
inline const FindingId foreignProgram = u"foreign-program"_finding;
inline const FindingId grainsMissing = u"grains-missing"_finding;
inline const FindingId reverted = u"reverted"_finding;
inline const FindingId guard = u"guard"_finding;
} // namespace findingIds

struct Finding {
    FindingId id;
    Severity severity = Severity::Error;
    Message summary;  ///< One sentence in plain words.
    Message evidence; ///< What the host said; may be several lines.
    Message advice;   ///< What the operator should do, if no repair does it.
    bool operator==(const Finding &) const = default;
};

using Findings = QList<Finding>;

} // namespace saltlift
