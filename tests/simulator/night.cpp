#include "tests/simulator/night.h"

#include "app/async/simulated_clock.h"
#include "models/change/follow_ups.h"
#include "models/plan/steps/rehearsal_plan.h"
#include "tests/simulator/desktop.h"
#include "tests/simulator/mishaps.h"

using namespace std::chrono_literals;

namespace saltlift::simulator {

namespace {

// Agrees to every plan, and takes over the leases of a dead run.
class SimulatedOperator : public Operator
{
public:
    explicit SimulatedOperator(Promises &promises) : m_promises(promises) {}

    bool hasAgreedToStart() const { return m_agreed; }

    void review(const Proposal &proposal, std::function<void(Answer)> answer) override
    {
        m_promises.allowChanges(false);
        if (!proposal.plan)
            return answer(answers::Leave{proposal.plan.error()});
        const Plan &plan = *proposal.plan;
        if (plan.kind == RunKind::Repair && plan.jobs() == 0)
            return answer(answers::Leave{});
        if (proposal.refusal) {
            m_promises.check(proposal.refusal->id == ErrorId::Leased, "An answer", proposal.refusal->message,
                             "keeps the run from starting");
        } else {
            trace(plan);
            m_rehearses = std::exchange(m_isFirst, false) ? hostsToRehearse(plan) > 0 : hostsNotRehearsed(plan) > 0;
        }
        m_agreed = !m_rehearses;
        m_promises.allowChanges(true);
        answer(answers::Proceed{proposal.refusal.has_value(), m_rehearses});
    }

private:
    void trace(const Plan &plan)
    {
        m_promises.trace("plan: " + idOf(plan.kind));
        for (const PlannedHost &planned : plan.hosts)
            m_promises.trace(QStringLiteral("  %1 %2 %3 to %4 %5")
                                 .arg(planned.host.name, idOf(planned.intent), planned.from.text(), planned.to.text(),
                                      planned.reason.text()));
    }

    Promises &m_promises;
    bool m_isFirst = true;
    bool m_rehearses = false;
    bool m_agreed = false;
};

class Night
{
public:
    Night(quint32 seed, bool tracing)
        : m_dice(seed), m_estate(m_clock, m_dice), m_promises(m_clock, m_estate, tracing),
          m_network(m_clock, m_dice, m_estate, m_promises),
          m_desktop(m_clock, m_dice, m_network, m_promises, m_estate.inventory()), m_mishaps(m_clock),
          m_operator(m_clock)
    {}

    NightReport simulate()
    {
        const Instant morning = m_clock.after(8h);
        m_promises.afterStep();
        m_operator.start(work());
        while (!m_operator.isEmpty() && m_promises.broken().isEmpty()) {
            m_promises.check(m_clock.step() && !m_clock.hasPassed(morning), "An answer", "the run", "never ends");
            m_promises.afterStep();
        }
        m_promises.check(!m_desktop.storesThePassword(), "Secrets", "the store", "holds a password");
        NightReport report{m_promises.broken(), m_promises.digest()};
        for (const auto &[id, run] : m_promises.runs()) {
            for (const HostRun &host : run.hosts())
                ++report.outcomes[!host.result            ? "none"
                                  : host.result->reverted ? "reverted"
                                                          : idOf(host.result->outcome)];
        }
        return report;
    }

private:
    PlanOptions plainOptions()
    {
        PlanOptions options{.target = versionOf(Point::Target), .soak = m_dice.seconds(0, 8)};
        options.timeouts = {
            .stayUp = m_dice.oneOf({2s, 2s, 7s, 20s}), .answer = 20s, .job = 60s, .lost = 25s, .lease = 90s};
        options.guardTime = m_dice.oneOf({10s, 30s});
        return options;
    }

    PlanOptions anyOptions()
    {
        PlanOptions options = plainOptions();
        options.atOnce = m_dice.between(1, 4);
        options.failureBudget.value = m_dice.between(0, 2);
        options.waves = *Amount::parseList(m_dice.oneOf<QString>({"", "", "100%", "2"}));
        options.atOncePerGroup = m_dice.percent(15) ? 1 : 0;
        options.approveWaves = m_dice.percent(15);
        options.changePins = m_dice.percent(50);
        options.suspendStates = m_dice.percent(15);
        options.reboot = m_dice.percent(25);
        options.lowerAuthFor = m_dice.percent(50) ? 10min : 0min;
        options.stragglers = m_dice.oneOf({Stragglers::Ask, Stragglers::Restore, Stragglers::Keep});
        options.rehearse =
            m_dice.oneOf({Rehearse::Auto, Rehearse::Auto, Rehearse::All, Rehearse::Sample, Rehearse::None});
        options.compileAtOnce = m_dice.between(0, 2);
        options.noRevert = m_dice.percent(20);
        if (m_troubled && m_dice.percent(10)) {
            options.end = m_clock.now().addSecs(m_dice.between(30, 150));
            options.hostTime = 10s;
        }
        return options;
    }

