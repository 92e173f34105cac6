#include "app/store/store.h"
#include "sample_runs.h"

#include <QDirIterator>
#include <QProcess>
#include <QTemporaryDir>
#include <QTest>

#include <csignal>
#include <cstdio>
#include <sys/resource.h>
#include <sys/stat.h>

using namespace saltlift;
using namespace saltlift::samples;

namespace {

Event countedNote(const QString &who, qsizetype number)
{
    return Event(events::Noted{.text = QString::number(number), .who = who}, at(0));
}

void tellParent(const QString &line)
{
    std::puts(qPrintable(line));
    std::fflush(stdout);
}

// Appends in twos, and reports the number of each pair once the store has taken it.
int appendPairs(Store &store, const QString &who, int pairs)
{
    for (int pair = 0; pair < pairs; ++pair) {
        if (store.append("r", {countedNote(who, pair), countedNote(who, pair)}, Store::Durability::Kill))
            return 1;
        tellParent(QString::number(pair));
    }
    return 0;
}

// Reports the error, then whether all that was accepted is there, then whether the store goes on once there is room.
int fillDisk(Store &store, const QString &folder, bool byLimit)
{
    QFile ballast(folder + "/ballast");
    ballast.open(QIODevice::WriteOnly);
    ballast.write(QByteArray(500000, 'x'));
    ballast.close();
    rlimit before{};
    getrlimit(RLIMIT_FSIZE, &before);
    const rlimit small{.rlim_cur = 400000, .rlim_max = before.rlim_max};
    std::signal(SIGXFSZ, SIG_IGN);
    if (store.createRun({.id = "r", .plan = upgradePlan(2)}) || (byLimit && setrlimit(RLIMIT_FSIZE, &small) != 0))
        return 1;

    qsizetype accepted = 0;
    std::optional<Error> error;
    while (accepted < 10000 && !(error = store.append("r", {countedNote({}, accepted)}, Store::Durability::PowerCut)))
        ++accepted;
    tellParent(error ? idOf(error->id) : "no error");
    tellParent(store.run("r")->events.size() == accepted ? "whole" : "not whole");
    ballast.remove();
    setrlimit(RLIMIT_FSIZE, &before);
    tellParent(store.append("r", {countedNote({}, accepted)}, Store::Durability::PowerCut) ? "stuck" : "goes on");
    return 0;
}

int actAsOtherProcess(const QString &role, const QString &folder)
{
    const auto store = Store::open(folder);
    if (!store)
        return 1;
    if (role.startsWith("--fill"))
        return fillDisk(**store, folder, role == "--fill-to-limit");
    if (role == "--open")
        return 0;
    const QString who = QString::number(QCoreApplication::applicationPid());
    if (role == "--append")
        return appendPairs(**store, who, 300);
    const auto lock = (*store)->lock("r");
    return lock ? appendPairs(**store, who, 1000000) : 1;
}

} // namespace

class StoreFolderTest : public QObject
{
    Q_OBJECT

    static constexpr int timeouts = 120000;
    std::optional<QTemporaryDir> m_temporary;
    QString m_folder;

    std::unique_ptr<Store> withEmptyRun()
    {
        auto store = std::move(*Store::open(m_folder));
        return store->createRun({.id = "r", .plan = upgradePlan(2)}) ? nullptr : std::move(store);
    }

    void start(QProcess &process, const QString &role)
    {
        process.start(QCoreApplication::applicationFilePath(), {role, m_folder});
    }

    static int modeOf(const QString &path)
    {
        struct stat status = {};
        return ::stat(qPrintable(path), &status) == 0 ? static_cast<int>(status.st_mode & 07777) : -1;
    }

private slots:
    void init()
    {
        m_temporary.emplace();
        m_folder = m_temporary->filePath("state/saltlift");
    }

    void everyFileIsPrivateWhateverTheUmask()
    {
        const mode_t before = ::umask(0);
        const auto store = withEmptyRun();
        const auto lock = store->lock("r");
        ::umask(before);
        QCOMPARE(modeOf(m_folder), 0700);
        QVERIFY(QFile::exists(m_folder + "/saltlift.db-wal"));
        QDirIterator entries(m_folder, QDir::AllEntries | QDir::NoDotAndDotDot, QDirIterator::Subdirectories);
        while (entries.hasNext()) {
            const QFileInfo entry = entries.nextFileInfo();
            QVERIFY2(modeOf(entry.filePath()) == (entry.isDir() ? 0700 : 0600), qPrintable(entry.filePath()));
        }
    }

    void folderWithOtherFilesKeepsItsMode()
    {
        QDir().mkpath(m_folder + "/documents");
        ::chmod(qPrintable(m_folder), 0755);
        QVERIFY(Store::open(m_folder));
        QCOMPARE(modeOf(m_folder), 0755);
        QCOMPARE(modeOf(m_folder + "/saltlift.db"), 0600);
    }

