#include "models/base/text.h"

#include <QProcess>
#include <QRandomGenerator>
#include <QTest>

using namespace saltlift;

class TextTest : public QObject
{
    Q_OBJECT

private slots:
    void aQuotedWordReachesTheShellUnchanged()
    {
        QRandomGenerator random(7);
        const QString alphabet = QStringLiteral("ab '\"\\$`;&|<>(){}*?~#!=\n\t-é");
        QStringList words;
        QString script = QStringLiteral("printf '%s\\0'");
        for (int i = 0; i < 500; ++i) {
            QString word;
            for (int length = random.bounded(8); length > 0; --length)
                word += alphabet[random.bounded(alphabet.size())];
            words << word;
            script += ' ' + shellQuote(word);
        }
        QProcess shell;
        shell.start("sh", {"-c", script});
        QVERIFY(shell.waitForFinished());
        QCOMPARE(QString::fromUtf8(shell.readAllStandardOutput()).chopped(1).split(QChar(0)), words);
    }

    void escapesAndControlsAreDropped()
    {
        QCOMPARE(printable("a\x1b[31mb\x1b]0;title\x07-\r\n\tc"), "ab-\n\tc");
        QCOMPARE(printableLine(QString("a\nb") + QChar(0x202e) + QChar(0x9b)), "a b");
    }
};

QTEST_GUILESS_MAIN(TextTest)
#include "text_test.moc"
