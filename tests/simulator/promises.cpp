#include "tests/simulator/promises.h"

#include "app/host/scripts.h"
#include "models/json/plan_json.h"
#include "models/json/stored_json.h"
#include "models/plan/overrides.h"
#include "tests/simulator/network.h"
#include "tests/simulator/night.h"
#include "tests/simulator/request.h"

#include <cstdio>

using namespace std::chrono_literals;

namespace saltlift::simulator {

namespace {

// The engine may rely on a probe of a master that came back two seconds before it was needed.
constexpr Milliseconds ageOfFreshProbe = 2s + 2 * Network::longestDelay;
// Far more than all of a simulated run's timeouts for one host, end to end.
constexpr Milliseconds longestTurn = 20min;

template <typename Wanted>
bool wasSince(const std::map<Point, Instant> &times, Instant since, Wanted wanted)
{
    return std::ranges::any_of(times, [&](const auto &entry) { return wanted(entry.first) && entry.second >= since; });
}

const Job *installOf(const Machine &machine, const QString &run)
{
    for (const auto &[id, job] : machine.jobs) {
        if (job.run == run && job.installed)
            return &job;
    }
    return nullptr;
}

} // namespace

Promises::Promises(Clock &clock, Estate &estate, bool tracing) : m_clock(clock), m_estate(estate), m_tracing(tracing) {}

void Promises::check(bool holds, const char *promise, const QString &subject, const char *otherwise)
{
    if (holds || !m_broken.isEmpty())
        return;
    m_broken = QStringLiteral("%1: %2 %3").arg(promise, subject, otherwise);
    trace("BROKEN " + m_broken);
}

void Promises::trace(const QString &text)
{
    const auto time = (m_clock.instant() - Instant(24h)).count();
    m_digest.addData(QByteArray::number(time) + text.toUtf8());
    if (m_tracing)
        std::printf("%9.3f %s\n", static_cast<double>(time) / 1000, qPrintable(text));
}

const PlannedHost &Promises::planned(const Machine &machine) const
{
    return m_run->plan().hosts.at(m_run->indexOf(machine.name));
}

const HostRun &Promises::hostRun(const Machine &machine) const
{
    return m_run->hosts().at(m_run->indexOf(machine.name));
}

void Promises::runOpened(const Run &run)
{
    if (!m_runs.contains(run.id)) {
        const auto stored = m_store->run(run.id);
        const QString text = stored ? QString::fromUtf8(planToJson(stored->plan)) : QString();
        check(stored && !text.contains(Estate::password), "Secrets", run.id, "is not stored, or with a password");
        checkLanguage(text);
        m_run = &m_runs.try_emplace(run.id, Run{run.id, run.plan}).first->second;
        m_eventsRead = 0;
        for (auto &[name, memory] : m_memory)
            memory.everProven = false;
    }
    m_wavesEnded = m_clock.instant();
    for (auto &[name, memory] : m_memory)
        memory.turnCame = memory.active = m_clock.instant();
    readEvents();
}

void Promises::readEvents()
{
    const auto events = m_store->eventsFrom(m_run->id(), m_eventsRead);
    check(bool(events), "An answer", m_run->id(), "cannot be read");
    for (const Event &event : events ? *events : Events()) {
        ++m_eventsRead;
        take(event);
    }
}

// What is stored must follow the language of whoever reads it later.
void Promises::checkLanguage(const QString &stored)
{
    if (const qsizetype at = stored.indexOf(translationMark); at >= 0)
        check(false, "Language", stored.mid(at, 80), "is stored as translated text");
}

void Promises::take(const Event &event)
{
    const QString text = QString::fromUtf8(eventToJson(event));
    trace("  " + text);
    check(!text.contains(Estate::password), "Secrets", event.host(), "has its password in an event");
    checkLanguage(text);
    const Machine *machine = event.host().isEmpty() ? nullptr : &m_estate.at(event.host());
    if (event.is<events::PhaseChanged>() && hostRun(*machine).phase == Phase::Waiting)
        m_memory[event.host()].turnCame = m_memory[event.host()].active = m_clock.instant();
    if (event.is<events::JobPrepared>())
        checkLimits(*machine);
    m_run->apply(event);

    if (event.is<events::WaveClosed>())
        m_wavesEnded = m_clock.instant();
    if (event.is<events::Finished>())
        checkEnd();
    if (!event.is<events::HostEnded>())
        return;
    const HostResult &result = event.as<events::HostEnded>()->result;
    check(!result.reason.isEmpty(), "An answer", event.host(), "has an outcome with no reason");
    check(result.outcome != Outcome::Skipped || !installOf(*machine, m_run->id()), "An answer", event.host(),
          "is called skipped, though the run has changed it");
    checkAgreement(*machine, result);
    if (isSuccess(result.outcome)) {
        m_memory[event.host()].everProven = true;
        checkProof(*machine, result, m_memory[event.host()].turnCame - ageOfFreshProbe);
    }
}

void Promises::requestSent(const Machine &machine, const QStringList &words)
{
    static const QSet<QString> reading{
        "probe",    "simulate",       "last_states",         "ask_versions",        "ask_activity",
        "ask_tops", "health_compare", "states_mention_salt", "find_package_manager"};
    static const QSet<QString> changing{
        "lease_claim",          "lease_release",   "job_start",    "job_watch",     "job_withdraw",
        "ask_baseline",         "forget_baseline", "tell_minions", "sign_in",       "ask_disabled_states",
        "restore_auth_version", "compare_states",  "job_forget",   "guard_confirm", "guard_commit",
        "guard_doubt",          "health_record"};
    const QString &command = words.first();
    if (command.startsWith(u"KIND="))
        return;
    trace(machine.name + " <- " + words.mid(0, command == u"job_start" || command == u"probe" ? 2 : -1).join(' '));
    check(reading.contains(command) || changing.contains(command), "Survival", machine.name,
          "was sent a command that might interfere with its job");
    check(reading.contains(command) || m_changesAllowed, "Care", machine.name, "was changed by a scan or a plan");
    check(words.filter(Estate::password).isEmpty(), "Secrets", machine.name, "was sent its password in a script");
    if (command == u"probe" && words.at(1) == u"full")
        m_memory[machine.name].probed = m_clock.instant();
    if (command == u"job_start")
        checkStart(machine, words);
}

void Promises::checkStart(const Machine &machine, const QStringList &words)
{
    readEvents();
    check(hostRun(machine).jobId == words.at(1), "Survival", machine.name, "gets a job that a resume would not find");
    check(planned(machine).intent == Intent::Change && !hostRun(machine).result, "Care", machine.name,
          "gets a job that it was not to get");
    QStringList shown;
    for (const Step &step : planned(machine).steps)
        shown << stepCommand(step);
    check(stepsIn(words.at(2)) == shown, "Care", machine.name, "gets other steps than the plan showed");
    check(!machine.held || m_run->plan().options.changePins || !m_run->plan().traits().isRollout ||
              planned(machine).from == planned(machine).to,
          "Care", machine.name, "is changed despite a hold");
    if (m_run->plan().traits().isRollout && planned(machine).from != planned(machine).to)
        checkOrder(machine, pointOf(planned(machine).to.text()));
}

// No check can exclude a change just after it. So order must have held at some moment of the host's final check.
void Promises::checkOrder(const Machine &machine, Point target)
{
    const Instant since = m_memory[machine.name].probed - ageOfFreshProbe;
    const bool up = target > pointOf(planned(machine).from.text());
    for (const Machine &other : m_estate.machines()) {
        const Memory &memory = m_memory[other.name];
        if (&other == &machine)
            continue;
        if (up && machine.masters.contains(&other)) {
            check(wasSince(memory.masterRan, since, [&](Point ran) { return ran >= target; }), "Order", machine.name,
                  "moves past what its master runs");
        } else if (!up && other.masters.contains(&machine)) {
            const bool wasOlder = wasSince(memory.fullyInstalled, m_memory[machine.name].turnCame,
                                           [&](Point had) { return had <= target; });
            const Process &agent = other.daemon(Role::Minion)->last();
            check(other.installed <= target || wasOlder, "Order", machine.name,
                  agent.release <= target ? "goes back below what a minion has installed" : "goes back below a minion");
        }
    }
}

void Promises::checkLimits(const Machine &machine)
{
    const Plan &plan = m_run->plan();
    check(m_run->stoppedBy().isEmpty(), "Care", machine.name, "starts after the run was stopped");
    check(!m_run->limits().end.isValid() || !plan.traits().changesHosts || m_clock.now() < m_run->limits().end, "Care",
          machine.name, "starts after the maintenance window");
    int failures = 0;
    for (const HostRun &host : m_run->hosts()) {
        const auto outcome = host.result ? host.result->outcome : Outcome::Skipped;
        if ((outcome != Outcome::Failed && outcome != Outcome::Unknown) || host.result->awaitsMaster)
            continue;
        ++failures;
        const Wave wave = plan.waves.value(host.wave);
        check(!wave.canary && (wave.stage == Stage::Minions || !plan.traits().isRollout), "Harm", machine.name,
              "starts after a master or a canary has failed");
    }
    check(failures <= m_run->limits().failureBudget.value || plan.kind == RunKind::Rehearsal, "Harm", machine.name,
          "starts with the failure budget spent");
}

void Promises::jobBegins(const Machine &machine, const Job &job)
{
    trace(machine.name + " begins job " + job.id);
    const RunState &run = m_runs.at(job.run);
    const HostRun &host = run.hosts().at(run.indexOf(machine.name));
    check(!installOf(machine, job.run), "Survival", machine.name, "gets a second job in one run");
    check(host.jobId == job.id && (!host.result || host.result->outcome == Outcome::Unknown), "An answer", machine.name,
          "begins a job that the run has given up");
}

void Promises::checkHarm()
{
    const PlanOptions &options = m_run->plan().options;
    int unproven = 0;
    QSet<QString> harmedKinds;
    for (const Machine &machine : m_estate.machines()) {
        const Job *job = installOf(machine, m_run->id());
        if (!job)
            continue;
        check(!machine.usesLostModule || hasAccepted(planned(machine), u"rehearsal") ||
                  (options.rehearse != Rehearse::All && options.rehearse != Rehearse::Sample),
              "Harm", machine.name, "gets an install that its rehearsal has shown to break it");
        unproven += m_memory[machine.name].everProven ? 0 : 1;
        const Flaw flaw = m_estate.flawOn(machine);
        if (flaw == Flaw::None || flaw == Flaw::DiesLater || job->notes.contains("kept-stopped") ||
            !options.waves.isEmpty() || m_run->plan().waves.at(hostRun(machine).wave).canary)
            continue;
        const QString kind = planned(machine).canaryFor;
        check(kind.isEmpty() || !harmedKinds.contains(kind) || !job->finished, "Harm", machine.name,
              "is the second of its kind to get a release that never works");
        harmedKinds << kind;
    }
    check(unproven <= m_run->limits().failureBudget.value + m_run->limits().atOnce, "Harm", m_run->id(),
          "has more hosts changed and not proven than the budget and --at-once allow");
}

// Each part of the proof must have been true at some moment since then, and of one and the same process.
void Promises::checkProof(const Machine &machine, const HostResult &result, Instant since)
{
    const Point target = pointOf(planned(machine).to.text());
    if (m_run->plan().kind == RunKind::Rehearsal) {
        const bool breaks = result.rehearsal && result.rehearsal->verdict() == RehearsalVerdict::Breaks;
        check(!installOf(machine, m_run->id()), "Care", machine.name, "was changed by a rehearsal");
        return check(result.outcome == Outcome::Current || breaks == machine.usesLostModule, "Proof", machine.name,
                     "has the wrong verdict");
    }
    const bool overridden = m_run->plan().options.accept.contains("states");
    // A repair or a way back is judged by what it found.
    check(machine.serviceRuns || !machine.serviceRanBefore.value(m_run->id()) || !installOf(machine, m_run->id()) ||
              m_run->plan().kind != RunKind::Upgrade,
          "Proof", machine.name, "is called upgraded, though it has lost a service");
    check(!machine.usesLostModule || m_run->plan().kind != RunKind::Upgrade || !installOf(machine, m_run->id()) ||
              (overridden && result.missingProofs().contains(ProofKind::States)),
          "Proof", machine.name, "is called upgraded, though its states no longer compile");
    if (result.outcome == Outcome::Downloaded)
        return check(machine.downloaded == target, "Proof", machine.name, "has not downloaded the target");
    check(wasSince(m_memory[machine.name].fullyInstalled, since, [&](Point had) { return had == target; }), "Proof",
          machine.name, "does not have the target fully installed");
    const auto isPassed = [&](ProofKind kind) {
        return std::ranges::find(result.proofs, kind, &Proof::kind)->state == ProofState::Passed;
    };
    for (const Daemon &daemon : machine.daemons) {
        const bool stopped = std::ranges::any_of(
            daemon.processes, [](const Process &process) { return process.ended && !process.crashed; });
        if (stopped && result.keptStopped.contains(daemon.name()))
            continue;
        const auto staysUp = [&](const Process &process) {
            const Instant end = process.ended.value_or(m_clock.instant());
            return process.release == target && end >= since &&
                   end - process.started >= m_run->plan().options.timeouts.stayUp;
        };
        check(std::ranges::any_of(daemon.processes, staysUp), "Proof", machine.name,
              "has a daemon that did not stay up on the target");
        const auto answered = [&](const Process &process) {
            return process.release == target && process.answered >= since;
        };
        const bool excused =
            !isPassed(ProofKind::Answer) && (!result.keptStopped.isEmpty() || m_run->plan().kind == RunKind::Repair);
        check(daemon.role != Role::Minion || excused || std::ranges::any_of(daemon.processes, answered), "Proof",
              machine.name, "has not answered through a master");
    }
}

void Promises::checkEnd()
{
    for (int index = 0; index < m_run->hosts().size(); ++index) {
        const Machine &machine = m_estate.at(m_run->plan().hosts.at(index).host.name);
        const auto &result = m_run->hosts().at(index).result;
        check(result && !result->reason.isEmpty(), "An answer", machine.name, "has no outcome at the end of the run");
        check(!m_store->log(m_run->id(), machine.name).contains(Estate::password), "Secrets", machine.name,
              "has its password in its log");
        // A proof that was in progress when the waves ended counts as the last one.
        if (result && isSuccess(result->outcome) && m_run->plan().traits().isRollout && !m_run->waves().isEmpty())
            checkProof(machine, *result, m_wavesEnded - 30s);
    }
}

void Promises::afterStep()
{
    const Instant now = m_clock.instant();
    for (const Machine &machine : m_estate.machines()) {
        Memory &memory = m_memory[machine.name];
        if (!machine.unfinished)
            memory.fullyInstalled[machine.installed] = now;
        if (const Daemon *master = machine.daemon(Role::Master); master && master->isUp())
            memory.masterRan[master->last().release] = now;
        const bool goesBack = machine.guarded && machine.guarded->guard->state == GuardState::Reverting;
        if (!std::exchange(memory.wasGoingBack, goesBack) && goesBack)
            checkGoingBack(machine);
    }
    if (!m_run || !m_changesAllowed || m_run->isFinished())
        return;
    for (const int index : m_run->active()) {
        const QString &name = m_run->plan().hosts.at(index).host.name;
        check(now < m_memory[name].active + longestTurn, "An answer", name, "gets no outcome");
    }
    if (m_run->plan().kind == RunKind::Upgrade)
        checkHarm();
}

} // namespace saltlift::simulator
