#include "models/base/message.h"

#include <QJsonDocument>
#include <QJsonObject>
#include <QRandomGenerator>
#include <QTest>
#include <QTranslator>

using namespace saltlift;

namespace {

class Shouting : public QTranslator
{
public:
    QString translate(const char *, const char *english, const char *, int) const override
    {
        return QString(english).toUpper().replace("%N", "%n");
    }
    bool isEmpty() const override { return false; }
};

Message down(const Message &host, const Message &cause)
{
    return MESSAGE("test-down", "%1 is down: %2").arg(host, cause);
}

Message stopped(int units)
{
    return PLURAL_MESSAGE("test-stopped", "%n stopped").count(units);
}

Message anyMessage(QRandomGenerator &random, int depth)
{
    static const QStringList literals{"", "web1", "%1", "%n %2", "a\nb", "{\"id\":\"test-down\"}", "ü\t"};
    switch (depth == 0 ? 0 : random.bounded(4)) {
    case 0: return literals.at(random.bounded(literals.size()));
    case 1: return stopped(random.bounded(3));
    case 2: return down(anyMessage(random, depth - 1), anyMessage(random, depth - 1));
    default: return anyMessage(random, depth - 1) + anyMessage(random, depth - 1);
    }
}

} // namespace

class MessageTest : public QObject
{
    Q_OBJECT

private slots:
    void aStoredMessageIsShownInTheReadersLanguage()
    {
        const QJsonValue stored = down("web1", stopped(2)).toJson();
        QCOMPARE(Message::fromJson(stored)->text(), "web1 is down: 2 stopped");
        Shouting language;
        QCoreApplication::installTranslator(&language);
        QCOMPARE(Message::fromJson(stored)->text(), "web1 IS DOWN: 2 STOPPED");
        QCOMPARE(down("web1", stopped(2)).toJson(), stored);
    }

    void numbersAndLettersAreShownAsSuch()
    {
        QCOMPARE(MESSAGE("test-numbers", "%1 %2 %3").arg(0.2, qsizetype{7}, 'x').text(), "0.2 7 x");
    }

    void aHostsTextIsNeverAPlaceholder() { QCOMPARE(down("%2", "%1 %n").text(), "%2 is down: %1 %n"); }

    void theIdIsThatOfTheFirstPhrase()
    {
        QCOMPARE(("web1: " + down("it", stopped(1)) + stopped(2)).id(), "test-down");
        QCOMPARE(MESSAGE("with-test-note", "%1 See the log.").arg(stopped(1)).id(), "test-stopped");
        QCOMPARE(Message("A sentence from an old store.").id(), "");
    }

    void theFirstLineLeavesOutTheEvidence()
    {
        const Message message = down("web1", "refused\nssh said more").above({"and the log"});
        QCOMPARE(message.firstLine().text(), "web1 is down: refused");
        QCOMPARE(message.firstLine().id(), "test-down");
        QCOMPARE(message.otherLines(), "ssh said more\nand the log");
    }

    void anUnknownIdIsShownWithItsArguments()
    {
        const QJsonObject stored = QJsonDocument::fromJson(R"({"id":"from-the-future","with":["web1","7"]})").object();
        QCOMPARE(Message::fromJson(stored)->text(), "from-the-future: web1, 7");
    }

    void damagedJsonIsRefused()
    {
        for (const char *damaged : {R"({"with":["a"]})", R"({"id":"test-down","with":[7]})", R"({"id":3})"})
            QVERIFY2(!Message::fromJson(QJsonDocument::fromJson(damaged).object()), damaged);
    }

    void anyMessageSurvivesTheStore()
    {
        QRandomGenerator random(1);
        for (int round = 0; round < 2000; ++round) {
            const Message message = anyMessage(random, 4);
            QVERIFY2(Message::fromJson(message.toJson()) == message, qPrintable(message.text()));
            QVERIFY2(!message.firstLine().text().contains('\n'), qPrintable(message.text()));
        }
    }
};

QTEST_GUILESS_MAIN(MessageTest)

#include "message_test.moc"
