#pragma once

#include "app/transport/interface/transport.h"
#include "tests/simulator/promises.h"

#include <QPointer>

namespace saltlift::simulator {

/// Carries Saltlift's scripts to simulated machines, and answers as the real scripts would. While it is unreliable it
/// loses requests and replies, and delivers requests that it had reported lost.
class Network : public Transport
{
public:
    static constexpr Milliseconds longestDelay{900};

    Network(Clock &clock, Dice &dice, Estate &estate, Promises &promises);

    void call(const Host &host, Call call, QObject *context, std::function<void(CallResult)> done) override;
    OutputHandler openStream(const Host &host, const QByteArray &script, QObject *context, OutputHandler onOutput,
                             std::function<void(CallResult)> ended) override;
    void setUnreliable(bool unreliable) { m_unreliable = unreliable; }

private:
    using Commands = QList<QStringList>;

    Task<> exchange(Machine &machine, Commands commands, QPointer<QObject> context,
                    std::function<void(CallResult)> done);
    /// A relay on a master, for as long as that master's process and the connection last.
    struct Line {
        Machine &master;
        QPointer<QObject> context;
        OutputHandler onOutput;
        bool open = true;
    };
    Task<> keepLine(std::shared_ptr<Line> line, std::function<void(CallResult)> ended);
    Task<> publish(std::shared_ptr<Line> line, int number, Machine &minion, Commands commands);
    Task<> identify(Machine &machine, QPointer<QObject> context, std::function<void(CallResult)> done);
    Task<> deliverLate(Machine &machine, Commands commands);
    bool isInReach(const Machine &machine) const;
    Task<QString> runScript(Machine &machine, Commands commands);
    QString runAtOnce(Machine &machine, const QStringList &words);
    QString claim(Machine &machine, const QStringList &words);
    QString startJob(Machine &machine, const QStringList &words);
    Task<QString> watchJob(Machine &machine, QStringList words);
    Task<QString> askMinions(Machine &master, QStringList words);

    Clock &m_clock;
    Dice &m_dice;
    Estate &m_estate;
    Promises &m_promises;
    bool m_unreliable = false;
    TaskGroup m_exchanges;
};

} // namespace saltlift::simulator
