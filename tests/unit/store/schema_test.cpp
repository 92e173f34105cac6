#include "app/store/schema.h"
#include "app/store/store.h"
#include "models/run/run_state.h"
#include "sample_runs.h"

#include <QProcess>
#include <QTemporaryDir>
#include <QTest>

using namespace saltlift;
using namespace saltlift::samples;

namespace {

Run keptRun()
{
    return finishedRun("20260314-220000", upgradePlan(3), {{"web2", Outcome::Failed}});
}

Host keptHost()
{
    return keptRun().plan.hosts.at(1).host;
}

Facts keptFacts()
{
    return {.osId = "debian",
            .manager = PackageManager::Apt,
            .packages = {{.name = "salt-minion", .version = Version("3006.27"), .status = "ii"}},
            .units = {{.name = "salt-minion.service", .activity = Activity::Active}}};
}

Milestone keptMilestone()
{
    return {at(600), keptRun().id, "3006.27", {{4, 1, 1, 0}}};
}

bool fillWithKeptContent(const QString &folder)
{
    const auto opened = Store::open(folder);
    if (!opened)
        return false;
    Store &store = **opened;
    const ScanResult seen{.time = at(500), .facts = std::make_shared<const Facts>(keptFacts())};
    return !store.createRun(keptRun()) && !store.appendLog(keptRun().id, "web2", "job", 21, "Unpacking salt-minion") &&
           !store.saveScanResults({{.host = keptHost(), .seen = seen}}) &&
           !store.saveSettings("/etc/salt/roster", {"3006.27", {.atOnce = 7}}) &&
           !store.addMilestone("/etc/salt/roster", keptMilestone()) &&
           !store.saveFleet({.name = "production", .hosts = {keptHost()}, .sourceFile = "/etc/salt/roster"});
}

} // namespace

class SchemaTest : public QObject
{
    Q_OBJECT

    std::optional<QTemporaryDir> m_folder;

    QString file() const { return m_folder->filePath("saltlift.db"); }
    bool sqlite(const QString &command) const { return QProcess::execute("sqlite3", {"-bail", file(), command}) == 0; }

    QByteArray content() const
    {
        QFile database(file());
        database.open(QIODevice::ReadOnly);
        return database.readAll();
    }

    static QList<Database::Row> tablesOf(const QString &path)
    {
        return *(*Database::open(path, Database::Access::ReadOnly))
                    ->rows("SELECT sql FROM sqlite_schema ORDER BY name");
    }

private slots:
    void init() { m_folder.emplace(); }

    void sampleOfEachFormatOpensWhole_data()
    {
        QTest::addColumn<int>("format");
        for (int format = 1; format <= storeMigrations().size(); ++format)
            QTest::addRow("format %d", format) << format;
    }

    void sampleOfEachFormatOpensWhole()
    {
        QFETCH(int, format);
        QVERIFY(sqlite(
            QStringLiteral(".read '" SALTLIFT_SOURCE_DIR "/tests/unit/store/samples/format-%1.sql'").arg(format)));
        const auto opened = Store::open(m_folder->path());
        QVERIFY(opened);
        Store &store = **opened;
        const Run run = keptRun();
        Plan stored = store.run({})->plan;
        QCOMPARE(std::exchange(stored.fileDigest, {}).size(), 64);
        QCOMPARE(stored, run.plan);
        QCOMPARE(store.run({})->events, run.events);
        const RunSummary summary = store.runs()->first();
        QCOMPARE(std::tuple(summary.ticket, summary.who, summary.started, summary.hosts, summary.succeeded),
                 std::tuple(QString("CHG-1042"), QString("ana@desk"), at(0), 6, 4));
        QCOMPARE(store.history("web2")->first().result,
                 settled("web2", Outcome::Failed, 0).as<events::HostEnded>()->result);
        QCOMPARE(store.durations(RunKind::Upgrade, Stage::Minions).size(), 2);
        QCOMPARE(store.log(run.id, "web2"), "Unpacking salt-minion");
        QCOMPARE(store.logOffset(run.id, "web2", "job"), 21);
        QCOMPARE(*store.scanResults({keptHost()}).value("web1").facts, keptFacts());
        QCOMPARE(store.fleets()->first().hosts, Hosts{keptHost()});
        QVERIFY(!store.append(run.id, {events::Resumed{}}, Store::Durability::Kill));

        QCOMPARE(store.settings("/etc/salt/roster")->target, format < 2 ? "" : "3006.27");
        QCOMPARE(store.settings("/etc/salt/roster")->lastPlan.atOnce, format < 2 ? 20 : 7);
        QCOMPARE(*store.milestones("/etc/salt/roster"), QList<Milestone>(format < 2 ? 0 : 1, keptMilestone()));

        const QTemporaryDir fresh;
        QVERIFY(Store::open(fresh.path()));
        QCOMPARE(tablesOf(file()), tablesOf(fresh.filePath("saltlift.db")));
    }

