#pragma once

#include "app/transport/interface/transport.h"
#include "app/transport/ssh/ssh_options.h"

#include <memory>

namespace saltlift {

/// The transport over libssh. It keeps sessions open between calls, and follows the operator's SSH configuration.
///
/// Destroying a call's context gives the call up: a script that has not been sent yet is not sent.
class SshTransport : public Transport
{
    Q_OBJECT

public:
    using Done = std::function<void(std::optional<Error>)>;

    explicit SshTransport(const SshOptions &options, QObject *parent = nullptr);
    ~SshTransport() override;

    void call(const Host &host, Call call, QObject *context, std::function<void(CallResult)> done) override;
    OutputHandler openStream(const Host &host, const QByteArray &script, QObject *context, OutputHandler onOutput,
                             std::function<void(CallResult)> ended) override;

    /// An empty answer declines the question. An answer for a group or the fleet also answers the other open questions
    /// of the same kind and user in that group or fleet.
    void answer(quint64 id, const std::optional<SecretAnswer> &answer);
    /// A secret known beforehand, for every host or for one group, whoever logs in.
    void provide(SecretKind kind, const SecretAnswer &answer);
    /// Forgets the secrets in memory and in the keychain.
    void forgetSecrets(QObject *context, Done done);

    /// Appends to known_hosts the keys that calls failed with. Repeats are written once.
    void trust(QList<OfferedKey> keys, QObject *context, Done done);

    /// The arguments, from "ssh" on, of an interactive login. Empty if the host's address or user is not valid.
    QStringList terminalCommand(const Host &host) const;

signals:
    /// No timeout of the waiting call runs until answer() is called.
    void secretNeeded(const saltlift::SecretQuestion &question);
    void questionWithdrawn(quint64 id);
    /// Something that the operator should know, such as that there is no keychain.
    void notice(const QString &text);

private:
    struct Parts;

    void runCallbacks();

    std::unique_ptr<Parts> m_parts;
};

} // namespace saltlift