    Task<> work()
    {
        m_troubled = m_dice.percent(85);
        m_deaths = m_dice.oneOf({0, 0, 1, 3});
        m_network.setUnreliable(m_troubled && m_dice.percent(50));
        m_estate.setInstallsMayHang(m_troubled);
        if (m_troubled)
            m_mishaps.start(causeMishaps(m_clock, m_dice, m_estate, m_promises));
        if (m_dice.percent(4))
            co_await planAndRun(RunKind::Download, anyOptions());
        if (m_dice.percent(4))
            co_await planAndRun(RunKind::Rehearsal, anyOptions());
        const bool anyHeld = std::ranges::any_of(m_estate.machines(), [](const Machine &machine) {
            return machine.held || machine.usesLostModule || machine.losesService;
        });
        const PlanOptions options = anyOptions();
        const bool unprovable = options.lowerAuthFor == 0s && mayShutOutAllOfAMaster();
        const bool refusedRoute = std::ranges::any_of(m_estate.machines(), [&](const Machine &machine) {
            return machine.route != Route::Ssh && (options.noRevert || machine.installed == Point::Ancient);
        });
        const bool ran = co_await planAndRun(RunKind::Upgrade, options);
        if (!m_troubled && !anyHeld && !unprovable && !refusedRoute && m_estate.flaw() == Flaw::None)
            expectAllUpgraded(ran);
        if (ran)
            co_await followUp();
        if (m_troubled && m_estate.flaw() == Flaw::None && allOverSsh() && m_dice.percent(40))
            co_await finishInPeace();
        m_mishaps.cancel();
        const auto isWatched = [](const Machine &machine) {
            return !machine.on || machine.isBusy() ||
                   (machine.guarded && machine.guarded->guard->state <= GuardState::Checking);
        };
        do
            co_await m_clock.sleep(10s);
        while (std::ranges::any_of(m_estate.machines(), isWatched));
        m_promises.checkMorning();
    }

    Task<> followUp()
    {
        const QString id = m_promises.run().id();
        const Plan plan = m_promises.run().plan();
        if (m_promises.run().canResume() && m_dice.percent(50))
            co_await resume();
        const int choice = m_dice.bounded(100);
        if (choice < 12) {
            const ChangeRequest back{
                .kind = RunKind::Rollback, .options = rollbackOptions(plan), .basis = RollbackOf{{id}}};
            co_await carryOut(back);
        } else if (choice < 40 && !m_promises.run().isFullSuccess()) {
            co_await repair();
            const ChangeRequest retry{.options = retryOptions(RunState(Run{id, plan})), .basis = RetryOf{id}};
            co_await carryOut(retry);
        }
    }

    // Whatever the night has left, a repair and another upgrade must bring every host to the target.
    Task<> finishInPeace()
    {
        m_promises.trace("! all is calm");
        m_mishaps.cancel();
        m_network.setUnreliable(false);
        m_estate.setInstallsMayHang(false);
        m_troubled = false;
        co_await m_clock.sleep(15min);
        tidyUp(m_estate);
        co_await m_clock.sleep(2min);
        co_await repair();
        // That a master's own minion is deaf shows only once the master is back.
        if (!m_promises.runs().empty() && m_promises.run().failures() > 0)
            co_await repair();
        PlanOptions options = plainOptions();
        options.acceptMasterChanges = true;
        options.lowerAuthFor = 10min;
        options.stragglers = Stragglers::Restore;
        if (mayShutOutAllOfAMaster()) {
            options.overrideReason = "its minions are too old for it";
            options.accept.insert("answer", {});
        }
        const bool ran = co_await planAndRun(RunKind::Upgrade, options);
        expectAllUpgraded(ran);
    }

    // What has lost its minion stays broken otherwise.
    bool allOverSsh()
    {
        return std::ranges::all_of(m_estate.machines(),
                                   [](const Machine &machine) { return machine.route == Route::Ssh; });
    }

    // Other masters have a minion of their own, which is upgraded with them.
    bool mayShutOutAllOfAMaster()
    {
        return std::ranges::any_of(m_estate.machines(), [](const Machine &machine) {
            return machine.installed == Point::Ancient && machine.masters.first()->daemon(Role::Syndic);
        });
    }

    void expectAllUpgraded(bool ran)
    {
        m_promises.check(ran && m_promises.run().isFullSuccess(), "Progress", "the run",
                         "fails though nothing is wrong");
        for (const Machine &machine : m_estate.machines()) {
            const bool good = std::ranges::all_of(machine.daemons, [](const Daemon &daemon) {
                return daemon.isUp() && daemon.last().release == Point::Target;
            });
            m_promises.check(good, "Progress", machine.name, "is not on the target though nothing is wrong");
        }
    }

