#pragma once

#include "app/transport/bus/relay.h"

namespace saltlift {

/// Takes each call to its host by the host's route. What fails on one way is tried on the next, so a script may arrive
/// twice: all of Saltlift's are safe to repeat.
class Router : public QObject
{
public:
    Router(Transport &ssh, Clock &clock, QByteArray relayScript);

    /// As Transport::call(). `gateways` are the masters that can publish to the host.
    void call(const Host &host, const Hosts &gateways, Call call, QObject *context,
              std::function<void(CallResult)> done);
    /// Opens the relay on that master before the first call needs it.
    void prepareRelay(const Host &master) { relayOn(master).standBy(); }
    Transport &ssh() { return m_ssh; }

private:
    /// What has been learnt of the ways to one minion.
    struct RouteState {
        QString master;      ///< The last that it answered through.
        QByteArray identity; ///< Of the machine that answered there.
        bool prefersSsh = false;
        bool sshWasTried = false;
    };
    struct RoutedCall;

    void tryNext(const std::shared_ptr<RoutedCall> &routed);
    void overSsh(const std::shared_ptr<RoutedCall> &routed);
    void throughMaster(const std::shared_ptr<RoutedCall> &routed, const Host &master);
    void trySsh(const Host &host);
    RouteState &stateOf(const Host &host);
    Relay &relayOn(const Host &master);
    Task<> answerLater(std::shared_ptr<RoutedCall> routed);

    Transport &m_ssh;
    Clock &m_clock;
    const QByteArray m_relayScript;
    QHash<QString, RouteState> m_states;
    std::map<QString, Relay> m_relays;
    TaskGroup m_refusals;
};

} // namespace saltlift
