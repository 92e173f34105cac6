#include "app/report/atomic_file.h"

#include <QTemporaryDir>
#include <QTest>

#include <csignal>
#include <fcntl.h>
#include <sys/resource.h>
#include <sys/stat.h>

using namespace saltlift;

class AtomicFileTest : public QObject
{
    Q_OBJECT

private slots:
    void failedWriteLeavesTheEarlierFile_data()
    {
        QTest::addColumn<int>("size");
        QTest::newRow("fails when flushed") << 2000;
        QTest::newRow("fails when written") << 2000000;
    }

    void failedWriteLeavesTheEarlierFile()
    {
        QFETCH(int, size);
        const QTemporaryDir folder;
        QFile file(folder.filePath("report.html"));
        QVERIFY(!writeFile(file.fileName(), "earlier"));

        rlimit before{};
        getrlimit(RLIMIT_FSIZE, &before);
        const rlimit small{.rlim_cur = 1000, .rlim_max = before.rlim_max};
        std::signal(SIGXFSZ, SIG_IGN);
        setrlimit(RLIMIT_FSIZE, &small);
        const auto error = writeFile(file.fileName(), QByteArray(size, 'x'));
        setrlimit(RLIMIT_FSIZE, &before);

        QVERIFY(error && error->message.contains(file.fileName()));
        QVERIFY(file.open(QIODevice::ReadOnly));
        QCOMPARE(file.readAll(), "earlier");
        QCOMPARE(QDir(folder.path()).entryList(QDir::Files | QDir::Hidden), QStringList{"report.html"});
    }

    void placeThatCannotHoldAFileIsAnError()
    {
        const QTemporaryDir folder;
        QVERIFY(writeFile(folder.filePath("absent/report.html"), "x"));
        QVERIFY(writeFile(folder.path(), "x"));
    }

    void pipeIsWrittenToAndNotReplaced()
    {
        const QTemporaryDir folder;
        const QString path = folder.filePath("pipe");
        QCOMPARE(mkfifo(qPrintable(path), 0600), 0);
        QFile reader;
        QVERIFY(
            reader.open(::open(qPrintable(path), O_RDONLY | O_NONBLOCK), QIODevice::ReadOnly, QFile::AutoCloseHandle));
        QVERIFY(!writeFile(path, "report"));
        QCOMPARE(reader.readAll(), "report");
    }
};

QTEST_GUILESS_MAIN(AtomicFileTest)
#include "atomic_file_test.moc"
