#include "app/transport/bus/router.h"

#include "app/transport/bus/bundle.h"
#include "models/base/text.h"
#include "models/base/tr.h"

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

struct Router::Errand {
    Host host;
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
            error.message = Tr::tr("%1 SSH does not work either.").arg(error.message) + '\n' + sshError->message;
            error.key = sshError->key;
        }
        return error;
    }
};

Router::Router(Transport &ssh, Clock &clock, QByteArray relayScript)
    : m_ssh(ssh), m_clock(clock), m_relayScript(std::move(relayScript)), m_refusals(clock)
{}

Transport::Words Router::converse(const Host &host, const QByteArray &script, QObject *context, Words heard,
                                  std::function<void(CallResult)> ended)
{
    return m_ssh.converse(host, script, context, std::move(heard), std::move(ended));
}

Router::Ways &Router::waysTo(const Host &host)
{
    return m_ways[keyOf(host)];
}

Relay &Router::relayOn(const Host &master)
{
    Relay &relay = m_relays.try_emplace(keyOf(master), m_ssh, m_clock, master, m_relayScript).first->second;
    relay.setMaster(master);
    return relay;
}

void Router::call(const Host &host, Call call, QObject *context, std::function<void(CallResult)> done)
{
    if (host.route == Route::Ssh)
        return m_ssh.call(host, std::move(call), context, std::move(done));
    const auto errand = std::make_shared<Errand>(Errand{host, std::move(call), context, std::move(done)});
    const Purpose purpose = errand->call.purpose;
    Ways &known = waysTo(host);
    if (purpose == Purpose::Scan)
        known.prefersSsh = known.sshWasTried = false;

    QList<const Host *> &ways = errand->ways;
    for (qsizetype at = 0; host.gateways && purpose != Purpose::Confidential && at < host.gateways->size(); ++at) {
        const Host &master = host.gateways->at(at);
        ways.insert(master.name == known.master ? 0 : ways.size(), &master);
        if (purpose == Purpose::Scan)
            relayOn(master).forgetDoubled(host.minionId());
    }
    // A minion that is signing in misses a publish. A watch comes again anyway.
    const QList<const Host *> again = purpose == Purpose::Watch ? QList<const Host *>() : ways.mid(0, 1);
    const bool mayUseSsh = host.route == Route::Auto && !errand->call.script.isEmpty();
    if (mayUseSsh && (known.prefersSsh || ways.isEmpty() || purpose != Purpose::Watch))
        ways.insert(known.prefersSsh ? 0 : ways.size(), nullptr);
    else if (mayUseSsh && !std::exchange(known.sshWasTried, true))
        trySsh(host);
    ways << again;
    if (ways.isEmpty())
        m_refusals.start(answerLater(errand));
    else
        tryNext(errand);
}

Task<> Router::answerLater(std::shared_ptr<Errand> errand)
{
    co_await m_clock.sleep(0ms);
    const QString why =
        errand->host.gateways
            ? Tr::tr("The job holds a command of yours, which is not published, and the host has no SSH.")
            : Tr::tr("No master of the inventory that could be reached has accepted the minion %1.")
                  .arg(errand->host.minionId());
    if (errand->context)
        errand->done(AccessError{AccessFault::Unreachable, why});
}

void Router::tryNext(const std::shared_ptr<Errand> &errand)
{
    if (errand->ways.isEmpty())
        return errand->done(errand->failure());
    if (const Host *master = errand->ways.takeFirst())
        throughMaster(errand, *master);
    else
        overSsh(errand);
}

// A minion's address may be a private one that leads to another machine from here.
void Router::overSsh(const std::shared_ptr<Errand> &errand)
{
    Call call = errand->call;
    if (const QByteArray identity = waysTo(errand->host).identity; !identity.isEmpty()) {
        call.script.prepend("[ \"$(" + Bundle::identityScript() +
                            ")\" = " + shellQuote(QString::fromUtf8(identity)).toUtf8() + " ] || exit " +
                            QByteArray::number(anotherMachine) + '\n');
    }
    const Host host = call.purpose == Purpose::Scan ? errand->host : quietly(errand->host);
    m_ssh.call(host, call, errand->context, [this, errand](const CallResult &result) {
        const bool works = result && result->exitCode != anotherMachine;
        waysTo(errand->host).prefersSsh = works;
        if (works)
            return errand->done(result);
        errand->sshError =
            result ? AccessError{AccessFault::Unreachable,
                                 Tr::tr("%1 leads to another machine than the minion's.").arg(errand->host.address)}
                   : result.error();
        tryNext(errand);
    });
}

void Router::throughMaster(const std::shared_ptr<Errand> &errand, const Host &master)
{
    Relay &relay = relayOn(master);
    const QString id = errand->host.minionId();
    // Both machines would run whatever is published. The question who is there runs nothing, and keeps the callback
    // late.
    const bool doubled = relay.isDoubled(id);
    relay.send(
        id, doubled ? Call() : errand->call, errand->context, [this, errand, doubled, id](const CallResult &result) {
            if (result && !doubled) {
                Ways &known = waysTo(errand->host);
                known.master = result->minion->master;
                known.identity = identityIn(*result);
                return errand->done(result);
            }
            const AccessError error =
                doubled ? AccessError{AccessFault::Unreachable, Tr::tr("Two machines answer as the minion %1.").arg(id)}
                        : result.error();
            if (error.fault != AccessFault::Silent && error.fault != AccessFault::Unreachable)
                errand->ways.removeIf([](const Host *way) { return way != nullptr; });
            if (!errand->busError || error.fault != AccessFault::Unreachable)
                errand->busError = error;
            tryNext(errand);
        });
}

// Beside the watch, which does not wait for a login that may never work.
void Router::trySsh(const Host &host)
{
    m_ssh.call(quietly(host), {Bundle::identityScript()}, this, [this, host](const CallResult &result) {
        Ways &known = waysTo(host);
        known.prefersSsh = result && !known.identity.isEmpty() && identityIn(*result) == known.identity;
    });
}

} // namespace saltlift