    Task<> repair()
    {
        Condition scanned(m_clock);
        engine().scan({}, false, [&] { scanned.wakeAll(); });
        co_await scanned.wait();
        QStringList names;
        for (const HostRecord &record : engine().records())
            names << record.host.name;
        const ChangeRequest request{RunKind::Repair, names, plainOptions()};
        co_await carryOut(request);
    }

    Task<bool> planAndRun(RunKind kind, const PlanOptions &options) { return carryOut({kind, {}, options}); }

    // Takes the change through the engine's workflow. It ends when the run has, however often the desktop dies.
    Task<bool> carryOut(ChangeRequest request)
    {
        for (;;) {
            std::optional<Result<QString>> started;
            const auto decider = std::make_shared<SimulatedOperator>(m_promises);
            engine().carryOut(request, decider, [&](const Result<QString> &run) {
                started = run;
                m_desktop.changed().wakeAll();
            });
            const size_t runsBefore = m_promises.runs().size();
            bool died = false;
            while (!died && (!started || engine().isDriving())) {
                if (engine().isDriving() && m_promises.runs().size() > runsBefore && !m_promises.run().isFinished())
                    died = co_await attend();
                else
                    co_await m_desktop.changed().wait(m_clock.after(1s));
            }
            if (started && !*started) {
                m_promises.trace("no run: " + started->error().message);
                co_return false;
            }
            m_promises.allowChanges(false);
            if (died && !m_promises.runs().empty() && !m_promises.run().isFinished())
                co_await resume();
            // After a rehearsal that the desktop did not survive, the operator asks for the change again.
            if (started || decider->hasAgreedToStart())
                co_return true;
        }
    }

    // Resumes the last run, until it has finished.
    Task<> resume()
    {
        EngineReply<QString> started(m_clock);
        bool takeOver = false;
        do {
            co_await m_clock.sleep(takeOver ? 0s : m_dice.time(1s, 60s));
            m_promises.allowChanges(true);
            engine().resume(m_promises.run().id(), takeOver, started.callback());
            const Result<QString> id = co_await started.take();
            takeOver = !id;
            if (id)
                co_await attend();
            else
                m_promises.check(id.error().id == ErrorId::Leased, "An answer", id.error().message,
                                 "keeps the run from starting");
            m_promises.allowChanges(false);
        } while (takeOver || !m_promises.run().isFinished());
    }

    // Until the run closes or the desktop dies, which it may do after any event or at any time. True if it died.
    Task<bool> attend()
    {
        int wakingsToLive = m_deaths > 0 ? m_dice.between(1, 60) : -1;
        Instant nextRequest = m_clock.after(m_dice.time(1s, 20s));
        while (engine().isDriving()) {
            co_await m_desktop.changed().wait(nextRequest);
            if (--wakingsToLive == 0) {
                m_promises.trace("! the desktop dies");
                --m_deaths;
                m_desktop.restart();
                co_return true;
            }
            if (m_clock.hasPassed(nextRequest)) {
                steer();
                nextRequest = m_clock.after(m_dice.time(1s, 10s));
            }
        }
        co_return false;
    }

    void steer()
    {
        const RunState &state = m_promises.run();
        Event request;
        if (state.status() == RunStatus::AwaitingApproval)
            request = events::Approved{};
        else if (state.status() == RunStatus::AwaitingDecision)
            request = events::StragglersDecided{.decision = m_dice.oneOf({Stragglers::Keep, Stragglers::Restore})};
        else if (state.isPaused())
            request = events::Unpaused{};
        else if (m_troubled && m_dice.percent(2))
            request = m_dice.oneOf<Event>({events::Paused{}, events::StopRequested{}, events::LeftOut{}});
        else if (m_troubled && m_dice.percent(4))
            request = events::LimitsChanged{.limits = widerLimits(state.limits())};
        else
            return;
        if (auto *leftOut = request.as<events::LeftOut>())
            leftOut->host = m_estate.any().name;
        engine().request(state.id(), request);
    }

    // Narrower ones would leave hosts in progress beyond them, which is no fault.
    Limits widerLimits(Limits limits)
    {
        limits.end = limits.end.isValid() ? limits.end.addSecs(m_dice.between(0, 90)) : QDateTime();
        limits.atOnce += m_dice.between(0, 2);
        limits.failureBudget.value += m_dice.between(0, 1);
        return limits;
    }

    Engine &engine() { return m_desktop.engine(); }

    SimulatedClock m_clock;
    Dice m_dice;
    Estate m_estate;
    Promises m_promises;
    Network m_network;
    SimulatedDesktop m_desktop;
    bool m_troubled = false;
    int m_deaths = 0;
    TaskGroup m_mishaps;
    TaskGroup m_operator;
};

} // namespace

NightReport simulateNight(quint32 seed, bool tracing)
{
    return Night(seed, tracing).simulate();
}

} // namespace saltlift::simulator
