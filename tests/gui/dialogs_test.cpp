#include "tests/gui/support/hands.h"
#include "tests/gui/support/made_up.h"
#include "ui/change/plan_dialog.h"
#include "ui/dialogs/host_dialog.h"
#include "ui/dialogs/host_keys_dialog.h"
#include "ui/dialogs/secret_dialog.h"

#include <QComboBox>
#include <QDateTimeEdit>
#include <QHeaderView>
#include <QPlainTextEdit>
#include <QSignalSpy>
#include <QTreeWidget>

using namespace saltlift;
using namespace saltlift::hands;

namespace {

HostRecords plannedFleet()
{
    return {madeUp::record("master"), madeUp::record("web1"), madeUp::record("web2"), madeUp::record("db1")};
}

PlanScope scopeOf(const HostRows &rows)
{
    PlanScope scope;
    QList<const HostRow *> all;
    for (const HostRow &row : rows) {
        all << &row;
        scope.fleet << row.record.host.name;
    }
    scope.targets = targetChoices(all);
    scope.choosesHosts = true;
    return scope;
}

struct ShownPlan {
    explicit ShownPlan(const HostRecords &fleet = plannedFleet())
        : form(new PlanForm({}, scopeOf(rowsOf(fleet)))), dialog("Plan", RunKind::Upgrade, form, nullptr)
    {
        QObject::connect(&dialog, &PlanDialog::planWanted, &dialog, [this](int number, const ChangeRequest &asked) {
            serial = number;
            request = asked;
        });
        QObject::connect(&dialog, &PlanDialog::replanWanted, &dialog, [this](int number, const ChangeRequest &asked) {
            serial = number;
            request = asked;
            ++replans;
        });
        dialog.offerDownload();
        dialog.open();
        dialog.check();
    }

    void answer() { dialog.showPlan(serial, madeUp::plan(plannedFleet())); }

    PlanForm *form;
    PlanDialog dialog;
    int serial = 0;
    int replans = 0;
    ChangeRequest request;
};

} // namespace

class DialogsTest : public QObject
{
    Q_OBJECT

private slots:
    void onlyThePlanThatWasAskedForCanStart()
    {
        ShownPlan shown;
        const QSignalSpy started(&shown.dialog, &PlanDialog::startWanted);
        QCOMPARE(shown.request.hosts.size(), 4);
        QVERIFY(shown.request.options == PlanOptions());
        QVERIFY(!see("startPlan")->isEnabled());
        QVERIFY(type("to", "3006.30"));
        shown.answer();
        QVERIFY(!see("startPlan")->isEnabled());
        shown.dialog.showThatHostsAreNeeded(shown.serial);

        QVERIFY(click("checkPlan"));
        shown.answer();
        QVERIFY(see("startPlan")->isEnabled());
        QTest::keyClick(see("ticket"), Qt::Key_Return);
        QCOMPARE(started.size(), 0);
        shown.answer();
        QVERIFY(click("startPlan"));
        QCOMPARE(started.size(), 1);
        QVERIFY(!see("startPlan")->isEnabled());
    }

    void aTicketTakesEffectWithoutGreyingThePlan()
    {
        ShownPlan shown;
        shown.answer();
        QVERIFY(type("ticket", "CHG-1") && see("plannedHosts")->isEnabled() && !see("startPlan")->isEnabled());
        QTRY_COMPARE(shown.replans, 1);
        QCOMPARE(shown.request.options.ticket, "CHG-1");
        shown.answer();
        QVERIFY(see("startPlan")->isEnabled());
    }

    void aPlanIsSearchedSortedAndNarrowedToAWave()
    {
        ShownPlan shown;
        shown.answer();
        auto *hosts = see<TextTable>("plannedHosts");
        hosts->header()->setSortIndicator(1, Qt::AscendingOrder);
        QCOMPARE(hosts->rows().first().key, "db1");
        QCOMPARE(see<TextTable>("plannedWaves")->rows().last().cells, QStringList({"Wave 2", "2", "", "1 min 45 s"}));
        see<TextTable>("plannedWaves")->choose("Wave 2");
        QVERIFY(type("planSearch", "WEB"));
        QCOMPARE(hosts->rows().size(), 1);
    }

    void aStartingRunCannotSeemToBeCancelled()
    {
        ShownPlan shown;
        shown.answer();
        QVERIFY(click("startPlan"));
        QTest::keyClick(&shown.dialog, Qt::Key_Escape);
        QVERIFY(shown.dialog.isVisible());
        shown.dialog.showRefusal("master is held.");
        QTest::keyClick(&shown.dialog, Qt::Key_Escape);
        QVERIFY(!shown.dialog.isVisible());
    }

