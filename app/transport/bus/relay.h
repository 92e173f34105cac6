#pragma once

#include "app/async/task_group.h"
#include "app/transport/interface/transport.h"
#include "models/base/message.h"

#include <QJsonObject>
#include <QPointer>
#include <QSet>

namespace saltlift {

/// The line to one master's relay.py. It gathers calls into few publishes, and hands each reply on as it comes.
class Relay
{
public:
    using Done = std::function<void(CallResult)>;

    Relay(Transport &ssh, Clock &clock, Host master, QByteArray script);

    /// A call with no script only asks who the minion is. A call whose context has gone is not published.
    void send(const QString &id, const Call &call, QObject *context, Done done);
    /// For the next time that the line is opened: the operator may have corrected its key or its password.
    void setMaster(const Host &master) { m_master = master; }
    /// Opens the line before the first call needs it.
    void standBy();
    /// Whether two machines have answered under that id, since it was last forgotten.
    bool isDoubled(const QString &id) const { return m_doubled.contains(id); }
    void forgetDoubled(const QString &id) { m_doubled.remove(id); }

private:
    struct PendingCall {
        QString id;
        Call call;
        QPointer<QObject> context;
        Done done;
        Instant queued;
    };
    struct Batch {
        QHash<QString, PendingCall> open;
        Instant deadline;
    };

    Task<> work();
    Instant timeToPublish() const;
    Instant timeToGiveUp() const;
    void publish();
    void openStream();
    void onOutput(const QByteArray &words);
    void take(const QJsonObject &event);
    CallResult resultOf(const QJsonObject &event, const PendingCall &pending) const;
    void failAll(const Message &cause);

    Transport &m_ssh;
    Clock &m_clock;
    Host m_master;
    const QByteArray m_script;
    std::unique_ptr<QObject> m_stream; ///< The context of the conversation, while there is one.
    Transport::OutputHandler m_write;
    bool m_ready = false;
    QByteArray m_unread;
    QList<PendingCall> m_queue;
    std::map<int, Batch> m_batches;
    int m_lastBatch = 0;
    Instant m_lastUse; ///< When it was opened, or last used.
    Instant m_lastPublish;
    QSet<QString> m_minions;
    QSet<QString> m_doubled;
    QHash<QString, QJsonObject> m_traits; ///< What the relay has learnt of some minions, for the next relay.
    Condition m_changed;
    TaskGroup m_working;
};

} // namespace saltlift