    void migrationsApplyAllOrNone()
    {
        QVERIFY(fillWithKeptContent(m_folder->path()));
        const auto database = std::move(*Database::open(file(), Database::Access::ReadWrite));
        Migrations migrations = storeMigrations();
        migrations << QStringList{"ALTER TABLE runs ADD COLUMN note TEXT DEFAULT 'none'"};

        QVERIFY(migrate(*database, migrations + Migrations{{"DROP TABLE absent"}}));
        QCOMPARE(*knownFormat(*database, migrations), storeMigrations().size());
        QVERIFY(!database->rows("SELECT note FROM runs"));

        QVERIFY(!migrate(*database, migrations));
        QVERIFY(!migrate(*database, migrations));
        QCOMPARE(*knownFormat(*database, migrations), migrations.size());
        QCOMPARE(*database->number("SELECT count(*) FROM runs WHERE note = 'none'"), 1);
    }

    void newerStoreIsLeftAsItIs()
    {
        QVERIFY(fillWithKeptContent(m_folder->path()));
        {
            const auto openBefore = std::move(*Store::open(m_folder->path()));
            QVERIFY(!openBefore->saveFleet({.name = "before"}));
            QVERIFY(sqlite("PRAGMA user_version = 99"));
            QCOMPARE(openBefore->saveFleet({.name = "after"}).value_or(Error()).id, ErrorId::StoreNewer);
        }
        const QByteArray before = content();
        const auto store = Store::open(m_folder->path());
        QCOMPARE(store.error().id, ErrorId::StoreNewer);
        QVERIFY(store.error().message.contains(file()));
        QCOMPARE(content(), before);
    }

    void damagedStoreIsLeftAsItIs_data()
    {
        QTest::addColumn<int>("from");
        QTest::addColumn<QByteArray>("overwrite");
        QTest::newRow("emptied") << 0 << QByteArray();
        QTest::newRow("cut short") << 30000 << QByteArray();
        QTest::newRow("not a database") << 0 << QByteArray("web1:\n  host: 192.0.2.1\n");
        QTest::newRow("another program's") << 68 << QByteArray("ABCD");
        QTest::newRow("a page of noise") << 4096 * 6 << QByteArray(4096, 'x');
    }

    void damagedStoreIsLeftAsItIs()
    {
        QFETCH(int, from);
        QFETCH(QByteArray, overwrite);
        QVERIFY(fillWithKeptContent(m_folder->path()));
        QFile database(file());
        QVERIFY(database.open(QIODevice::ReadWrite));
        QVERIFY(overwrite.isEmpty() ? database.resize(from) : database.seek(from) && database.write(overwrite) > 0);
        database.close();

        const QByteArray before = content();
        const auto store = Store::open(m_folder->path());
        QCOMPARE(store.error().id, ErrorId::StoreDamaged);
        QVERIFY(store.error().message.contains(file()));
        QCOMPARE(content(), before);
    }

    void damagedRecordIsNeverPassedOver_data()
    {
        QTest::addColumn<QString>("damage");
        QTest::newRow("lost event") << "DELETE FROM events WHERE position = 3";
        QTest::newRow("cut event") << "UPDATE events SET json = '{' WHERE position = 3";
        QTest::newRow("cut plan") << "UPDATE plans SET compressed_json = substr(compressed_json, 1, 99)";
    }

    void damagedRecordIsNeverPassedOver()
    {
        QFETCH(QString, damage);
        QVERIFY(fillWithKeptContent(m_folder->path()));
        QVERIFY(sqlite(damage));
        const auto store = std::move(*Store::open(m_folder->path()));
        QCOMPARE(store->run({}).error().id, ErrorId::StoreDamaged);
    }
};

int main(int argc, char **argv)
{
    const QCoreApplication application(argc, argv);
    if (const QStringList arguments = QCoreApplication::arguments(); arguments.value(1) == "--write-sample")
        return arguments.size() == 3 && fillWithKeptContent(arguments.at(2)) ? 0 : 1;
    SchemaTest test;
    return QTest::qExec(&test, argc, argv);
}

#include "schema_test.moc"
