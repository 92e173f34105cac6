#include "app/engine/run/rollout_end.h"

#include "models/findings/silence.h"
#include "models/run/schedule/run_end.h"
#include "models/run/schedule/scheduler.h"

using namespace std::chrono_literals;

namespace saltlift {

namespace {

Task<Result<AnsweredVersions, Message>> askVersionsThrough(RunContext &run, const QString &name)
{
    const HostRecord &master = run.fleet().at(name);
    if (!canBeAsked(master))
        co_return master.seen.error ? master.seen.error->message
                                    : MESSAGE("master-not-running", "salt-master is not running there.");
    const auto answers = co_await run.masters.askVersions(master.host, acceptedIdsNotDown(master, run.fleet()));
    co_return withCause(answers);
}

Task<QStringList> findStragglers(RunContext &run, const QStringList &masters)
{
    QStringList stragglers;
    const auto ask = [&](const QString &name) -> Task<> {
        const auto answers = co_await askVersionsThrough(run, name);
        if (!answers) {
            run.journal.note(name,
                             MESSAGE("old-minions-unknown",
                                     "The master could not be asked which minions are too old for it, so any that "
                                     "is not in the inventory may be. %1")
                                 .arg(answers.error()));
        }
        stragglers << stragglersBelow(run.fleet().at(name), run.fleet(),
                                      answers ? std::optional(*answers) : std::nullopt);
    };
    co_await forEach(run.clock, masters, ask);
    co_return stragglers;
}

// At `lapse` a master restores the setting by itself. With no decision by then, the answer is Restore.
Task<Stragglers> awaitDecision(RunContext &run, const QStringList &stragglers, const QDateTime &lapse)
{
    Events events(1, events::StragglersFound{.hosts = stragglers});
    if (const Stragglers policy = run.plan().options.stragglers; policy != Stragglers::Ask)
        events << Event(events::StragglersDecided{policy, run.plan().author});
    co_await run.journal.record(events);
    while (!run.state().stragglersDecision() && run.clock.now() < lapse) {
        co_await run.journal.changed().wait(run.clock.after(500ms));
        co_await run.journal.catchUp();
    }
    co_return run.state().stragglersDecision().value_or(Stragglers::Restore);
}

Task<> restoreAuthVersion(RunContext &run)
{
    LoweredMasters lowered = loweredMasters(run.state());
    co_await run.scanner.probeMasters(lowered.names);
    lowered.names.removeIf([&](const QString &name) {
        const Facts *facts = run.fleet().at(name).facts();
        return facts && !facts->changedSettings.contains("auth-version");
    });
    const QStringList stragglers = co_await findStragglers(run, lowered.names);
    if (!stragglers.isEmpty()) {
        const Stragglers decision = co_await awaitDecision(run, stragglers, lowered.firstLapse);
        if (decision == Stragglers::Keep)
            co_return;
    }
    const auto restore = [&](const QString &name) -> Task<> {
        const auto reply = co_await run.hosts.restoreAuthVersion(run.fleet().at(name).host);
        const std::optional<Message> failure = reply ? std::optional<Message>(*reply) : reply.error().message;
        run.journal.note(
            name, !failure ? MESSAGE("auth-version-restored", "minimum_auth_version has its earlier value again.")
                           : MESSAGE("auth-version-still-lowered",
                                     "minimum_auth_version is still lowered; the master puts it back by itself. %1")
                                 .arg(*failure));
    };
    co_await forEach(run.clock, lowered.names, restore);
}

} // namespace

Task<> finishRollout(RunContext &run, Rechecker &rechecker)
{
    co_await restoreAuthVersion(run);
    co_await rechecker.proveAll(hostsToProveAgain(run.state()));
    if (reasonToStop(run.state()).isEmpty())
        co_await rechecker.confirmGuards(hostsToProveAgain(run.state()));
    co_await rechecker.awaitGuards();
    const auto forgetBaseline = [&](int index) -> Task<> {
        const RunHost master = run.host(index);
        std::ignore = co_await run.masters.forgetBaseline(master.planned().host, master.run().baseline->onMaster);
    };
    co_await forEach(run.clock, mastersDoneWithBaseline(run.state()), forgetBaseline);
}

} // namespace saltlift
