#include "made_hosts.h"

#include "models/fleet/selection.h"

#include <QRandomGenerator>
#include <QTest>

using namespace made;

class SelectionTest : public QObject
{
    Q_OBJECT

    // The master has no grains of "new".
    static inline const QByteArray reply =
        QByteArray(
            "{'terms': [{'matched': ['db'], 'uncached': ['new']}, {'matched': ['web']}, {'matched': ['db']}, "
            "{'failed': false}], "
            "'words': {'G@team:dba': [0], 'I@tier:1': [1], 'N@both': [1, 'or', 2], 'N@gone': null, 'J@a:b': [3]}, "
            "'groups': {'both': ['db', 'web']}}")
            .replace('\'', '"');

    static Fleet estate(const Result<TargetAnswers, Message> &answers = *readTargetAnswers(reply),
                        const QHash<QString, QStringList> &groups = {})
    {
        Fleet fleet = fleetOf(
            {master("master", "3006.27"), minion("db", "3006.26"), minion("web", "3006.26"), minion("new", "3006.26")},
            groups);
        fleet.setTargetAnswers("master", answers);
        for (const char *name : {"db", "web"})
            fleet.setNodeGroups(name, {"both"});
        return fleet;
    }

    static QString chosen(const QString &target, const Fleet &fleet = estate())
    {
        const auto names = selectHosts(*Target::parse(target), fleet, {"master", "db", "web", "new"});
        return names ? names->join(' ') : idOf(names.error().id) + ": " + names.error().message;
    }

private slots:
    void theMastersAnswersDecide()
    {
        QCOMPARE(*selectHosts(Target(), estate(), {"db", "new"}), QStringList({"db", "new"}));
        QCOMPARE(chosen("I@tier:1"), "web");
        QCOMPARE(chosen("not I@tier:1"), "master db new");
        QCOMPARE(chosen("N@both"), "db web");
        QCOMPARE(chosen("not G@team:dba and not new"), "master web");
    }

    void aNodeGroupStandsInItsPlaceWithNoParenthesesAsInSalt()
    {
        QCOMPARE(chosen("N@both and db"), "db web");
        QCOMPARE(chosen("( N@both ) and db"), "db");
    }

    void whatCannotBeEvaluatedIsRefused()
    {
        QCOMPARE(chosen("not G@team:dba"),
                 "bad-target: The target cannot be evaluated for new. master has no cached grains or "
                 "pillar of new. To go on without them, give: ( not G@team:dba ) and not L@new");
        QVERIFY(chosen("not J@a:b", estate(*readTargetAnswers(QByteArray(reply).replace("false", "true"))))
                    .contains("cannot evaluate a word"));
        QVERIFY(chosen("not N@gone").contains("has a group \"gone\""));
        for (const char *target : {"not G@team:dba", "not I@tier:1", "not N@both"})
            QVERIFY2(chosen(target, estate(Message("It is down."))).contains("master could not be asked. It is down."),
                     target);
    }

    void aGroupThatMeansTwoThingsIsRefused()
    {
        QCOMPARE(chosen("N@both", estate(*readTargetAnswers(reply), {{"db", {"both"}}, {"web", {"both"}}})), "db web");
        QVERIFY(chosen("N@both", estate(*readTargetAnswers(reply), {{"db", {"both"}}})).contains("differ in: web."));
    }

    void aDamagedReplyIsRefusedOrStaysWithinItsTerms()
    {
        QRandomGenerator dice(25);
        int read = 0;
        for (int round = 0; round < 2000; ++round) {
            QByteArray text = reply;
            text[dice.bounded(static_cast<int>(text.size()))] = "0179-\"[],x"[dice.bounded(10)];
            const auto answers = readTargetAnswers(text);
            read += answers ? 1 : 0;
            for (const auto &tokens : answers.value_or(TargetAnswers()).words) {
                for (const TargetAnswers::Token &token : tokens.value_or(QList<TargetAnswers::Token>()))
                    QVERIFY(std::holds_alternative<QString>(token) ||
                            std::get<qsizetype>(token) < answers->terms.size());
            }
        }
        QVERIFY(read > 100 && read < 1900);
    }
};

QTEST_GUILESS_MAIN(SelectionTest)
#include "selection_test.moc"
