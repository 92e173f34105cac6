#pragma once

#include "app/host/master_client.h"

namespace saltlift {

/// Lists a master's minions, and those of its syndics in turn.
class Discovery : public QObject
{
    Q_OBJECT

public:
    Discovery(Transport &transport, QObject *parent, std::function<void(Result<Hosts>)> done);

    /// Deletes itself after the callback.
    void ask(const Host &master);

signals:
    void noted(const QString &text);
    void accessFailed(const saltlift::Host &host, const saltlift::AccessError &error);

private:
    std::optional<Error> take(const Host &master, const MinionListing &listing);
    void end(const Result<Hosts> &result);

    MasterClient m_client;
    std::function<void(Result<Hosts>)> m_done;
    Hosts m_hosts;
    QSet<QString> m_names;
    Hosts m_syndics; ///< Still to be asked.
};

} // namespace saltlift
