#pragma once

#include "app/ssh/ssh_transport.h"

#include <QHash>

namespace saltlift::bench {

/// A transport whose hosts exist only here: a master called "master" and its minions, all of which upgrade well.
class SimulatedFleet : public SshTransport
{
public:
    /// A job takes `looks` looks at its log.
    SimulatedFleet(int hosts, int looks);

    static QByteArray roster(int hosts);
    void call(const Host &host, Call call, QObject *context, std::function<void(CallResult)> done) override;
    /// Questions to the master that covered its minions.
    int questions() const { return m_questions; }

private:
    QByteArray answer(const QString &host, const QByteArray &request);
    QByteArray probe(const QString &host) const;
    QByteArray watch(const QString &host, qint64 offset);
    QByteArray versionOf(const QString &host) const;

    int m_hosts;
    int m_looks;
    QHash<QString, int> m_looksSoFar;
    int m_questions = 0;
};

} // namespace saltlift::bench
