#include "client.h"

namespace saltlift::fixtures {

QByteArray outputOf(const CallResult &result)
{
    return result ? result->output : "failed: " + result.error().message.text().toUtf8();
}

QString mismatch(const CallResult &result, AccessFault fault, const QString &words)
{
    if (result)
        return "succeeded: " + result->output;
    if (result.error().fault == fault && result.error().message.text().contains(words))
        return {};
    return QStringLiteral("fault %1: %2")
        .arg(static_cast<int>(result.error().fault))
        .arg(result.error().message.text());
}

SshOptions patientOptions()
{
    return {.connectTimeout = std::chrono::seconds(60), .useKeychain = false};
}

Client::Client(const QByteArray &knownHosts, const QByteArray &config, SshOptions options)
{
    options.configFile = path("config");
    writeFile(path("known_hosts"), knownHosts);
    writeFile(path("config"), config + "\nHost *\nIdentityFile none\nIdentityAgent none\nGlobalKnownHostsFile none\n" +
                                  "UserKnownHostsFile " + path("known_hosts").toUtf8() + '\n');
    m_transport = std::make_unique<SshTransport>(options);
    QObject::connect(get(), &SshTransport::secretNeeded, [this](const SecretQuestion &question) {
        questions << question;
        if (!m_answers.isEmpty())
            m_transport->answer(question.id, m_answers.takeFirst());
    });
    QObject::connect(get(), &SshTransport::questionWithdrawn, [this](quint64 id) { withdrawn << id; });
    QObject::connect(get(), &SshTransport::notice, [this](const QString &text) { notices << text; });
}

Client::Pending Client::start(const Host &host, const Call &call)
{
    auto pending = std::make_shared<std::optional<CallResult>>();
    m_transport->call(host, call, get(), [pending](CallResult result) {
        if (*pending)
            qFatal("A call was answered twice.");
        pending->emplace(std::move(result));
    });
    return pending;
}

CallResult Client::finish(const Pending &pending)
{
    if (!pending->has_value() && !QTest::qWaitFor([&] { return pending->has_value(); }, hangTimeout))
        qFatal("A call was never answered.");
    return **pending;
}

QList<CallResult> Client::runAll(const Hosts &hosts, const Call &call)
{
    QList<Pending> started;
    for (const Host &host : hosts)
        started << start(host, call);
    QList<CallResult> results;
    for (const Pending &pending : started)
        results << finish(pending);
    return results;
}

std::optional<Error> Client::await(const std::function<void(SshTransport::Done)> &operation)
{
    std::optional<std::optional<Error>> outcome;
    operation([&](const std::optional<Error> &error) { outcome.emplace(error); });
    if (!QTest::qWaitFor([&] { return outcome.has_value(); }, hangTimeout))
        qFatal("The transport never reported back.");
    return *outcome;
}

std::optional<Error> Client::trust(const QList<OfferedKey> &keys)
{
    return await([&](SshTransport::Done done) { m_transport->trust(keys, get(), std::move(done)); });
}

std::optional<Error> Client::forgetSecrets()
{
    return await([&](SshTransport::Done done) { m_transport->forgetSecrets(get(), std::move(done)); });
}

} // namespace saltlift::fixtures
