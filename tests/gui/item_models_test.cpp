#include "models/views/changes/run_headline.h"
#include "models/views/hosts/fleet_summary.h"
#include "models/views/hosts/host_filter_model.h"
#include "models/views/wording.h"
#include "tests/gui/support/made_up.h"

#include <QAbstractItemModelTester>
#include <QRandomGenerator>
#include <QSignalSpy>
#include <QTest>

using namespace saltlift;

namespace {

struct CheckedTable {
    explicit CheckedTable(const HostRecords &records)
    {
        shown.sort(NameColumn);
        setFleet(records);
    }

    void setFleet(const HostRecords &records)
    {
        QSet<QString> fleet;
        for (const HostRecord &record : records)
            fleet << record.host.name;
        model.setFleet(fleet);
        model.merge(rowsOf(records));
    }

    QStringList names() const
    {
        QStringList found;
        for (int row = 0; row < shown.rowCount(); ++row)
            found << shown.index(row, 0).data().toString();
        return found;
    }

    HostStatus status(const QString &name) const { return model.status(*model.find(name)); }

    HostTableModel model;
    HostFilterModel shown{model};
    QAbstractItemModelTester modelTester{&model};
    QAbstractItemModelTester shownTester{&shown};
};

HostRecords mixedRecords()
{
    return {madeUp::record("web10", "3006.9"), madeUp::interrupted("web2"), madeUp::record("master", "3006.30"),
            madeUp::unreachable("db1")};
}

} // namespace

class ItemModelsTest : public QObject
{
    Q_OBJECT

private slots:
    void sortsNumbersAndVersionsByValue()
    {
        CheckedTable table(mixedRecords());
        QCOMPARE(table.names(), QStringList({"db1", "master", "web2", "web10"}));
        table.shown.sort(InstalledColumn);
        QCOMPARE(table.names(), QStringList({"db1", "web10", "web2", "master"}));
        table.shown.sort(StatusColumn);
        QCOMPARE(table.names(), QStringList({"db1", "web2", "web10", "master"}));
    }

    void searchesBySubstringOrTarget()
    {
        CheckedTable table(mixedRecords());
        QVERIFY(!table.shown.setSearch("DPKG"));
        QCOMPARE(table.names(), QStringList{"web2"});
        QVERIFY(!table.shown.setSearch("G@os:Debian and not web*"));
        QCOMPARE(table.names(), QStringList{"master"});
        QVERIFY(table.shown.setSearch("G@os:Debian and"));
        QCOMPARE(table.names(), QStringList{"master"});
    }

    void everyFilterShowsAsManyHostsAsItCounts()
    {
        CheckedTable table(mixedRecords());
        const FleetSummary summary = summarize(table.model, QDateTime::currentDateTime());
        QMap<QString, int> counts;
        for (const TextRow &filter : summary.filters) {
            if (filter.heading || filter.key == overviewKey)
                continue;
            table.shown.setFilter(HostFilter::fromKey(filter.key));
            QCOMPARE(filter.cells.at(1).toInt(), table.shown.rowCount());
            counts.insert(filter.cells.at(0), table.shown.rowCount());
        }
        QCOMPARE(counts.value("Needs attention"), 2);
        QCOMPARE(counts.value("Upgradable"), 1);
        QCOMPARE(counts.value("Unreachable"), 1);
        QCOMPARE(counts.value("web"), 2);
        QCOMPARE(summary.spread,
                 (QList<ReleaseShare>{{"3006.30", 1}, {"3006.9", 1}, {{}, 1}, {.hosts = 1, .broken = true}}));
        QCOMPARE(summary.staleLists, 3);
    }

    void versionsCountEachMachineOnceAndNoneByWhatItUnpacked()
    {
        const auto changed = [](const QString &name, const auto &change) {
            HostRecord record = madeUp::record(name, "3006.30");
            Facts facts = *record.facts();
            change(facts.packages.last());
            record.seen.facts = std::make_shared<Facts>(facts);
            record.findings = madeUp::interrupted(name).findings;
            return record;
        };
        HostRecord alias = madeUp::record("alias");
        alias.sameAs = "web1";
        CheckedTable table({madeUp::record("web1"), alias, madeUp::record("master", "3006.30"),
                            changed("web2", [](Package &minion) { minion.state = PackageState::NeedsConfiguring; }),
                            changed("web3", [](Package &minion) { minion.version = Version("3006.29"); })});
        QCOMPARE(summarize(table.model, QDateTime::currentDateTime()).spread,
                 (QList<ReleaseShare>{{"3006.30", 1}, {"3006.29", 1}, {.hosts = 2, .broken = true}}));
        table.shown.setFilter({HostFilter::Kind::Release, "3006.30"});
        QCOMPARE(table.names(), QStringList{"master"});
        table.shown.setFilter({HostFilter::Kind::Release, "3006.29"});
        QCOMPARE(table.names(), QStringList{"web1"});
        table.shown.setFilter(HostFilter::of(Position::Behind));
        QCOMPARE(table.names(), QStringList{"web1"});
    }

    void aRescanKeepsItsRows_data()
    {
        QTest::addColumn<int>("hosts");
        QTest::newRow("a few") << 5;
        QTest::newRow("a batch") << 200;
    }

