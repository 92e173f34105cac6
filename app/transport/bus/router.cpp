#include "app/transport/bus/router.h"

#include "app/transport/bus/bundle.h"
#include "models/base/text.h"

using namespace std::chrono_literals;

namespace saltlift {

namespace {

constexpr int anotherMachine = 78;

QString keyOf(const Host &host)
{
    return QStringList{host.name, host.address, QString::number(host.port), host.user, host.proxyJump}.join(' ');
}

QByteArray identityIn(const Reply &reply)
{
    const qsizetype start = reply.output.indexOf("saltlift-host ");
    return start < 0 ? QByteArray() : reply.output.mid(start, reply.output.indexOf('\n', start) - start);
}

Host quietly(Host host)
{
    host.withoutQuestions = true;
    return host;
}

} // namespace

struct Router::RoutedCall {
    Host host;
    const Hosts gateways;
    Call call;
    QPointer<QObject> context;
    std::function<void(CallResult)> done;
    QList<const Host *> ways; ///< Masters, among the host's gateways; null for SSH.
    std::optional<AccessError> busError;
    std::optional<AccessError> sshError;

    AccessError failure() const
    {
        if (!busError)
            return *sshError;
        AccessError error = *busError;
        if (sshError) {
            error.message = MESSAGE("with-ssh-failure", "%1 SSH does not work either.").arg(error.message) + '\n' +
                            sshError->message;
            error.key = sshError->key;
        }
        return error;
    }
};

Router::Router(Transport &ssh, Clock &clock, QByteArray relayScript)
    : m_ssh(ssh), m_clock(clock), m_relayScript(std::move(relayScript)), m_refusals(clock)
{}

Router::RouteState &Router::stateOf(const Host &host)
{
    return m_states[keyOf(host)];
}

Relay &Router::relayOn(const Host &master)
{
    Relay &relay = m_relays.try_emplace(keyOf(master), m_ssh, m_clock, master, m_relayScript).first->second;
    relay.setMaster(master);
    return relay;
}

void Router::call(const Host &host, const Hosts &gateways, Call call, QObject *context,
                  std::function<void(CallResult)> done)
{
    if (host.route == Route::Ssh)
        return m_ssh.call(host, std::move(call), context, std::move(done));
    const auto routed =
        std::make_shared<RoutedCall>(RoutedCall{host, gateways, std::move(call), context, std::move(done)});
    const Purpose purpose = routed->call.purpose;
    RouteState &known = stateOf(host);
    if (purpose == Purpose::Scan)
        known.prefersSsh = known.sshWasTried = false;

    QList<const Host *> &ways = routed->ways;
    for (qsizetype at = 0; purpose != Purpose::Confidential && at < gateways.size(); ++at) {
        const Host &master = routed->gateways.at(at);
        ways.insert(master.name == known.master ? 0 : ways.size(), &master);
        if (purpose == Purpose::Scan)
            relayOn(master).forgetDoubled(host.minionId());
    }
    // A minion that is signing in misses a publish. A watch comes again anyway.
    const QList<const Host *> again = purpose == Purpose::Watch ? QList<const Host *>() : ways.mid(0, 1);
    const bool mayUseSsh = host.route == Route::Auto && !routed->call.script.isEmpty();
    if (mayUseSsh && (known.prefersSsh || ways.isEmpty() || purpose != Purpose::Watch))
        ways.insert(known.prefersSsh ? 0 : ways.size(), nullptr);
    else if (mayUseSsh && !std::exchange(known.sshWasTried, true))
        trySsh(host);
    ways << again;
    if (ways.isEmpty())
        m_refusals.start(answerLater(routed));
    else
        tryNext(routed);
}

Task<> Router::answerLater(std::shared_ptr<RoutedCall> routed)
{
    co_await m_clock.sleep(0ms);
    const Message why =
        !routed->gateways.isEmpty()
            ? MESSAGE("command-needs-ssh",
                      "The job holds a command of yours, which is not published, and the host has no SSH.")
            : MESSAGE("no-master-accepts-minion",
                      "No master of the inventory that could be reached has accepted the minion %1.")
                  .arg(routed->host.minionId());
    if (routed->context)
        routed->done(AccessError{AccessFault::Unreachable, why});
}

void Router::tryNext(const std::shared_ptr<RoutedCall> &routed)
{
    if (routed->ways.isEmpty())
        return routed->done(routed->failure());
    if (const Host *master = routed->ways.takeFirst())
        throughMaster(routed, *master);
    else
        overSsh(routed);
}

// A minion's address may be a private one that leads to another machine from here.
void Router::overSsh(const std::shared_ptr<RoutedCall> &routed)
{
    Call call = routed->call;
    if (const QByteArray identity = stateOf(routed->host).identity; !identity.isEmpty()) {
        call.script.prepend("[ \"$(" + Bundle::identityScript() +
                            ")\" = " + shellQuote(QString::fromUtf8(identity)).toUtf8() + " ] || exit " +
                            QByteArray::number(anotherMachine) + '\n');
    }
    const Host host = call.purpose == Purpose::Scan ? routed->host : quietly(routed->host);
    m_ssh.call(host, call, routed->context, [this, routed](const CallResult &result) {
        const bool works = result && result->exitCode != anotherMachine;
        stateOf(routed->host).prefersSsh = works;
        if (works)
            return routed->done(result);
        routed->sshError =
            result ? AccessError{AccessFault::Unreachable,
                                 MESSAGE("address-of-other-machine", "%1 leads to another machine than the minion's.")
                                     .arg(routed->host.address)}
                   : result.error();
        tryNext(routed);
    });
}

void Router::throughMaster(const std::shared_ptr<RoutedCall> &routed, const Host &master)
{
    Relay &relay = relayOn(master);
    const QString id = routed->host.minionId();
    // Both machines would run whatever is published. The question who is there runs nothing, and keeps the callback
    // late.
    const bool doubled = relay.isDoubled(id);
    relay.send(
        id, doubled ? Call() : routed->call, routed->context, [this, routed, doubled, id](const CallResult &result) {
            if (result && !doubled) {
                RouteState &known = stateOf(routed->host);
                known.master = result->minion->master;
                known.identity = identityIn(*result);
                return routed->done(result);
            }
            const AccessError error =
                doubled ? AccessError{AccessFault::Unreachable,
                                      MESSAGE("two-machines-answer", "Two machines answer as the minion %1.").arg(id)}
                        : result.error();
            if (error.fault != AccessFault::Silent && error.fault != AccessFault::Unreachable)
                routed->ways.removeIf([](const Host *way) { return way != nullptr; });
            if (!routed->busError || error.fault != AccessFault::Unreachable)
                routed->busError = error;
            tryNext(routed);
        });
}

// Beside the watch, which does not wait for a login that may never work.
void Router::trySsh(const Host &host)
{
    m_ssh.call(quietly(host), {Bundle::identityScript()}, this, [this, host](const CallResult &result) {
        RouteState &known = stateOf(host);
        known.prefersSsh = result && !known.identity.isEmpty() && identityIn(*result) == known.identity;
    });
}

} // namespace saltlift
