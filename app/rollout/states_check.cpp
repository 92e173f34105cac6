#include "app/rollout/states_check.h"

using namespace std::chrono_literals;

namespace saltlift {

void StatesCheck::check(const QString &name, const Callback<std::optional<bool>> &done)
{
    enqueue({name, done});
}

void StatesCheck::enqueue(const Waiter &waiter)
{
    if (m_waiting.isEmpty())
        QTimer::singleShot(waiter.tries > 0 ? 2s : 0s, this, &StatesCheck::ask);
    m_waiting << waiter;
}

void StatesCheck::ask()
{
    constexpr int mostTries = 5;
    const auto waiters = std::make_shared<QList<Waiter>>(std::exchange(m_waiting, {}));
    QSet<QString> masters;
    for (const Waiter &waiter : std::as_const(*waiters)) {
        for (const QString &master : m_scanner.fleet().at(waiter.name).masters)
            masters << master;
    }
    const auto askOne = [=, this](const QString &master, const Then &then) { askMaster(master, waiters, then); };
    forEach(masters, askOne, [=, this] {
        for (Waiter &waiter : *waiters) {
            if (waiter.suspended == false || ++waiter.tries == mostTries)
                waiter.done(waiter.suspended);
            else
                enqueue(waiter);
        }
    });
}

void StatesCheck::askMaster(const QString &master, const Waiters &waiters, const Then &done)
{
    QHash<QString, qsizetype> places;
    for (qsizetype place = 0; place < waiters->size(); ++place) {
        const HostRecord &record = m_scanner.fleet().at(waiters->at(place).name);
        if (record.facts() && record.masters.contains(master))
            places.insert(record.facts()->minionId, place);
    }
    const Host host = m_scanner.fleet().at(master).host;
    const MasterClient client(m_scanner.transport(), this);
    client.askSuspended(host, places.keys(), [=](const HostReply<QMap<QString, bool>> &reply) {
        if (!reply)
            return done();
        QStringList stuck;
        for (const auto &[id, place] : places.asKeyValueRange()) {
            if (reply->contains(id))
                (*waiters)[place].suspended = reply->value(id);
            if (reply->value(id))
                stuck << id;
        }
        if (stuck.isEmpty())
            return done();
        client.tell(host, {"state.enable", "highstate"}, stuck, [done](const HostReply<QStringList> &) { done(); });
    });
}

} // namespace saltlift
