#include "app/inventory/profile.h"
#include "models/options/option_writer.h"

#include <QRandomGenerator>
#include <QTest>

using namespace saltlift;
using namespace std::chrono_literals;

class ProfileTest : public QObject
{
    Q_OBJECT

    static PlanOptions optionsIn(const QByteArray &content)
    {
        const auto texts = parseProfile(content, "p");
        return texts ? OptionReader(*texts).planOptions() : PlanOptions{.ticket = texts.error().message};
    }

private slots:
    void takesListsMapsAndSwitches()
    {
        const PlanOptions expected{.target = "3006.10",
                                   .canaries = {"a", "b"},
                                   .soak = 10min,
                                   .approveWaves = true,
                                   .namedWaves = {{"z", "L@a,b"}, {"a", "*"}}};
        const QByteArray text =
            "to: 3006.10\ncanary: [a, b]\nsoak: 10m\napprove-waves: Yes\nreboot: false\nwave:\n  z: L@a,b\n  a: '*'\n";
        QVERIFY(optionsIn(text) == expected);
        QVERIFY(optionsIn("\xef\xbb\xbf" + QByteArray(text).replace("\n", "\r\n")) == expected);
    }

    void aMistakeNamesItsLine_data()
    {
        QTest::addColumn<QByteArray>("line");
        for (const char *line : {"sock: 1m", "soak: soon", "at-once: 3", "reboot: maybe", "override: always",
                                 "wave: {a: 'E@('}", "ticket:", "ticket: \xfc"})
            QTest::addRow("%s", QByteArray(line).toPercentEncoding(" :").constData()) << QByteArray(line);
    }

    void aMistakeNamesItsLine()
    {
        QFETCH(QByteArray, line);
        const auto texts = parseProfile("at-once: 2\n" + line + '\n', "p");
        QVERIFY(!texts && texts.error().message.startsWith("p:2: "));
    }

    void whatIsWrittenReadsBackButForWhatIsAboutOneNight()
    {
        QRandomGenerator random(14);
        const QStringList texts{"*", "a: b", "echo 'x' # y", "true", "é\"", "- x", "N@db and not x=y", "~", "null"};
        const auto any = [&] { return texts.at(random.bounded(texts.size())); };
        for (int round = 0; round < 200; ++round) {
            PlanOptions options{.ticket = "CHG-1",
                                .atOnce = random.bounded(1, 99),
                                .soak = Seconds(30 * random.bounded(300)),
                                .overrideReason = "tonight",
                                .reboot = random.bounded(2) == 1,
                                .extraPackages = {{Role::Minion, {"jq", "git"}}},
                                .hooks = {.beforeHost = any()}};
            if (round % 2 == 0)
                options.namedWaves = {{"z", "web*"}, {"no", "*"}};
            else
                options.waves = {{1}, {10, true}};
            const PlanOptions read = optionsIn(writeProfile(options));
            QCOMPARE(read.ticket + read.overrideReason, QString());
            QVERIFY2(read == reusableOptions(options), writeProfile(options));
        }
    }
};

QTEST_GUILESS_MAIN(ProfileTest)
#include "profile_test.moc"
