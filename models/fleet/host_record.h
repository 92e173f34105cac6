#pragma once

#include "models/host/access.h"
#include "models/host/facts/facts.h"
#include "models/host/finding.h"
#include "models/host/host.h"
#include "models/job/repair.h"

#include <memory>

namespace saltlift {

/// The result of pinging a minion through its masters. Only Answers is a sign of health.
enum class PingResult {
    NotAsked,
    Silent,
    Answers,
    CouldNotAsk, ///< None of its masters could be asked.
    Ambiguous,   ///< Its id answered, but that is or may be another host.
};
template <>
inline constexpr std::array enumIds<PingResult>{"not-asked", "silent", "answers", "could-not-ask", "ambiguous"};

/// What one scan saw of a host.
struct ScanResult {
    QDateTime time;                     ///< Invalid if the host was never scanned.
    std::shared_ptr<const Facts> facts; ///< Null if it was unreachable.
    std::optional<AccessError> error;
    QString user; ///< The user and the port, as the SSH configuration resolved them.
    int port = 0;
    PingResult ping = PingResult::NotAsked;
    Version answered;
    Message busError;              ///< On a master: why the last question to it failed.
    bool publishesNothing = false; ///< On a master: `busError` says that none of its minions answers.
    bool carriesAnswers = false;   ///< On a master: some minion has answered through this process.
    bool lacksGrains = false;      ///< Its minion answered, but without the grain os_family.
    Route route = Route::Ssh;      ///< The route that was used, so never Auto.
    QStringList nodeGroups;        ///< Its masters' node groups that contain the host.
};

/// All that is known of a host, and what follows from it. Cheap to copy.
struct HostRecord {
    Host host;
    ScanResult seen;
    QStringList ownGroups; ///< The groups from the inventory. `host.groups` also has the node groups.
    bool scanning = false;

    QStringList masters;        ///< The fleet's hosts that it reports to, which may include itself.
    QStringList unknownMasters; ///< Names in its configuration that match no host of the fleet.
    QString sameAs;             ///< An earlier entry of the fleet for the same machine.
    Findings findings;          ///< The worst first.
    std::optional<Repair> repair;
    QList<Offer> offers;
    bool behind = false; ///< Its Salt is below the fleet's target, so a plan with no options would move it.

    const Facts *facts() const { return seen.facts.get(); }
    bool has(const FindingId &id) const;
    bool has(Severity severity) const;
    /// Whether it is a minion that Saltlift lists but cannot change, such as one on Windows.
    bool isForeign() const { return facts() && facts()->foreign; }
    /// Whether the last scan went through the minion, so that the host may be unreachable if the minion stops.
    bool dependsOnMinion() const { return seen.route == Route::Master; }
    bool isFlagged() const { return has(Severity::Error) || has(Severity::Warning); }
    /// Whether its minion is up, and has not been seen to answer.
    bool isUnanswered() const
    {
        return facts() && facts()->isUp(Role::Minion) && !facts()->masterless && seen.ping != PingResult::Answers;
    }
    /// What the package manager would install, which may be a new major version.
    Version candidate() const;
    /// The host with its facts as grains, for a Target to match.
    Host withGrains() const;
};

using HostRecords = QList<HostRecord>;

/// The record as plain text, for a ticket or a colleague.
QString diagnosis(const HostRecord &record);

} // namespace saltlift
