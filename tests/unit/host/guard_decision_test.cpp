#include "shell.h"
#include "tests/simulator/guard_decision.h"

#include <QFile>
#include <QRandomGenerator>
#include <QTest>

using namespace saltlift;
using namespace saltlift::simulator;
using namespace std::chrono_literals;

namespace {

using Looks = QList<GuardLook>;

constexpr simulator::GuardTerms usualTerms{120s, 120s, 120s + 24h};

// As guard_cases.txt describes.
Looks looksIn(const QString &story)
{
    static const QRegularExpression stretch(QStringLiteral(R"(\A(\w+)(?:/(\w+))?(?::(\d+))?(?:@(\d+))?\z)"));
    Looks looks;
    Seconds delay{0};
    for (const QString &word : story.split(' ', Qt::SkipEmptyParts)) {
        const auto match = stretch.match(word);
        const Seconds step(match.hasCaptured(4) ? match.captured(4).toInt() : 5);
        const Seconds time = match.hasCaptured(3) ? Seconds(match.captured(3).toInt()) : step;
        if (match.captured(1) == u"delay") {
            delay = time;
            continue;
        }
        const GuardLook look{fromId<Agent>(match.captured(1)).value(),
                             match.hasCaptured(2) ? fromId<MasterView>(match.captured(2)).value() : MasterView::Serves,
                             step, delay};
        looks << Looks(time / step, look);
    }
    looks.first().sinceLast = 0s;
    return looks;
}

QStringList actionsOfModel(const Looks &looks)
{
    QStringList actions;
    GuardMemory memory;
    for (const GuardLook &look : looks) {
        const auto [action, after] = decide(usualTerms, memory, look);
        actions << idOf(action);
        memory = after;
    }
    return actions;
}

QStringList actionsOfScript(const Looks &looks)
{
    QStringList lines{"memory=0", R"(look() { said=$(guard_decide "120 120 86520" "$memory" "$@"); memory=${said#* })",
                      R"(emit action "${said%% *}"; })"};
    for (const GuardLook &look : looks) {
        lines << command({"look", idOf(look.agent), idOf(look.master), QString::number(look.sinceLast.count()),
                          QString::number(look.delay.count())});
    }
    return textsOf(*parseReply(runInShell(replyScript(lines))), QLatin1String("action"));
}

// What is done, and when, up to the verdict.
QString summaryOf(const QStringList &actions, const Looks &looks)
{
    QStringList done;
    Seconds time{0};
    for (qsizetype at = 0; at < actions.size(); ++at) {
        time += looks.at(at).sinceLast;
        if (actions.at(at) == u"watch" || actions.at(at) == u"await-master")
            continue;
        done << actions.at(at) + '@' + QString::number(time.count());
        if (actions.at(at) != u"restart")
            break;
    }
    return done.join(' ');
}

} // namespace

class GuardDecisionTest : public QObject
{
    Q_OBJECT

private slots:
    void theScriptAndTheModelPassEachCase_data()
    {
        QTest::addColumn<QString>("story");
        QTest::addColumn<QString>("expected");
        QFile table(SALTLIFT_SOURCE_DIR "/tests/unit/host/guard_cases.txt");
        QVERIFY(table.open(QIODevice::ReadOnly));
        for (const QString &line : QString::fromUtf8(table.readAll()).split('\n', Qt::SkipEmptyParts)) {
            if (const QStringList cells = line.split('|'); !line.startsWith('#'))
                QTest::newRow(qPrintable(cells.at(0).trimmed())) << cells.at(1) << cells.at(2).trimmed();
        }
    }

    void theScriptAndTheModelPassEachCase()
    {
        QFETCH(QString, story);
        QFETCH(QString, expected);
        const Looks looks = looksIn(story);
        QCOMPARE(summaryOf(actionsOfScript(looks), looks), expected);
        QCOMPARE(summaryOf(actionsOfModel(looks), looks), expected);
    }

    void theyAgreeOnAnyStoryAndGoBackOnlyOnEvidence()
    {
        for (quint32 seed = 1; seed <= 30; ++seed) {
            QRandomGenerator random(seed);
            Looks looks;
            while (looks.size() < 80) {
                const GuardLook look{static_cast<Agent>(random.bounded(static_cast<int>(enumIds<Agent>.size()))),
                                     static_cast<MasterView>(random.bounded(4)),
                                     Seconds(random.bounded(random.bounded(20) == 0 ? 30'000 : 70)),
                                     Seconds(60 * random.bounded(2))};
                looks << Looks(random.bounded(1, 8), look);
            }
            const QStringList actions = actionsOfScript(looks);
            QCOMPARE(actions, actionsOfModel(looks));
            for (qsizetype at = 0; at < looks.size(); ++at) {
                const GuardLook &look = looks.at(at);
                QVERIFY(actions.at(at) != u"keep" || look.agent == Agent::Working);
                QVERIFY(actions.at(at) != u"silent" || look.master == MasterView::Serves);
                QVERIFY(actions.at(at) != u"died" ||
                        (look.master != MasterView::Away && look.master != MasterView::Refuses));
            }
        }
    }
};

QTEST_GUILESS_MAIN(GuardDecisionTest)
#include "guard_decision_test.moc"
