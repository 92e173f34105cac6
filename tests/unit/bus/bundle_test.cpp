#include "app/transport/bus/bundle.h"

#include <QCryptographicHash>
#include <QProcess>
#include <QRandomGenerator>
#include <QTest>

using namespace saltlift;

class BundleTest : public QObject
{
    Q_OBJECT

    // With "cat" for the inner shell, so that the script which a minion would run is printed.
    static QByteArray picked(const Bundle &bundle, const QString &id)
    {
        QProcess shell;
        shell.start("sh", QStringList());
        const QByteArray text = bundle.text();
        shell.write("ME=" + QCryptographicHash::hash(id.toUtf8(), QCryptographicHash::Sha256).toHex() +
                    "; sh() { cat; }\n" + text.sliced(text.indexOf("awk -v")));
        shell.closeWriteChannel();
        shell.waitForFinished();
        return shell.readAllStandardOutput();
    }

private slots:
    void eachMinionPicksItsOwnScriptAndAStrangerNone()
    {
        const QList<QByteArray> lines{"", " ", "END", "a\tb", "'$(x)' \\", "`y`", "\xc3\xa4", "{{ z }}", "1 2 3", "}"};
        for (quint32 seed = 1; seed <= 25; ++seed) {
            QRandomGenerator random(seed);
            Bundle bundle;
            QMap<QString, QByteArray> scripts;
            for (const QString id : {"web1", "it's; $odd", "3007.10"}) {
                for (int left = random.bounded(12); left > 0; --left)
                    scripts[id] += lines.at(random.bounded(lines.size())) + '\n';
                scripts[id] += id.toUtf8() + '\n';
                QVERIFY(bundle.add(id, scripts.value(id)));
            }
            for (const QString &id : scripts.keys() + QStringList{"stranger"})
                QCOMPARE(picked(bundle, id), scripts.value(id));
        }
    }

    void whatIsSharedStandsOnce()
    {
        QByteArray library;
        for (int number = 0; number < 1000; ++number)
            library += "a long line of the library, number " + QByteArray::number(number) + '\n';
        Bundle alike;
        Bundle personal;
        for (int number = 0; number < 100; ++number) {
            alike.add(QString::number(number), library);
            personal.add(QString::number(number), library + QByteArray::number(number) + '\n');
        }
        QVERIFY(!alike.isPersonal() && personal.isPersonal());
        QVERIFY(personal.text().size() < library.size() * 12 / 10);
        QVERIFY(!alike.add("7", library));
    }
};

QTEST_GUILESS_MAIN(BundleTest)
#include "bundle_test.moc"