    void aPlanShowsReasonsRemediesPinsAndSteps()
    {
        ShownPlan shown;
        Plan plan = madeUp::plan(plannedFleet());
        plan.changes = {"web2 is now at 3006.29."};
        plan.hosts[1].pins = {{"/etc/apt/preferences.d/salt", 2, "Pin: version 3006.*", "Pin: version 3008.*"}};
        plan.waves[2].hosts.removeAll("db1");
        plan.hosts[3].intent = Intent::HeldBack;
        plan.hosts[3].reason = "Its packages are held.";
        plan.hosts[3].checks << Check{"held", Verdict::Block, "Its packages are held.", "Lift the hold."};
        shown.dialog.showPlan(shown.serial, plan);
        picture(shown.dialog, "plan");

        const QString warnings = see<QPlainTextEdit>("planWarnings")->toPlainText();
        QVERIFY(warnings.startsWith("Changed since the plan was saved:\n  web2"));
        QVERIFY(warnings.contains("-Pin: version 3006.*\n+Pin: version 3008.*"));
        QTRY_VERIFY(wordsIn(see("plannedDetails")).contains("Held back: Its packages are held.\nLift the hold."));
        see<TextTable>("plannedHosts")->choose("web2");
        QTRY_VERIFY(wordsIn(see("plannedDetails")).contains("apt-get install salt-minion=3006.30"));
    }

    void hostsAreMovedAndLeftOutThroughTheOptions()
    {
        ShownPlan shown;
        shown.answer();
        see<TextTable>("plannedHosts")->choose("web2");
        QVERIFY(click("movePlanned") && click("confirm"));
        QTRY_COMPARE(shown.request.options.moves, (QMap<QString, int>{{"web2", 1}}));
        shown.answer();
        see<TextTable>("plannedHosts")->choose("db1");
        QVERIFY(click("leavePlannedOut"));
        QTRY_COMPARE(shown.request.options.leftOut, QStringList{"db1"});
    }

    void aMoveNamesAWaveByItsNumberAndNotItsPlace()
    {
        ShownPlan shown;
        Plan plan = madeUp::plan(plannedFleet());
        plan.waves[1].number = 2;
        plan.waves[2].number = 3;
        shown.dialog.showPlan(shown.serial, plan);
        see<TextTable>("plannedHosts")->choose("web2");
        QVERIFY(click("movePlanned") && click("confirm"));
        QTRY_COMPARE(shown.request.options.moves, (QMap<QString, int>{{"web2", 2}}));
    }

    void everyOptionCanBeSet()
    {
        HostRecords fleet = plannedFleet();
        Facts rpm = *fleet.last().facts();
        rpm.manager = PackageManager::Dnf;
        fleet.last().seen.facts = std::make_shared<Facts>(rpm);
        ShownPlan shown(fleet);
        QVERIFY(!reachable("waves"));
        for (const QString section : {"rehearsal", "waves", "window", "install", "overrides", "commands", "limits"})
            QVERIFY(click(section + "Section"));
        for (const QString box : {"change-pins", "approve-waves", "start", "end", "suspend-states", "reinstall-pip",
                                  "reboot", "accept-master-changes", "deep", "no-revert"})
            QVERIFY(click(box));
        const QMap<QString, QString> texts{{"matching", "web*"},
                                           {"to", "3006.30"},
                                           {"to-family-rpm", "stays"},
                                           {"ticket", "CHG-1"},
                                           {"install-extension", "mysql"},
                                           {"wheels", "/wheels"},
                                           {"compile-at-once", "15"},
                                           {"waves", "1,10%"},
                                           {"canary", "web2"},
                                           {"soak", "2"},
                                           {"at-once", "3"},
                                           {"at-once-per-group", "1"},
                                           {"limit-group", "a"},
                                           {"max-failures", "4%"},
                                           {"time-zone", "Asia/Tokyo"},
                                           {"host-time", "5"},
                                           {"also-install-minion", "jq"},
                                           {"override", "ok"},
                                           {"accept", "order health=web1,web2"},
                                           {"check", "e"},
                                           {"lower-auth-for", "6"},
                                           {"before-host", "a"},
                                           {"after-host", "b"},
                                           {"before-wave", "c"},
                                           {"after-wave", "d"},
                                           {"hook-timeout", "7"},
                                           {"stay-up", "8"},
                                           {"answer-timeout", "9"},
                                           {"guard-time", "16"},
                                           {"lock-timeout", "10"},
                                           {"salt-jobs-timeout", "11"},
                                           {"job-timeout", "2"},
                                           {"lost-timeout", "13"},
                                           {"lease", "14"}};
        for (const QString &name : texts.keys())
            QVERIFY2(type(name, texts.value(name)), qPrintable(name));
        see<QComboBox>("stragglers")->setCurrentIndex(2);
        see<QComboBox>("rehearse")->setCurrentIndex(2);
        see<QDateTimeEdit>("startTime")->setDateTime(QDateTime({2030, 1, 1}, {9, 0}, Qt::UTC));
        see<QDateTimeEdit>("endTime")->setDateTime(QDateTime({2030, 1, 1}, {11, 0}, Qt::UTC));
        QVERIFY(click("downloadOnly"));
        picture(shown.dialog, "plan-options");

        using namespace std::chrono_literals;
        const PlanOptions expected{"3006.30",
                                   {{Family::Rpm, "stays"}},
                                   "CHG-1",
                                   {"web2"},
                                   {{1, false}, {10, true}},
                                   {},
                                   {},
                                   3,
                                   1,
                                   {"a"},
                                   2min,
                                   true,
                                   {4, true},
                                   QDateTime({2030, 1, 1}, {0, 0}, Qt::UTC),
                                   QDateTime({2030, 1, 1}, {2, 0}, Qt::UTC),
                                   "Asia/Tokyo",
                                   5min,
                                   true,
                                   "ok",
                                   {{"order", {}}, {"health", {"web1", "web2"}}},
                                   true,
                                   6min,
                                   Stragglers::Keep,
                                   true,
                                   true,
                                   true,
                                   {{Role::Minion, {"jq"}}},
                                   {"a", "b", "c", "d", "e", 7min},
                                   {8s, 9min, 10min, 11min, 2h, 13min, 14min},
                                   {},
                                   Rehearse::Sample,
                                   true,
                                   {"mysql"},
                                   "/wheels",
                                   15,
                                   true,
                                   16min};
        QVERIFY(shown.request.options == expected);
        QVERIFY(shown.request.kind == RunKind::Download);
        QCOMPARE(shown.request.matching->words(), QStringList("web*"));
    }

