#pragma once

#include "app/async/system_clock.h"
#include "app/cli/arguments.h"
#include "app/engine/engine.h"
#include "app/store/store.h"
#include "app/transport/ssh/ssh_transport.h"

#include <QJsonObject>

namespace saltlift::cli {

/// What every command works with: its arguments, the engine, the inventory, and the operator at the terminal.
class Session
{
public:
    explicit Session(Arguments arguments) : m_arguments(std::move(arguments)) {}

    const Arguments &arguments() const { return m_arguments; }

    /// Opens the store and the transport, and loads the inventory if one was named.
    std::optional<Error> open();
    Engine &engine() { return *m_engine; }
    Store &store() { return *m_store; }
    SshTransport &transport() { return *m_transport; }

    bool hasInventory() const;
    const Hosts &hosts() const { return m_hosts; }
    void setHosts(const Hosts &hosts);
    /// The fleet's saved settings, overridden by the options that were given.
    Result<PlanOptions> optionsForPlan();
    /// The names that --target selects. With `preferInventory`, no master is asked if the inventory has the answer.
    Result<QStringList> select(bool preferInventory = false);
    HostRecords recordsOf(const QStringList &names);
    void scan(const QStringList &names, bool refreshLists);
    /// Scans what --target selects, as --at-once and --refresh say.
    Result<HostRecords> scanSelected();
    /// Shows the new host keys and asks whether to trust them. Returns true if they were trusted, so a retry can work.
    bool reviewKeys();

    /// Returns no error if the operator agrees, by --yes or at the terminal.
    std::optional<Error> consent(const QString &question) const;

    /// Prints the document with --json, and otherwise the text.
    void show(const std::function<QJsonObject()> &document, const std::function<QString()> &text) const;
    Exit fail(const Error &error) const { return report(error, m_arguments.has("json")); }
    static Exit report(const Error &error, bool asJson);

private:
    std::optional<Error> loadInventory();
    std::optional<Error> provideSecrets();
    void askSecret(const SecretQuestion &question);
    void noteNewKey(const AccessError &error);

    Arguments m_arguments;
    std::unique_ptr<Store> m_store;
    std::unique_ptr<SshTransport> m_transport;
    SystemClock m_clock;
    std::unique_ptr<Engine> m_engine;
    Hosts m_hosts;
    std::optional<Route> m_route;
    FleetName m_fleet;
    QMap<QString, OfferedKey> m_newKeys; ///< By host and fingerprint.
    QSet<QString> m_reviewedKeys;
    QSet<quint64> m_withdrawnQuestions;
};

} // namespace saltlift::cli
