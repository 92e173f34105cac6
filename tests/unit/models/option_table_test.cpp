#include "models/change/follow_ups.h"
#include "models/json/json_codec.h"
#include "models/options/option_table.h"

#include <QJsonDocument>
#include <QTest>

using namespace saltlift;

namespace {

template <typename T>
void change(T &value)
{
    if constexpr (std::is_same_v<T, bool>)
        value = !value;
    else if constexpr (std::is_same_v<T, int> || std::is_same_v<T, Seconds>)
        ++value;
    else if constexpr (std::is_same_v<T, QString> || std::is_same_v<T, QStringList>)
        value = T{"x"};
    else if constexpr (std::is_same_v<T, Amount>)
        value = {7, true};
    else if constexpr (std::is_same_v<T, QList<Amount>>)
        value << Amount{7, true};
    else if constexpr (std::is_same_v<T, QList<NamedWave>>)
        value << NamedWave{"x", "y"};
    else if constexpr (std::is_same_v<T, QDateTime>)
        value = QDateTime::fromSecsSinceEpoch(1'790'000'000, Qt::UTC);
    else if constexpr (std::is_enum_v<T>)
        value = static_cast<T>(2);
    else
        change(value[{}]);
}

} // namespace

class OptionTableTest : public QObject
{
    Q_OBJECT

private slots:
    void eachOptionComesBackFromAPlanFileAlone()
    {
        PlanOptions defaults;
        for (qsizetype row = 0; row < optionsOf(defaults).size(); ++row) {
            PlanOptions options;
            const Option option = optionsOf(options).at(row);
            std::visit([](auto *value) { change(*value); }, option.value);
            PlanOptions read;
            QString path;
            QVERIFY2(json::decode(json::encode(options), read, path), option.key);
            QVERIFY2(read == options && read != defaults, option.key);
        }
    }

    void aBadValueIsNamedByItsPlace()
    {
        for (const auto &[text, place] : {std::pair("{'hooks': {'limit': 'x'}}", ".hooks.limit"),
                                          {"{'patience': 1}", ".patience"},
                                          {"{'waves': ['1', 'x']}", ".waves[1]"}}) {
            PlanOptions read;
            QString path;
            QVERIFY(!json::decode(QJsonDocument::fromJson(QByteArray(text).replace('\'', '"')).object(), read, path));
            QCOMPARE(path, place);
        }
    }

    void aRollBackKeepsWhatProtectsTheHostsAndNotTheSchedule()
    {
        Plan upgrade;
        for (const Option &option : optionsOf(upgrade.options))
            std::visit([](auto *value) { change(*value); }, option.value);
        const PlanOptions &earlier = upgrade.options;
        QVERIFY(rollbackOptions(upgrade) == (PlanOptions{.ticket = "x",
                                                         .atOnce = 21,
                                                         .atOncePerGroup = 1,
                                                         .limitedGroups = {"x"},
                                                         .changePins = true,
                                                         .suspendStates = true,
                                                         .hooks = earlier.hooks,
                                                         .timeouts = earlier.timeouts,
                                                         .namedWaves = earlier.namedWaves,
                                                         .packages = "x"}));
    }
};

QTEST_GUILESS_MAIN(OptionTableTest)
#include "option_table_test.moc"