    void fileInPlaceOfTheFolderIsNamed()
    {
        QFile file(m_temporary->filePath("roster"));
        QVERIFY(file.open(QIODevice::WriteOnly));
        QVERIFY(Store::open(file.fileName()).error().message.contains(file.fileName()));
    }

    void firstStartThatWasCutShortIsBegunAgain()
    {
        QDir().mkpath(m_folder);
        for (const char *name : {"/saltlift.db.new", "/saltlift.db.new-journal"}) {
            QFile leftover(m_folder + name);
            QVERIFY(leftover.open(QIODevice::WriteOnly) && leftover.write("SQLite for") > 0);
        }
        QVERIFY(withEmptyRun());
    }

    void firstStartsMayCoincide()
    {
        std::array<QProcess, 4> processes;
        for (QProcess &process : processes)
            start(process, "--open");
        for (QProcess &process : processes) {
            QVERIFY(process.waitForFinished(timeouts));
            QCOMPARE(process.exitCode(), 0);
        }
    }

    void twoProcessesAppendToOneRun()
    {
        const auto store = withEmptyRun();
        std::array<QProcess, 2> processes;
        for (QProcess &process : processes)
            start(process, "--append");
        for (QProcess &process : processes) {
            QVERIFY(process.waitForFinished(timeouts));
            QCOMPARE(process.exitCode(), 0);
        }
        const Events events = store->run("r")->events;
        QCOMPARE(events.size(), 1200);
        QHash<QString, int> next;
        for (qsizetype i = 0; i < events.size(); i += 2) {
            QCOMPARE(events.at(i), events.at(i + 1));
            QCOMPARE(events.at(i).as<events::Noted>()->text.text().toInt(), next[events.at(i).who()]++);
        }
    }

    void killedDriverLosesNothingAndFreesItsLock()
    {
        QVERIFY(withEmptyRun());
        for (int round = 0; round < 8; ++round) {
            QProcess driver;
            start(driver, "--drive");
            QByteArray said;
            while (said.count('\n') <= qsizetype{round} * 70) {
                QVERIFY(driver.waitForReadyRead(timeouts));
                said += driver.readAll();
            }
            const QString who = QString::number(driver.processId());
            if (round == 0) {
                const auto reader = std::move(*Store::open(m_folder));
                QVERIFY(reader->runs()->first().driven);
                QCOMPARE(reader->lock("r").error().id, ErrorId::RunDriven);
                QVERIFY(reader->lock("r").error().message.contains(who));
            }
            driver.kill();
            QVERIFY(driver.waitForFinished(timeouts));
            said += driver.readAll();

            const auto store = Store::open(m_folder);
            QVERIFY(store);
            QVERIFY(!(*store)->runs()->first().driven);
            QVERIFY((*store)->lock("r"));
            const auto kept = std::ranges::count((*store)->run("r")->events, who, &Event::who);
            QVERIFY(kept % 2 == 0 && kept / 2 >= said.count('\n'));
        }
    }

    void lockIsFreeThoughItsProcessIdLivesOn()
    {
        const auto store = withEmptyRun();
        const auto held = store->lock("other");
        QVERIFY(QFile::copy((*held)->fileName(), m_folder + "/saltlift.locks/r.lock"));
        QVERIFY(!store->runs()->first().driven);
        QVERIFY(store->lock("r"));
        QVERIFY(!store->lock("other"));
    }

    void fullDiskIsAnErrorAndLosesNothing()
    {
        const QStringList onSmallDisk{
            "--map-root-user",  "--mount", "sh", "-c", R"(mount -t tmpfs -o size=1m none "$0" && exec "$@")",
            m_temporary->path()};
        if (QProcess::execute("unshare", onSmallDisk + QStringList{"true"}) != 0)
            QSKIP("This user may not mount a tmpfs in a namespace of its own.");
        QProcess process;
        process.start("unshare",
                      onSmallDisk + QStringList{QCoreApplication::applicationFilePath(), "--fill", m_folder});
        QVERIFY(process.waitForFinished(timeouts));
        QCOMPARE(process.readAll(), "store-full\nwhole\ngoes on\n");
    }

    void refusedWriteIsAnErrorAndLosesNothing()
    {
        QProcess process;
        start(process, "--fill-to-limit");
        QVERIFY(process.waitForFinished(timeouts));
        QCOMPARE(process.readAll(), "store-failed\nwhole\ngoes on\n");
    }
};

int main(int argc, char **argv)
{
    const QCoreApplication application(argc, argv);
    const QStringList arguments = QCoreApplication::arguments();
    if (arguments.size() == 3 && arguments.at(1).startsWith("--"))
        return actAsOtherProcess(arguments.at(1), arguments.at(2));
    StoreFolderTest test;
    return QTest::qExec(&test, argc, argv);
}

#include "store_folder_test.moc"
