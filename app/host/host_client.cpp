#include "app/host/host_client.h"

#include "app/async/callback_result.h"
#include "app/host/readers/guard_reader.h"
#include "app/host/readers/probe_reader.h"
#include "models/base/text.h"
#include "models/findings/foreign_minion.h"
#include "models/plan/steps/install_steps.h"

#include <QCryptographicHash>

using namespace std::chrono_literals;

namespace saltlift {

namespace {

constexpr Seconds watchWait = 5s;
// If Salt cannot report its settings, each probe follows one more level of includes. This limits the levels.
constexpr int mostProbes = 4;

// The stamp covers only some files. The age limit bounds how long a change elsewhere can go unnoticed.
bool mayReuseOffers(const ScanResult &earlier, const QDateTime &now)
{
    // An empty list of available versions may also mean that the package manager failed.
    if (!earlier.facts || !earlier.facts->core() || earlier.facts->core()->offered.isEmpty())
        return false;
    // Package work can change a file twice within one tick of its clock, and a broken host is always read anew.
    if (!earlier.facts->lockHolder.isEmpty() || !earlier.facts->databaseClean())
        return false;
    const Seconds age(earlier.facts->clock - earlier.facts->offersListedAt + earlier.time.secsTo(now));
    return age >= 0s && age < 1h;
}

// A reply through a master also proves that the minion answers, so no ping is needed.
void noteAnswer(ScanResult &scanResult, const MinionAnswer &answer)
{
    scanResult.route = Route::Master;
    if (const Version version(answer.version); version.release()) {
        scanResult.ping = PingResult::Answers;
        scanResult.answered = version;
        scanResult.lacksGrains = answer.grains.value("os_family") == QStringList{""};
    }
}

// A minion that does not answer keeps the facts that were last known of it.
ScanResult foreignScanResult(const Host &host, const Hosts &gateways, const CallResult &result,
                             const ScanResult &earlier, const QDateTime &now)
{
    ScanResult scanResult{.time = now, .facts = earlier.facts, .ping = PingResult::Silent, .route = Route::Master};
    if (result) {
        noteAnswer(scanResult, *result->minion);
        scanResult.facts =
            std::make_shared<const Facts>(foreignFacts(host, gateways, result->minion->grains, scanResult.answered));
        return scanResult;
    }
    if (result.error().fault != AccessFault::Silent)
        scanResult.ping = PingResult::CouldNotAsk;
    if (!scanResult.facts || !scanResult.facts->foreign) {
        const Version version(host.grains.value("saltversion").value(0));
        scanResult.facts = std::make_shared<const Facts>(foreignFacts(host, gateways, host.grains, version));
    }
    return scanResult;
}

// The host allows a compile ten minutes, so the call must wait longer.
Call compileCall(const QStringList &words)
{
    return {replyScript({command(words)}), 11min};
}

QStringList leaseWords(const LeaseRequest &request)
{
    return {request.run, printableLine(request.holder), QString::number(request.lifetime.count()),
            request.takeOver ? "take" : "ask"};
}

LeaseReply leaseIn(const Lines &lines)
{
    const Line *lease = findLine(lines, QLatin1String("lease"));
    if (!lease)
        return LeaseFailed{textsOf(lines, QLatin1String("lease-error")).join(' ')};
    if (lease->at(0) == "ok")
        return LeaseHeld{};
    return LeaseHeldByOther{lease->at(1), lease->at(3), QDateTime::fromSecsSinceEpoch(lease->number(2)),
                            lease->at(0) == "taken"};
}

Simulation simulationIn(const Lines &lines)
{
    Simulation simulation{errorIn(lines), textsOf(lines, QLatin1String("removes"))};
    for (const Line &line : lines) {
        if (line.tag == "download" || line.tag == "install")
            (line.tag == "download" ? simulation.downloadKiB : simulation.installKiB) += line.number(0);
    }
    simulation.installsNothing = simulation.error.isEmpty() && !hasLine(lines, "installs");
    simulation.states = textsOf(lines, QLatin1String("states")).value(0);
    return simulation;
}

Rehearsal rehearsalIn(const Lines &lines)
{
    Rehearsal rehearsal{.compared = hasLine(lines, "compared")};
    for (const Line &line : lines) {
        if (line.tag == "cause")
            rehearsal.causes << StateCause{fromId<Effect>(line.at(0)).value_or(Effect::Unknown),
                                           line.at(1),
                                           line.at(2),
                                           line.at(3),
                                           line.at(4),
                                           line.at(5).toInt(),
                                           line.at(6),
                                           line.at(7)};
        else if (line.tag == "not-checked")
            rehearsal.notChecked << UncheckedFile{line.at(0), line.at(1)};
    }
    rehearsal.rendered = textsOf(lines, QLatin1String("rendered"));
    if (const Line *counts = findLine(lines, QLatin1String("files"))) {
        constexpr int most = 1'000'000;
        rehearsal.files = std::clamp(counts->at(0).toInt(), 0, most);
        rehearsal.checked = std::clamp(counts->at(1).toInt(), 0, rehearsal.files);
        rehearsal.estate = counts->at(2);
    }
    return rehearsal;
}

HighstateOutline outlineIn(const Lines &lines)
{
    HighstateOutline outline;
    for (const Line &line : lines) {
        if (line.tag == "size")
            outline.sizes.insert(line.at(0), {line.number(1), line.number(2)});
        else if (line.tag == "manages")
            outline.managed << StateManagedItem{line.at(0), line.at(2), line.at(3)};
    }
    return outline;
}

JobReport jobReportIn(const Lines &lines)
{
    JobReport report;
    for (const Line &line : lines) {
        if (line.tag == "job" && line.at(0) != "absent") {
            using enum JobReport::State;
            report.state = line.at(0) == "running" ? Running : line.at(0) == "finished" ? Finished : Died;
            report.age = Seconds(line.number(1));
            report.startBootId = line.at(2);
            report.rebootedSince = line.at(2) != line.at(3);
        } else if (line.tag == "log") {
            report.logOffset = line.number(0);
            report.logSize = line.number(1);
            report.log = QByteArray::fromBase64(line.at(2).toLatin1());
        } else if (line.tag == "failed") {
            report.ending.failedStep = line.at(0).toInt();
        }
    }
    report.withdrawn = hasLine(lines, "withdrawn");
    report.ending.completed = hasLine(lines, "completed");
    report.ending.hostBusy = hasLine(lines, "busy");
    report.ending.reboots = hasLine(lines, "reboot");
    report.ending.restartUnsafe = hasLine(lines, "restart-unsafe");
    report.ending.keptStopped = textsOf(lines, QLatin1String("kept-stopped"));
    report.ending.leftovers = textsOf(lines, QLatin1String("leftover"));
    report.ending.oldProcesses = textsOf(lines, QLatin1String("old-process"));
    report.ending.suspendedStates = hasLine(lines, "states-suspended");
    report.ending.rehearsal = rehearsalIn(lines);
    report.guard = guardIn(lines);
    return report;
}

} // namespace

HostReply<Lines> HostClient::linesOf(const CallResult &result)
{
    if (!result)
        return result.error();
    auto lines = parseReply(result->output);
    if (lines)
        return std::move(*lines);
    const QString errors = printableLine(QString::fromUtf8(result->errors.right(300))).trimmed();
    return AccessError{AccessFault::Unreachable, (lines.error().message + ' ' + errors).trimmed()};
}

Task<CallResult> HostClient::send(const Host &host, Call &call) const
{
    CallbackResult<CallResult> result;
    m_transport.call(host, std::move(call), result.context(), result.callback());
    co_return co_await result;
}

Task<ScanResult> HostClient::probe(Host host, ProbeDepth depth, ScanResult earlier) const
{
    const bool routed = host.mayUseMinion();
    bool foreign = routed && (earlier.facts ? earlier.facts->foreign : isForeign(host.grains));
    for (int tries = 1;; ++tries) {
        // No stamp is sent through a master: one for each minion would make the publish large, and every minion
        // receives all of it.
        const bool reusesOffers = depth == ProbeDepth::Brief && !routed && mayReuseOffers(earlier, m_clock.now());
        const auto known = reusesOffers ? earlier.facts : nullptr;
        const auto given = earlier.facts ? earlier.facts->settings : QMap<Role, QStringList>();
        // The output limit is large because a master lists every key that it holds.
        Call call{foreign ? QByteArray() : probeScript(depth, known ? known->offersStamp : QString(), given),
                  depth == ProbeDepth::Refresh ? 300s : 90s, qsizetype{32} << 20,
                  depth == ProbeDepth::Full ? Purpose::Work : Purpose::Scan};
        const CallResult result = co_await send(host, call);
        // The minion may have been reinstalled with Linux. Only a Linux minion gives CmdRefused for an empty script, so
        // it is probed again.
        if (foreign && !result && result.error().fault == AccessFault::CmdRefused) {
            foreign = false;
            continue;
        }
        if (foreign || (result && result->minion && isForeign(result->minion->grains)))
            co_return foreignScanResult(host, m_transport.gatewaysOf(host), result, earlier, m_clock.now());
        ScanResult scanResult{.time = m_clock.now()};
        const HostReply<Lines> lines = linesOf(result);
        if (!lines) {
            scanResult.error = lines.error();
            scanResult.route =
                !m_transport.gatewaysOf(host).isEmpty() || host.route == Route::Master ? Route::Master : Route::Ssh;
            co_return scanResult;
        }
        scanResult.facts = std::make_shared<const Facts>(readFacts(*lines, known.get()));
        if (result->minion)
            noteAnswer(scanResult, *result->minion);
        scanResult.user = result->user;
        scanResult.port = result->port;
        const auto usedOutdatedSettings = [&](const Line &line) {
            const Role role = fromId<Role>(line.at(0)).value_or(Role::Minion);
            return line.tag == "settings-fault" && scanResult.facts->settings.value(role) != given.value(role);
        };
        if (tries >= mostProbes || std::ranges::none_of(*lines, usedOutdatedSettings))
            co_return scanResult;
        earlier = scanResult;
    }
}

HostClient::Asked<Simulation> HostClient::simulate(const PlannedHost &planned, RunKind kind) const
{
    QStringList commands{"KIND=" + idOf(kind)};
    for (const PinEdit &edit : planned.pins)
        commands << stepCommand(steps::TryPin{edit}) + " | emit_lines error";
    if (!planned.pins.isEmpty())
        commands.prepend("need_scratch");
    const bool installs = planned.from != planned.to && !does<steps::TakePackages>(planned);
    commands << (installs ? command(QStringList{"simulate"} + packageSpecs(planned))
                          : QStringLiteral("find_package_manager"));
    if (const auto *extras = findStep<steps::InstallExtras>(planned.steps))
        commands << command(QStringList{"simulate_extras"} + extras->items);
    if (does<steps::Rehearse>(planned))
        commands << "last_states";
    return ask<Simulation>(planned.host, {replyScript(commands, planned.manager), 180s}, simulationIn);
}

HostClient::Asked<LeaseReply> HostClient::lease(const Host &host, const LeaseRequest &request) const
{
    return ask<LeaseReply>(host, {replyScript({command(QStringList{"lease_claim"} + leaseWords(request))}), 30s},
                           leaseIn);
}

HostClient::Asked<Lines> HostClient::release(const Host &host, const QString &run) const
{
    return ask<Lines>(host, {replyScript({command({"lease_release", run})}), 30s}, std::identity());
}

HostClient::Asked<JobStart> HostClient::startJob(const Host &host, const QString &id, const QByteArray &script,
                                                 const LeaseRequest &request, Purpose purpose) const
{
    const QString digest = QCryptographicHash::hash(script, QCryptographicHash::Sha256).toHex();
    const QString start =
        command(QStringList{"job_start", id, QString::fromUtf8(script), digest} + leaseWords(request));
    return ask<JobStart>(host, {.script = replyScript({start}), .purpose = purpose},
                         [](const Lines &lines) { return JobStart{leaseIn(lines), errorIn(lines)}; });
}

HostClient::Asked<JobReport> HostClient::watchJob(const Host &host, const QString &id, qint64 offset, qint64 seen) const
{
    const QString watch =
        command({"job_watch", id, QString::number(offset), QString::number(seen), QString::number(watchWait.count())});
    return ask<JobReport>(host, {.script = replyScript({watch}), .timeout = watchWait + 15s, .purpose = Purpose::Watch},
                          jobReportIn);
}

HostClient::Asked<JobReport> HostClient::withdrawJob(const Host &host, const QString &id, qint64 offset) const
{
    const QStringList commands{command({"job_withdraw", id}),
                               command({"job_watch", id, QString::number(offset), "-1", "0"})};
    return ask<JobReport>(host, {replyScript(commands), 60s}, jobReportIn);
}

HostClient::Asked<std::optional<QString>> HostClient::restoreAuthVersion(const Host &master) const
{
    return ask<std::optional<QString>>(master, {replyScript({"restore_auth_version"}), 180s}, [](const Lines &lines) {
        return hasLine(lines, "restored") ? std::nullopt : std::optional(errorIn(lines));
    });
}

HostClient::Asked<Lines> HostClient::forgetJob(const Host &host, const QString &id) const
{
    return ask<Lines>(host, {replyScript({command({"job_forget", id})}), 30s}, std::identity());
}

HostClient::Asked<std::optional<GuardRecord>> HostClient::tellGuard(const Host &host, const QString &job,
                                                                    GuardRequest request) const
{
    return ask<std::optional<GuardRecord>>(host, {replyScript({command({"guard_" + idOf(request), job})}), 60s},
                                           guardIn);
}

HostClient::Asked<ComparedStates> HostClient::compareStates(const Host &host, const Version &installed) const
{
    return ask<ComparedStates>(host, compileCall({"compare_states", installed.text()}),
                               [](const Lines &lines) { return ComparedStates{rehearsalIn(lines), outlineIn(lines)}; });
}

HostClient::Asked<QList<StateManagedItem>> HostClient::listManaged(const Host &host) const
{
    return ask<QList<StateManagedItem>>(host, compileCall({"list_managed"}),
                                        [](const Lines &lines) { return outlineIn(lines).managed; });
}

HostClient::Asked<int> HostClient::prune(const Host &host, Seconds age) const
{
    const QString prune = command({"jobs_prune", QString::number(age.count() / 60)});
    return ask<int>(host, {replyScript({prune}), 120s}, [](const Lines &lines) {
        return static_cast<int>(textsOf(lines, QLatin1String("pruned")).size());
    });
}

} // namespace saltlift
