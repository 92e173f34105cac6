#include "tests/simulator/network.h"

#include "tests/relay/played_relay.h"
#include "tests/simulator/guard.h"
#include "tests/simulator/job_runner.h"
#include "tests/simulator/probe_reply.h"
#include "tests/simulator/request.h"

using namespace std::chrono_literals;

namespace saltlift::simulator {

namespace {

Reply replyOf(const QString &lines)
{
    QByteArray text = "begin\n" + lines.toUtf8() + "end";
    return {"@sl1\t" + text.replace('|', '\t').replace("\n", "\n@sl1\t") + '\n'};
}

QString bootIdOf(const Machine &machine, int boot)
{
    return machine.name + '-' + QString::number(boot);
}

QString tellGuard(Machine &machine, GuardRequest word, const QString &id)
{
    const auto found = machine.jobs.find(id);
    if (found == machine.jobs.end() || !found->second.guard)
        return {};
    Guard &guard = *found->second.guard;
    if (word == GuardRequest::Recheck) {
        guard.doubted = guard.asked = true;
    } else if (word == GuardRequest::Commit) {
        guard.state = guard.state == GuardState::Watching ? GuardState::Committed : guard.state;
    } else {
        guard.confirmed = true;
        guard.doubted = false;
        if (guard.state == GuardState::Kept || guard.state == GuardState::Unproven)
            guard.state = GuardState::Proven;
    }
    return guardLines(&found->second);
}

QString signLines(const QString &tag, bool serviceRuns, const QStringList &kinds)
{
    QString lines = tag + "|service|shop.service|" + (serviceRuns ? "running" : "stopped") + "|0|\n";
    for (const QString &kind : kinds)
        lines += tag + "|looked|" + kind + '\n';
    return lines;
}

QString answerAboutHealth(Machine &machine, const QStringList &words)
{
    const bool records = words.first() == u"health_record";
    const QStringList kinds = words.at(records ? 2 : 1).split(',');
    if (records && !(machine.isBusy() && machine.serviceRanBefore.contains(words.at(1))))
        machine.serviceRanBefore[words.at(1)] = machine.serviceRuns;
    QString lines = signLines("sign", machine.serviceRuns, kinds);
    for (const QString &run : records ? QStringList() : words.sliced(2)) {
        // A record lists only the services that run.
        if (machine.serviceRanBefore.contains(run))
            lines += signLines("earlier|" + run, true, kinds).section('\n', machine.serviceRanBefore[run] ? 0 : 1);
    }
    return lines;
}

} // namespace

Network::Network(Clock &clock, Dice &dice, Estate &estate, Promises &promises)
    : m_clock(clock), m_dice(dice), m_estate(estate), m_promises(promises), m_exchanges(clock)
{}

void Network::call(const Host &host, Call call, QObject *context, std::function<void(CallResult)> done)
{
    Machine &machine = m_estate.at(host.name);
    if (!machine.hasSsh || !call.script.contains("request() {"))
        return m_exchanges.start(identify(machine, context, std::move(done)));
    const Commands commands = requestIn(call.script);
    for (const QStringList &words : commands)
        m_promises.requestSent(machine, words);
    m_exchanges.start(exchange(machine, commands, context, std::move(done)));
}

Task<> Network::identify(Machine &machine, QPointer<QObject> context, std::function<void(CallResult)> done)
{
    co_await m_clock.sleep(m_dice.time(5ms, longestDelay));
    if (context && machine.hasSsh && isInReach(machine))
        done(Reply{"saltlift-host " + machine.name.toUtf8() + '\n'});
    else if (context)
        done(AccessError{AccessFault::Unreachable, "The connection was refused."});
}

Transport::OutputHandler Network::openStream(const Host &host, const QByteArray &, QObject *context,
                                             OutputHandler onOutput, std::function<void(CallResult)> ended)
{
    const auto line = std::make_shared<Line>(Line{m_estate.at(host.name), context, std::move(onOutput)});
    m_exchanges.start(keepLine(line, std::move(ended)));
    return [this, line](const QByteArray &words) {
        const played::Publish request = played::publishIn(words);
        m_promises.check(!words.contains(Estate::password.toUtf8()), "Secrets", line->master.name,
                         "publishes a password");
        for (const auto &[id, script] : request.scripts) {
            const Commands commands = script.contains("request() {") ? requestIn(script) : Commands();
            for (const QStringList &command : commands)
                m_promises.requestSent(m_estate.at(id), command);
            m_exchanges.start(publish(line, request.number, m_estate.at(id), commands));
        }
    };
}

Task<> Network::keepLine(std::shared_ptr<Line> line, std::function<void(CallResult)> ended)
{
    const Daemon &server = *line->master.daemon(Role::Master);
    const int pid = server.last().pid;
    for (bool ready = false; line->context; ready = true) {
        co_await m_clock.sleep(500ms);
        line->open = isInReach(line->master) && server.isUp() && server.last().pid == pid;
        if (line->context && !line->open)
            ended(AccessError{AccessFault::Unreachable, "The master has restarted, or the connection was lost."});
        else if (line->context && !ready)
            line->onOutput(played::ready);
    }
}

// A script ends with the minion's process, of which it is a child.
Task<> Network::publish(std::shared_ptr<Line> line, int number, Machine &minion, Commands commands)
{
    co_await m_clock.sleep(m_dice.time(5ms, 200ms));
    const Daemon &agent = *minion.daemon(Role::Minion);
    const int pid = agent.last().pid;
    const auto hears = [&] {
        return line->open && minion.on && m_estate.answers(minion, line->master) && agent.last().pid == pid &&
               !(m_unreliable && m_dice.percent(2));
    };
    QByteArray words = played::silence(number, minion.name);
    bool answered = false;
    if (hears()) {
        const QString lines = co_await runScript(minion, commands);
        answered = hears();
        if (answered) {
            minion.daemon(Role::Minion)->processes.last().answered = m_clock.instant();
            words = played::answer(number, minion.name, versionOf(agent.last().release), replyOf(lines).output);
        }
    }
    co_await m_clock.sleep(answered ? m_dice.time(5ms, 200ms) : m_dice.time(2s, 9s));
    if (line->context && line->open)
        line->onOutput(words);
}

bool Network::isInReach(const Machine &machine) const
{
    return machine.on && m_clock.hasPassed(machine.connectionBack);
}

Task<> Network::exchange(Machine &machine, Commands commands, QPointer<QObject> context,
                         std::function<void(CallResult)> done)
{
    enum class Fate { Arrives, RequestLost, ReplyLost, Late };
    // Starts are few, and losing one matters most.
    const int risk = !m_unreliable ? 0 : commands.first().first() == u"job_start" ? 25 : 2;
    const Fate fate =
        m_dice.percent(risk) ? m_dice.oneOf({Fate::RequestLost, Fate::ReplyLost, Fate::Late}) : Fate::Arrives;
    const Milliseconds delay = m_dice.time(5ms, m_dice.percent(10) ? longestDelay : 200ms);
    co_await m_clock.sleep(delay);

    const int boot = machine.boot;
    // What a dying desktop has sent may or may not be whole.
    const bool arrives = isInReach(machine) && (context || m_dice.percent(50));
    std::optional<QString> lines;
    if (arrives && (fate == Fate::Arrives || fate == Fate::ReplyLost))
        lines = co_await runScript(machine, commands);
    co_await m_clock.sleep(delay);
    if (lines && fate == Fate::Arrives && isInReach(machine) && machine.boot == boot) {
        if (context)
            done(replyOf(*lines));
        co_return;
    }
    co_await m_clock.sleep(m_dice.time(0s, 5s));
    if (arrives && fate == Fate::Late)
        m_exchanges.start(deliverLate(machine, commands));
    if (context)
        done(AccessError{AccessFault::Unreachable, "The connection was lost."});
}

Task<> Network::deliverLate(Machine &machine, Commands commands)
{
    const int boot = machine.boot;
    co_await m_clock.sleep(m_dice.time(0s, 20s));
    if (machine.on && machine.boot == boot)
        co_await runScript(machine, commands);
}

Task<QString> Network::runScript(Machine &machine, Commands commands)
{
    QString lines;
    for (const QStringList &words : std::as_const(commands)) {
        QString more;
        if (words.first() == u"job_watch")
            more = co_await watchJob(machine, words);
        else if (words.first().startsWith(u"ask_") || words.first() == u"tell_minions")
            more = co_await askMinions(machine, words);
        else
            more = runAtOnce(machine, words);
        lines += more;
    }
    co_return lines;
}

QString Network::runAtOnce(Machine &machine, const QStringList &words)
{
    const QString &command = words.first();
    if (command == u"probe")
        return probeReply(machine, m_estate, m_clock);
    if (command == u"lease_claim")
        return claim(machine, words.sliced(1));
    if (command == u"job_start")
        return startJob(machine, words);
    if (command.startsWith(u"health_"))
        return answerAboutHealth(machine, words);
    if (command == u"last_states")
        return machine.usesLostModule ? "states|other\n" : "states|usual\n";
    if (command == u"compare_states") {
        const bool broken = machine.usesLostModule && machine.installed == Point::Target;
        return (broken ? lostModule(machine.breakIsForeseen ? "foreseen" : "breaks") : QString()) + "compared\n";
    }
    if (command == u"restore_auth_version") {
        m_estate.restoreAuthVersion(machine);
        return "restored\n";
    }
    if (command.startsWith(u"guard_"))
        return tellGuard(machine, fromId<GuardRequest>(command.sliced(6)).value(), words.at(1));
    if (command == u"job_withdraw" && !machine.jobs.contains(words.at(1)))
        machine.withdrawnJobs << words.at(1);
    if (command == u"lease_release" && machine.lease.run == words.at(1))
        machine.lease = {machine.isBusy() ? words.at(1) : QString()};
    return {};
}

QString Network::claim(Machine &machine, const QStringList &words)
{
    const QString &run = words.at(0);
    const bool takes = words.at(3) == u"take";
    if (machine.evictedRuns.contains(run) && !takes)
        return "lease|taken|another|0|somebody\n";
    if (!machine.lease.run.isEmpty() && machine.lease.run != run) {
        if (!takes && (!m_clock.hasPassed(machine.lease.until) || machine.isBusy()))
            return "lease|held|" + machine.lease.run + "|0|somebody\n";
        machine.evictedRuns << machine.lease.run;
    }
    machine.evictedRuns.remove(run);
    machine.lease = {run, m_clock.after(std::chrono::seconds(words.at(2).toInt()))};
    return "lease|ok\n";
}

QString Network::startJob(Machine &machine, const QStringList &words)
{
    const QString lease = claim(machine, words.sliced(4));
    const QString &id = words.at(1);
    if (lease != u"lease|ok\n" || machine.jobs.contains(id) || machine.withdrawnJobs.contains(id))
        return lease;
    Job &job = machine.jobs[id] = {id, words.at(4), stepsIn(words.at(2)), m_clock.instant(), machine.boot};
    const QString end = words.at(2).sliced(words.at(2).lastIndexOf(u"job_steps() {"));
    job.kind = end.section("job_main ", -1).section(' ', 1, 1);
    job.soak = std::chrono::seconds(end.section("guard_main ", 1).section('\n', 0, 0).section(' ', 2).toInt());
    m_promises.jobBegins(machine, job);
    machine.work.start(runJob(m_estate, m_clock, machine, job));
    return lease;
}

Task<QString> Network::watchJob(Machine &machine, QStringList words)
{
    const auto found = machine.jobs.find(words.at(1));
    if (found == machine.jobs.end())
        co_return machine.withdrawnJobs.contains(words.at(1)) ? "job|absent\nwithdrawn\n" : "job|absent\n";
    const Job &job = found->second;
    if ((job.alive || guardIsAtWork(job)) && job.log.size() <= words.at(3).toInt())
        co_await machine.jobChanged.wait(m_clock.after(job.alive ? 5s : 1s));
    const bool running = job.alive || guardIsAtWork(job);
    const auto age = std::chrono::floor<std::chrono::seconds>(m_clock.instant() - job.started);
    co_return QStringLiteral("job|%1|%2|%3|%4\nlog|%5|%6|%7\n")
            .arg(running        ? "running"
                 : job.finished ? "finished"
                                : "died",
                 QString::number(age.count()), bootIdOf(machine, job.boot), bootIdOf(machine, machine.boot),
                 words.at(2), QString::number(job.log.size()), job.log.sliced(words.at(2).toInt()).toBase64()) +
        guardLines(&job) + (job.finished && !running ? job.notes : QString());
}

// Salt returns as soon as every minion has answered, and else at its timeout.
Task<QString> Network::askMinions(Machine &master, QStringList words)
{
    struct Question {
        QString tag;
        int idsFrom;
        QString answer;
    };
    static const QHash<QString, Question> questions{{"ask_versions", {"version", 2}},
                                                    {"ask_baseline", {"version", 4}},
                                                    {"ask_activity", {"activity", 1, R"(";")"}},
                                                    {"ask_tops", {"top", 1, R"({"base": ["site"]})"}},
                                                    {"ask_disabled_states", {"disabled", 1, "[]"}},
                                                    {"tell_minions", {"told", 3, "{}"}}};
    const Question question = questions.value(words.first());
    co_await m_clock.sleep(m_dice.time(200ms, 1s));
    if (!master.daemon(Role::Master)->isUp())
        co_return question.tag + "|The master is not responding.\n";

    const bool baseline = words.first() == u"ask_baseline";
    QString lines = !baseline ? "" : words.at(2).isEmpty() ? "files|3|abc\n" : "files|3|abc\nserved\n";
    bool anySilent = false;
    for (const QString &id : words.sliced(question.idsFrom).join(',').split(',', Qt::SkipEmptyParts)) {
        Machine &minion = m_estate.at(id);
        Process &process = minion.daemon(Role::Minion)->processes.last();
        const bool answers = m_estate.answers(minion, master) && !(m_unreliable && m_dice.percent(2));
        if (answers)
            process.answered = m_clock.instant();
        anySilent |= !answers;
        const QString answer = !answers                    ? "\"Minion did not return. [No response]\""
                               : question.answer.isEmpty() ? '"' + versionOf(process.release) + '"'
                                                           : question.answer;
        lines += question.tag + "|{\"" + id + "\": " + answer + "}\n";
    }
    if (anySilent)
        co_await m_clock.sleep(5s);
    co_return lines;
}

} // namespace saltlift::simulator
