#pragma once

#include "models/run/event.h"

#include <QHash>

#include <set>

namespace saltlift {

struct HostRun {
    Phase phase = Phase::Waiting;
    int wave = -1; ///< -1 if it is in none.
    QString jobId;
    std::optional<Baseline> baseline;
    std::optional<HostResult> result;
    bool leftOut = false; ///< By the operator, in the run.
    QDateTime started;
    QDateTime finished;
    QDateTime failedLater; ///< When it was seen to have failed, after it had succeeded.
    bool movedByHand = false;
    bool watched = false; ///< From its start to its outcome, with no resume between. Only then does its time count.
    QDateTime rejoined;   ///< When it was given another turn, after a repair.
    bool hadEarlierJob = false; ///< It had a job before it rejoined.

    bool succeeded() const { return result && isSuccess(result->outcome); }
    bool gotAJob() const { return !jobId.isEmpty() || hadEarlierJob; }
};

struct WaveRun {
    std::set<int> waiting; ///< Indexes of hosts.
    int size = 0;
    int succeeded = 0;
    int failed = 0; ///< `unknown` included.
    int skipped = 0;
    int proven = 0;            ///< Of those that succeeded: with every proof.
    int warned = 0;            ///< Of those that succeeded.
    int awaitingMaster = 0;    ///< Of those that failed: see HostResult::awaitsMaster.
    int safe = 0;              ///< Of those that failed: see HostResult::isSafe().
    bool rechecked = false;    ///< The waves before it were proven again, and the run has not waited since.
    QStringList notResponding; ///< Its hosts that were unfit for their turn when those were proven again.
    Message commandFailure;    ///< Of the command after it.
    bool approvalWanted = false;
    bool approved = false;
    QDateTime opened;
    QDateTime closed;
};

enum class RunStatus { Running, Paused, AwaitingApproval, AwaitingDecision, Stopping, Finished };
template <>
inline constexpr std::array enumIds<RunStatus>{"running",           "paused",   "awaiting-approval",
                                               "awaiting-decision", "stopping", "finished"};

/// The state that results from a run's events. The window, the command line, reports and resuming all read it.
class RunState
{
public:
    RunState() = default;
    explicit RunState(const Run &run);

    void apply(const Event &event);

    qsizetype eventCount() const { return m_eventCount; }
    const QString &id() const { return m_id; }
    const Plan &plan() const { return m_plan; }
    /// The plan's, or those that the operator has set since.
    const Limits &limits() const { return m_limits; }
    /// In the order of the plan's hosts and waves.
    const QList<HostRun> &hosts() const { return m_hosts; }
    const QList<WaveRun> &waves() const { return m_waves; }
    /// -1 if the host is not in the plan.
    int indexOf(const QString &host) const { return m_indexes.value(host, -1); }
    /// The hosts that have started and have no outcome yet.
    const std::set<int> &active() const { return m_active; }
    /// The first wave that is not closed, or the number of waves.
    int currentWave() const;
    /// Only minions move, and only among their waves that are not over.
    bool canMove(int index, int wave) const;

    /// The host's own verdict, that of the plan, or that of the hosts which stand in for it. In a rehearsal, every host
    /// with an outcome has one, unless the operator left it out.
    std::optional<Rehearsal> rehearsalOf(int index) const;

    RunStatus status() const;
    bool isFinished() const { return m_finished.isValid(); }
    /// Whether a resume has work to do: the run is unfinished, left hosts unknown or skipped, or a wave's command
    /// failed.
    bool canResume() const;
    /// Whether every host succeeded or was left out on purpose, none would break, and nothing halted the run.
    bool isFullSuccess() const;
    int count(Outcome outcome) const { return m_counts.at(static_cast<size_t>(outcome)); }
    int failures() const { return count(Outcome::Failed) + count(Outcome::Unknown); }
    /// The failures that count against limits. Minions that wait for their master's roll back do not count.
    int countedFailures() const { return failures() - m_awaitingMaster; }
    /// When hosts of that wave were seen to have failed after their proof, the earliest first.
    QList<QDateTime> laterFailures(int wave) const;
    /// The longest that a host of this stage has taken in this run.
    Seconds longest(Stage stage) const { return m_longest.at(static_cast<size_t>(stage)); }

    const QString &startedBy() const { return m_startedBy; }
    const QDateTime &started() const { return m_started; }
    const QDateTime &finished() const { return m_finished; }
    /// The hosts whose guards were active when the run ended, and that no later scan has seen finished.
    const QStringList &activeGuards() const { return m_guardsAtWork; }
    bool isPaused() const { return m_paused; }
    const QString &stoppedBy() const { return m_stoppedBy; }
    /// How the command after a wave failed, unless a resume has run it again.
    Message commandFailure() const;
    const Message &haltReason() const { return m_haltReason; }
    const QStringList &stragglers() const { return m_stragglers; }
    std::optional<Stragglers> stragglersDecision() const { return m_stragglersDecision; }
    /// Approvals, overrides, pauses, moves and the like, in order: what a report must account for.
    const Events &decisions() const { return m_decisions; }

private:
    // Each of these five tells whether the event belongs among the decisions.
    bool applyToRun(const Event &event);
    bool applyToHost(int index, const Event &event);
    bool endHost(int index, const HostResult &result, const QDateTime &time);
    bool placeHost(int index, const Event &event);
    static bool applyToWave(WaveRun &wave, const Event &event);

    void setResult(int index, const std::optional<HostResult> &result);
    void move(int index, int wave);
    void replaceCanary(int index, int wave);
    void expireRechecks();
    bool isReopenable(int index) const;
    void reopen();
    void waitAgain(int index);
    void changeLimits(const Limits &limits);

    QString m_id;
    qsizetype m_eventCount = 0;
    Plan m_plan;
    Limits m_limits;
    QList<HostRun> m_hosts;
    QList<WaveRun> m_waves;
    QHash<QString, int> m_indexes;
    QHash<QString, QList<int>> m_samples; ///< In a rehearsal: the hosts of each kind that are rehearsed.
    std::set<int> m_active;
    std::array<int, enumIds<Outcome>.size()> m_counts{};
    std::array<Seconds, enumIds<Stage>.size()> m_longest{};
    int m_awaitingMaster = 0;
    QString m_startedBy;
    QDateTime m_started;
    QDateTime m_resumed;
    QDateTime m_finished;
    QStringList m_guardsAtWork;
    bool m_paused = false;
    QString m_stoppedBy;
    Message m_haltReason;
    QStringList m_stragglers;
    std::optional<Stragglers> m_stragglersDecision;
    Events m_decisions;
};

/// A line of the list of runs.
struct RunSummary {
    QString id;
    RunKind kind = RunKind::Upgrade;
    QString ticket;
    QString who;
    QDateTime started;
    QDateTime finished; ///< Invalid while it is unfinished.
    int hosts = 0;
    int succeeded = 0;
    int failed = 0; ///< `unknown` included.
    int skipped = 0;
    bool driven = false; ///< A running process drives it now.
    QString parentRun;
    RunStatus status = RunStatus::Running;
    QDateTime soakEnd;          ///< Of the soak that it is in, or was in last.
    bool commandFailed = false; ///< See RunState::commandFailure().
    QString change;

    bool operator==(const RunSummary &) const = default;
};

/// What one run did to one host.
struct HostHistoryEntry {
    QString run;
    RunKind kind = RunKind::Upgrade;
    QDateTime time;
    Version from;
    HostResult result;
};

} // namespace saltlift