    void aBadOptionIsNamed_data()
    {
        QTest::addColumn<QString>("field");
        QTest::addColumn<QString>("text");
        QTest::newRow("version") << "to"
                                 << "newest";
        QTest::newRow("target") << "matching"
                                << "E@(";
        QTest::newRow("waves") << "waves"
                               << "200%";
        QTest::newRow("zone") << "time-zone"
                              << "Mars/Olympus";
    }

    void aBadOptionIsNamed()
    {
        QFETCH(QString, field);
        QFETCH(QString, text);
        ShownPlan shown;
        shown.answer();
        const int asked = shown.serial;
        QVERIFY(click("wavesSection") && click("windowSection") && type(field, text) && click("checkPlan"));
        QVERIFY(see<QLabel>("planStatus")->text().contains(text));
        QCOMPARE(shown.serial, asked);
    }

    void onlyTickedKeysAreTrustedAndEnterTrustsNone()
    {
        const QList<OfferedKey> keys{
            {"[web1]:2222", "ssh-ed25519", "SHA256:" + QString(43, 'a'), {}, "/home/ops/.ssh/known_hosts"},
            {"web2", "ssh-ed25519", "SHA256:" + QString(43, 'b'), {}, "/home/ops/.ssh/known_hosts"}};
        HostKeysDialog dialog(keys, nullptr);
        dialog.open();
        picture(dialog, "keys");
        const QTreeWidget *list = see<QTreeWidget>("keys");
        QCOMPARE(list->topLevelItem(1)->text(2), keys.at(1).fingerprint);
        list->topLevelItem(0)->setCheckState(0, Qt::Unchecked);
        QVERIFY(dialog.trusted() == keys.mid(1));
        QTest::keyClick(&dialog, Qt::Key_Return);
        QVERIFY(!dialog.isVisible() && dialog.result() == QDialog::Rejected);
    }

    void manyHostsAskInOneDialog()
    {
        SecretDialog dialog(nullptr);
        QMap<quint64, std::optional<SecretAnswer>> answers;
        connect(&dialog, &SecretDialog::answered, this,
                [&answers](quint64 id, const std::optional<SecretAnswer> &answer) { answers.insert(id, answer); });
        for (quint64 id = 1; id <= 4; ++id)
            dialog.ask({id, SecretKind::SudoPassword, "web" + QString::number(id), "ops", {"web"}});
        QVERIFY(type("secret", "hunter2") && click("remember"));
        see<QComboBox>("scope")->setCurrentIndex(1);
        picture(dialog, "secret");
        QVERIFY(click("confirm"));
        const SecretAnswer first = *answers.value(1);
        QVERIFY(first.secret == "hunter2" && first.scope == SecretScope::Group && first.group == "web" &&
                first.remember);

        QVERIFY(click("confirm"));
        QCOMPARE(answers.size(), 1);
        dialog.withdraw(2);
        QVERIFY(wordsInDialog().contains("sudo on web3"));
        QVERIFY(click("cancel"));
        QCOMPARE(answers.keys(), QList<quint64>({1, 3, 4}));
        QVERIFY(!answers.value(4) && !dialog.isVisible());
    }

    void aHostMustBeValidAndItsNameFree()
    {
        HostDialog dialog({}, {"web1"}, nullptr);
        dialog.open();
        QVERIFY(type("address", "a;reboot") && click("confirm"));
        QVERIFY(reachable("problem"));
        QVERIFY(type("address", "web1") && click("confirm"));
        QVERIFY(see<QLabel>("problem")->text().contains("already has"));
        picture(dialog, "host");
        QVERIFY(type("name", "other") && type("groups", "a, b,") && click("confirm"));
        QVERIFY(dialog.result() == QDialog::Accepted);
        QVERIFY(dialog.host() == (Host{.name = "other", .address = "web1", .groups = {"a", "b"}}));
    }
};

QTEST_MAIN(DialogsTest)
#include "dialogs_test.moc"
