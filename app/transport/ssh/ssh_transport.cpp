#include "app/transport/ssh/ssh_transport.h"

#include "app/transport/ssh/session/dispatcher.h"
#include "models/host/address.h"

#include <QDeadlineTimer>
#include <QPointer>
#include <QSocketNotifier>

namespace saltlift {

/// The callers' callbacks stay in these tables, so that no other thread ever copies or destroys them.
struct SshTransport::Parts {
    struct PendingCall {
        std::function<void(CallResult)> done;
        OutputHandler onOutput;
        std::shared_ptr<ssh::Dispatcher::CallHandle> handle;
        QMetaObject::Connection watch;
    };

    Parts(const SshOptions &options, SshTransport *transport)
        : broker(options),
          dispatcher(options, broker, callbacks, [this, transport, mainThread = callbacks](const QString &text) {
              mainThread->post([this, transport, text] {
                  if (!shownNotices.contains(text)) {
                      shownNotices << text;
                      emit transport->notice(text);
                  }
              });
          })
    {}

    void start(quint64 id, const Host &host, Call call, QObject *context, PendingCall pending,
               std::shared_ptr<ssh::ScriptStream> stream)
    {
        const auto done = [this, id, mainThread = callbacks](CallResult result) {
            mainThread->post([this, id, result = std::move(result)] {
                if (const auto taken = takeCall(id))
                    taken->done(result);
            });
        };
        pending.handle = dispatcher.start(host, std::move(call), done, std::move(stream));
        pending.watch = connect(context, &QObject::destroyed, &broker, [this, id] {
            if (const auto taken = takeCall(id))
                taken->handle->cancel();
        });
        calls.emplace(id, std::move(pending));
    }

    std::optional<PendingCall> takeCall(quint64 id)
    {
        auto node = calls.extract(id);
        if (node.empty())
            return std::nullopt;
        QObject::disconnect(node.mapped().watch);
        if (calls.empty())
            broker.forgetDeclines();
        return std::move(node.mapped());
    }

    /// The result may be called on any thread, once.
    Done fromEventLoop(QObject *context, Done done)
    {
        const quint64 id = ++lastId;
        pendingReplies.insert(id, {context, std::move(done)});
        return [this, id, mainThread = callbacks](const std::optional<Error> &error) {
            mainThread->post([this, id, error] {
                if (const auto [receiver, reply] = pendingReplies.take(id); receiver)
                    reply(error);
            });
        };
    }

    const std::shared_ptr<ssh::CallbackQueue> callbacks = std::make_shared<ssh::CallbackQueue>();
    QSocketNotifier callbackNotifier{callbacks->descriptor(), QSocketNotifier::Read};
    std::map<quint64, PendingCall> calls;
    QHash<quint64, std::pair<QPointer<QObject>, Done>> pendingReplies;
    QSet<QString> shownNotices;
    quint64 lastId = 0;
    ssh::SecretBroker broker;
    ssh::Dispatcher dispatcher;
};

SshTransport::SshTransport(const SshOptions &options, QObject *parent)
    : Transport(parent), m_parts(std::make_unique<Parts>(options, this))
{
    connect(&m_parts->callbackNotifier, &QSocketNotifier::activated, this, &SshTransport::runCallbacks);
    connect(&m_parts->broker, &ssh::SecretBroker::secretNeeded, this, &SshTransport::secretNeeded);
    connect(&m_parts->broker, &ssh::SecretBroker::questionWithdrawn, this, &SshTransport::questionWithdrawn);
    connect(&m_parts->broker, &ssh::SecretBroker::notice, this, &SshTransport::notice);
}

SshTransport::~SshTransport()
{
    m_parts->callbackNotifier.setEnabled(false);
    m_parts->callbacks->close();
    m_parts->broker.disconnect(this);
    for (const auto &[id, call] : m_parts->calls)
        disconnect(call.watch);
}

// A callback may destroy the transport, so the queue is held by a copy of its pointer. The time limit keeps a thousand
// replies from freezing the window.
void SshTransport::runCallbacks()
{
    const std::shared_ptr<ssh::CallbackQueue> callbacks = m_parts->callbacks;
    for (const QDeadlineTimer slice(5, Qt::PreciseTimer); !slice.hasExpired();) {
        const ssh::CallbackQueue::Callback pending = callbacks->take();
        if (!pending)
            return;
        pending();
    }
}

void SshTransport::call(const Host &host, Call call, QObject *context, std::function<void(CallResult)> done)
{
    m_parts->start(++m_parts->lastId, host, std::move(call), context ? context : this, {std::move(done)}, nullptr);
}

Transport::OutputHandler SshTransport::openStream(const Host &host, const QByteArray &script, QObject *context,
                                                  OutputHandler onOutput, std::function<void(CallResult)> ended)
{
    Parts *parts = m_parts.get();
    const quint64 id = ++parts->lastId;
    const auto stream =
        std::make_shared<ssh::ScriptStream>([parts, id, mainThread = parts->callbacks](QByteArray bytes) {
            mainThread->post([parts, id, bytes = std::move(bytes)] {
                // The handler is copied, because it may end the stream and so destroy itself.
                if (const auto pending = parts->calls.find(id); pending != parts->calls.end())
                    OutputHandler(pending->second.onOutput)(bytes);
            });
        });
    parts->start(id, host, {.script = script, .outputLimit = qsizetype{64} << 20}, context,
                 {std::move(ended), std::move(onOutput)}, stream);
    return [stream](const QByteArray &bytes) { stream->write(bytes); };
}

void SshTransport::answer(quint64 id, const std::optional<SecretAnswer> &answer)
{
    m_parts->broker.answer(id, answer);
}

void SshTransport::provide(SecretKind kind, const SecretAnswer &answer)
{
    m_parts->broker.provide(kind, answer);
}

void SshTransport::forgetSecrets(QObject *context, Done done)
{
    m_parts->dispatcher.resources().keyRing.lockAll();
    m_parts->broker.forget(
        [reply = m_parts->fromEventLoop(context, std::move(done))](const std::optional<QString> &cause) {
            if (cause)
                reply(Error{ErrorId::Keychain,
                            tr("The secrets in memory are forgotten, but the system keychain could not be "
                               "cleared: %1.")
                                .arg(*cause)});
            else
                reply(std::nullopt);
        });
}

void SshTransport::trust(QList<OfferedKey> keys, QObject *context, Done done)
{
    ssh::Resources &resources = m_parts->dispatcher.resources();
    resources.background.post(
        [hostKeys = resources.hostKeys, keys = std::move(keys),
         reply = m_parts->fromEventLoop(context, std::move(done))] { reply(hostKeys->trust(keys)); });
}

QStringList SshTransport::terminalCommand(const Host &host) const
{
    const auto destination = ssh::destinationOf(host);
    if (!destination || !ssh::parseJumps(host.proxyJump))
        return {};
    QStringList command{"ssh"};
    const QString &file = m_parts->dispatcher.resources().options.configFile;
    if (!file.isEmpty())
        command << "-F" << file;
    if (!host.identityFile.isEmpty())
        command << "-i" << host.identityFile;
    if (!host.proxyJump.isEmpty() && host.jumpIdentityFile.isEmpty())
        command << "-J" << host.proxyJump;
    else if (!host.proxyJump.isEmpty())
        command << "-o" << jumpOption(host, file);
    return command + ssh::sshArguments(*destination);
}

} // namespace saltlift
