#include "app/engine/proof/highstate_check.h"

using namespace std::chrono_literals;

namespace saltlift {

Task<std::optional<bool>> HighstateCheck::isStillDisabled(QString name)
{
    constexpr int mostTries = 5;
    std::optional<bool> disabled;
    for (int tries = 0; tries < mostTries && disabled != false; ++tries) {
        if (tries > 0)
            co_await m_environment.clock.sleep(2s);
        if (!m_gathering) {
            m_gathering = std::make_shared<Round>(m_environment.clock);
            m_asking.start(askAll(m_gathering));
        }
        const std::shared_ptr<Round> round = m_gathering;
        round->names << name;
        co_await round->ended.wait();
        if (round->disabled.contains(name))
            disabled = round->disabled.value(name);
    }
    co_return disabled;
}

Task<> HighstateCheck::askAll(std::shared_ptr<Round> round)
{
    co_await m_environment.clock.sleep(50ms);
    m_gathering.reset();
    QSet<QString> masters;
    for (const QString &name : std::as_const(round->names)) {
        for (const QString &master : m_fleet.at(name).masters)
            masters << master;
    }
    const auto ask = [&](const QString &master) { return askMaster(master, *round); };
    co_await forEach(m_environment.clock, masters, ask);
    round->ended.wakeAll();
}

Task<> HighstateCheck::askMaster(QString master, Round &round)
{
    QHash<QString, QString> namesById;
    for (const QString &name : std::as_const(round.names)) {
        if (const HostRecord &record = m_fleet.at(name); record.facts() && record.masters.contains(master))
            namesById.insert(record.facts()->minionId, name);
    }
    const auto reply = co_await m_environment.masters.askSuspended(m_fleet.at(master).host, namesById.keys());
    if (!reply)
        co_return;
    QStringList stillDisabled;
    for (const auto &[id, name] : namesById.asKeyValueRange()) {
        if (reply->contains(id))
            round.disabled.insert(name, reply->value(id));
        if (reply->value(id))
            stillDisabled << id;
    }
    if (!stillDisabled.isEmpty())
        std::ignore =
            co_await m_environment.masters.tell(m_fleet.at(master).host, stillDisabled, "state.enable", "highstate");
}

} // namespace saltlift