    void aRescanKeepsItsRows()
    {
        QFETCH(int, hosts);
        HostRecords records;
        for (int number = 0; number < hosts; ++number)
            records << madeUp::interrupted("web" + QString::number(number));
        CheckedTable table(records);
        table.shown.setFilter({HostFilter::Kind::Attention});
        const QPersistentModelIndex held = table.shown.indexOf("web3");
        const QSignalSpy resets(&table.shown, &QAbstractItemModel::modelReset);
        for (int number = 0; number < hosts; number += 2)
            records[number] = madeUp::record(records.at(number).host.name);
        records.removeAt(1);
        table.setFleet(records);
        QTRY_COMPARE_WITH_TIMEOUT(table.shown.rowCount(), hosts / 2 - 1, 30000);
        QCOMPARE(held.data().toString(), "web3");
        QCOMPARE(resets.size(), 0);
    }

    void aRunStandsInFrontOfTheScan()
    {
        CheckedTable table(mixedRecords());
        const Plan plan = madeUp::plan({madeUp::record("master"), madeUp::record("web2"), madeUp::record("gone")});
        const auto run = std::make_shared<RunState>(Run{"run", plan, {}});
        const auto apply = [&](const Event &event) {
            run->apply(event);
            table.model.runChanged({event});
        };
        table.model.showRuns({{run}, {{"run", Driver::ThisWindow}}});
        QVERIFY(!table.names().contains("gone"));
        QVERIFY(!table.model.mayRepair(*table.model.find("web2")));

        table.shown.setFilter({HostFilter::Kind::Working});
        apply(madeUp::phase("web2", Phase::Installing));
        table.model.setProgress({{"web2", {40, "Unpacking"}}});
        QCOMPARE(table.names(), QStringList{"web2"});
        QCOMPARE(table.status("web2").text, "Installing: Unpacking");
        QCOMPARE(table.status("web2").percent, 46);
        apply(madeUp::phase("web2", Phase::Answering));
        QVERIFY(table.status("web2").percent < 100);

        apply(madeUp::settled("web2", Outcome::Failed, "The job stopped.\nE: The postinst failed."));
        QCOMPARE(table.names(), QStringList());
        QCOMPARE(table.status("web2").text, "Failed: E: The postinst failed. (The job stopped)");
        QVERIFY(table.model.mayRepair(*table.model.find("web2")));

        table.shown.setFilter({HostFilter::Kind::InRun});
        QCOMPARE(table.names(), QStringList({"gone", "master", "web2"}));
        table.model.showRuns({});
        QVERIFY(!table.model.find("gone"));
    }

    void theWorseFactWinsAndARepairMakesUpForAFailure()
    {
        CheckedTable table({madeUp::record("master"), madeUp::record("web1"), madeUp::record("web2")});
        const Plan plan = madeUp::plan({madeUp::record("master"), madeUp::record("web1"), madeUp::record("web2")});
        const auto upgrade = std::make_shared<RunState>(
            Run{"a",
                plan,
                {madeUp::settled("web1", Outcome::Upgraded), madeUp::settled("web2", Outcome::Failed),
                 madeUp::event(events::Finished{})}});
        table.model.showRuns({{upgrade}});
        table.model.merge(rowsOf({madeUp::interrupted("web1")}));
        QCOMPARE(table.status("web1").tone, Tone::Error);
        QVERIFY(table.status("web1").text.startsWith("Upgraded, but now: dpkg"));
        QCOMPARE(summarize(table.model, {}).failed, QStringList{"web2"});
        QCOMPARE(summarize(table.model, {}).spread.last(), (ReleaseShare{.hosts = 2, .broken = true}));

        Plan repair = madeUp::plan({madeUp::record("web2")});
        repair.kind = RunKind::Repair;
        table.model.showRuns(
            {{upgrade, std::make_shared<RunState>(Run{"b", repair, {madeUp::settled("web2", Outcome::Repaired)}})}});
        QCOMPARE(summarize(table.model, {}).failed, QStringList());
    }

    void textTablesMergeAnyChange()
    {
        TextTableModel model({"Text"});
        const QAbstractItemModelTester tester(&model);
        QRandomGenerator random(7);
        for (int round = 0; round < 300; ++round) {
            TextRows rows;
            for (int key = 0; key < 12; ++key) {
                if (random.bounded(3) > 0)
                    rows << TextRow{QString::number(key), {QString::number(random.bounded(2))}};
            }
            if (round % 3 == 0)
                std::ranges::shuffle(rows, random);
            model.setRows(rows);
            QVERIFY(model.rows() == rows);
        }
    }

    void theClockCountsDownInThePlansZone()
    {
        Plan plan = madeUp::plan(mixedRecords());
        plan.options.timeZone = "Asia/Tokyo";
        plan.options.end = QDateTime({2030, 1, 1}, {3, 0}, Qt::UTC);
        const QString clock = runClock(RunState(Run{"run", plan, {}}), plan.options.end.addSecs(-3900));
        QVERIFY2(clock.contains("window ends 12:00"), qPrintable(clock));
        QVERIFY2(clock.contains("About 4 min"), qPrintable(clock));
    }

    void copiedCellsAreNoFormulas()
    {
        QCOMPARE(clipboardLine({"=1+1", " @x", "a\tb\nc\x1b[31m", "\"=2\""}), "'=1+1\t'@x\ta b c\t'\"=2\"\n");
    }
};

QTEST_GUILESS_MAIN(ItemModelsTest)
#include "item_models_test.moc"
