#include "app/report/report.h"
#include "app/store/store.h"
#include "models/json/plan_json.h"
#include "models/run/labels.h"
#include "sample_runs.h"

#include <QJsonDocument>
#include <QProcess>
#include <QTemporaryDir>
#include <QTest>
#include <QTextDocument>
#include <QThread>

using namespace saltlift;
using namespace saltlift::samples;

namespace {

QByteArray filtered(const QString &program, const QStringList &arguments, const QByteArray &input)
{
    QProcess process;
    process.start(program, arguments);
    process.write(input);
    process.closeWriteChannel();
    return process.waitForFinished(200000) && process.exitCode() == 0 ? process.readAll() : QByteArray();
}

QStringList chartOf(const Report &report)
{
    const auto section = std::ranges::find(report.sections, QString("Versions"), &Report::Section::title);
    QStringList entries;
    for (const auto &entry : std::get<Report::Chart>(section->body).entries)
        entries << QStringLiteral("%1 %2>%3").arg(entry.version).arg(entry.counts[0]).arg(entry.counts[1]);
    return entries;
}

QString pdfText(const QByteArray &pdf)
{
    return QString::fromUtf8(filtered("pdftotext", {"-layout", "-", "-"}, pdf));
}

QJsonArray csvRows(const Report &report)
{
    const QString script = "import csv, io, json, sys\n"
                           "text = io.TextIOWrapper(sys.stdin.buffer, 'utf-8-sig', newline='')\n"
                           "print(json.dumps(list(csv.DictReader(text, strict=True))))";
    return QJsonDocument::fromJson(filtered("python3", {"-c", script}, *render(report, ReportFormat::Csv))).array();
}

// What a person sees, by a reader that is not ours, with all white space as single spaces.
QString seenText(const Report &report, ReportFormat format)
{
    const QByteArray content = *render(report, format);
    if (format == ReportFormat::Pdf)
        return pdfText(content).simplified();
    QTextDocument document;
    if (format == ReportFormat::Html)
        document.setHtml(QString::fromUtf8(content));
    else
        document.setMarkdown(QString::fromUtf8(content));
    return document.toPlainText().remove(QChar(0x2060)).simplified();
}

constexpr std::array formatsForPeople{ReportFormat::Html, ReportFormat::Pdf, ReportFormat::Markdown};

// The first phrase that one of those formats lacks.
QString missingFrom(const Report &report, const QStringList &phrases)
{
    for (const ReportFormat format : formatsForPeople) {
        const QString text = seenText(report, format);
        for (const QString &phrase : phrases) {
            if (!text.contains(phrase))
                return idOf(format) + ": " + phrase;
        }
    }
    return {};
}

Plan planForOne(RunKind kind, const QString &name, Intent intent = Intent::Change)
{
    Plan plan = upgradePlan(3);
    plan.kind = kind;
    plan.hosts.removeIf([&name](const PlannedHost &planned) { return planned.host.name != name; });
    plan.hosts.first().intent = intent;
    if (kind == RunKind::Repair)
        plan.hosts.first().steps = {steps::Restart{"salt-minion"}};
    plan.waves = intent == Intent::Change ? QList<Wave>{{.hosts = {name}}} : QList<Wave>();
    return plan;
}

} // namespace

class ReportTest : public QObject
{
    Q_OBJECT

    std::optional<QTemporaryDir> m_folder;
    std::unique_ptr<Store> m_store;

    Report reportOf(const Run &run)
    {
        m_store->createRun(run);
        return *reportOfRuns(*m_store, {run.id});
    }

private slots:
    void init()
    {
        m_store.reset();
        m_folder.emplace();
        m_store = std::move(*Store::open(m_folder->path()));
    }

    void fiveFormatsAgree()
    {
        const Report report = reportOf(finishedRun(
            "r", upgradePlan(4), {{"web2", Outcome::Failed}, {"web3", Outcome::Unknown}, {"web4", Outcome::Skipped}}));
        const QList<QStringList> expected{{"master", "10.0.0.1", "3006.26", "3006.27", "upgraded"},
                                          {"web1", "10.0.0.2", "3006.26", "3006.27", "upgraded"},
                                          {"web2", "10.0.0.3", "3006.9", "3006.27", "failed"},
                                          {"web3", "10.0.0.4", "3006.26", "", "unknown"},
                                          {"web4", "10.0.0.5", "3006.26", "3006.26", "skipped"},
                                          {"db1", "10.0.0.6", "3006.27", "3006.27", "current"},
                                          {"old1", "10.0.0.7", "3005.5", "3005.5", "skipped"}};
        const QJsonArray json = QJsonDocument::fromJson(*render(report, ReportFormat::Json))["hosts"].toArray();
        for (const QJsonArray &hosts : {json, csvRows(report)}) {
            QList<QStringList> found;
            for (const auto &host : hosts) {
                QStringList &row = found.emplaceBack();
                for (const char *key : {"name", "address", "from", "installed", "outcome"})
                    row << host.toObject().value(key).toString();
            }
            QCOMPARE(found, expected);
        }
        QStringList lines{"Incomplete. Hosts not done: 4 of 7.", "CHG-1042", "4 of 4 4.2 s", digest(upgradePlan(4))};
        for (const QStringList &row : expected)
            lines << QStringList{row[0], row[1], row[2], row[3].isEmpty() ? "–" : row[3],
                                 label(*fromId<Outcome>(row[4]))}
                         .join(' ');
        QCOMPARE(missingFrom(report, lines), QString());
    }

    void chartCountsHostsBeforeAndAfter()
    {
        const auto entriesOf = [this](const Run &run) { return chartOf(reportOf(run)); };
        QCOMPARE(entriesOf(finishedRun("r", upgradePlan(3), {{"web3", Outcome::Unknown}})),
                 (QStringList{"3006.27 1>4", "3006.26 3>0", "3006.9 1>0", "3005.5 1>1", "Not known 0>1"}));

        // dpkg names the new version as soon as it has unpacked it.
        QCOMPARE(entriesOf(finishedRun("s", upgradePlan(3), {{"web3", Outcome::Failed}})),
                 (QStringList{"3006.27 1>4", "3006.26 3>0", "3006.9 1>0", "3005.5 1>1", "Failed 0>1"}));
    }

    void theHeadingFollowsFromTheHosts()
    {
        Plan plan = upgradePlan(2);
        plan.hosts.removeLast();
        const auto rollBack = [&](const QString &id, const QStringList &names, qint64 start) {
            Plan back = plan;
            back.kind = RunKind::Rollback;
            back.parentRun = "up";
            back.hosts.removeIf([&](const PlannedHost &planned) { return !names.contains(planned.host.name); });
            back.waves = {{.hosts = names}};
            return reportOf(finishedRun(id, back, {}, start));
        };
        QCOMPARE(reportOf(finishedRun("up", plan)).document["ending"], "complete");
        QCOMPARE(rollBack("some", {"web1", "web2"}, 1000).verdict.text, "Incomplete. Hosts rolled back: 2.");
        QCOMPARE(rollBack("rest", {"master"}, 2000).verdict.text, "Backed out. Hosts rolled back: 3.");
        QCOMPARE(reportOfRuns(*m_store, {"up"})->document["ending"], "backed-out");
        QCOMPARE(reportOfTicket(*m_store, "CHG-1042")->document["ending"], "backed-out");
    }

    void rollingBackARetryDoesNotBackOutTheRunBeforeIt()
    {
        reportOf(finishedRun("up", upgradePlan(2), {{"web2", Outcome::Skipped}}));
        Plan retry = planForOne(RunKind::Upgrade, "web2");
        retry.parentRun = "up";
        reportOf(finishedRun("again", retry, {}, 1000));
        Plan back = planForOne(RunKind::Rollback, "web2");
        back.parentRun = "again";
        QCOMPARE(reportOf(finishedRun("back", back, {}, 2000)).document["ending"], "incomplete");
    }

    void aHostThatFailedAfterItsProofIsRedFromThen()
    {
        Run run = finishedRun("r", upgradePlan(2));
        run.events.insert(run.events.size() - 1, settled("web1", Outcome::Failed, 200));
        const Report report = reportOf(run);
        const auto section = std::ranges::find(report.sections, QString("Timeline"), &Report::Section::title);
        const auto spans = std::get<Report::Timeline>(section->body).spans;
        QCOMPARE(std::pair(spans.at(1).result.tone, spans.at(2).result.tone),
                 std::pair(Report::Tone::Good, Report::Tone::Bad));
        QCOMPARE(spans.at(2).from, 200.0 / 210);
    }

    void aRehearsalsReportSaysOnlyWhatHappened()
    {
        Plan plan = upgradePlan(2);
        plan.kind = RunKind::Rehearsal;
        plan.options.changePins = true;
        plan.options.ticket = "CHG-9";
        Run rehearsal = finishedRun("rehearsal", plan);
        for (Event &event : rehearsal.events) {
            if (event.is<events::HostEnded>())
                event.as<events::HostEnded>()->result.rehearsal = {
                    true, {{Effect::Breaks, "state-missing", "mysql_user.present", "db.sls"}}};
        }
        const QString text = seenText(reportOf(rehearsal), ReportFormat::Html);
        QVERIFY2(text.contains("would break on 3006.27") && !text.contains("succeeded") && !text.contains("pins"),
                 qPrintable(text));

        plan.kind = RunKind::Upgrade;
        m_store->createRun(finishedRun("upgrade", plan, {}, 1000));
        QCOMPARE(missingFrom(*reportOfRuns(*m_store, {"rehearsal", "upgrade"}), {"mysql_user", "db.sls"}), QString());
    }

    void onlyApprovalsOnRecordAreCounted()
    {
        Plan plan = upgradePlan(2);
        plan.options.approveWaves = true;
        QCOMPARE(missingFrom(reportOf(finishedRun("asked", plan)), {"1 approval"}), QString());
        plan.waves.last().gated = false;
        QCOMPARE(missingFrom(reportOf(finishedRun("unasked", plan)), {"no approvals"}), QString());
    }

    void aWarningAndTheChecksOutputAreInTheReport()
    {
        Run run = finishedRun("r", upgradePlan(2));
        HostResult &result =
            std::ranges::find_if(run.events, &Event::is<events::HostEnded>)->as<events::HostEnded>()->result;
        result.warnings << "salt-minion logs <b>KeyError</b>";
        result.check = CheckResult{0, {"3 backends *up*"}};
        QCOMPARE(missingFrom(reportOf(run), {"logs <b>KeyError</b>", "3 backends *up*", "with a warning"}), QString());
    }

    void unfinishedRunIsNeverCalledComplete()
    {
        Run run = finishedRun("r", upgradePlan(2));
        run.events.resize(3);
        QCOMPARE(missingFrom(reportOf(run), {"Not finished. Hosts not done: 4 of 5.", "3006.26 – Unfinished",
                                             "3006.9 3006.9 Not started", "Last phase: Installing."}),
                 QString());
    }

    void ticketAccountsForAllOfItsRuns()
    {
        Plan plan = upgradePlan(3);
        plan.options.timeZone = "Europe/Berlin";
        plan.approvedDigest = digest(plan);
        plan.changes = {"web3 is now at 3006.26."};
        plan.unplanned = {"forgotten1"};
        Run upgrade = finishedRun("up", plan, {{"web2", Outcome::Failed}});
        upgrade.events.insert(1, Event(events::Overridden{.host = "master", .text = "idle", .who = "cy@desk"}, at(1)));
        Event leftover = settled("web1", Outcome::Upgraded, 900);
        leftover.as<events::HostEnded>()->result.leftovers = {"/etc/salt/minion.dpkg-dist"};
        upgrade.events << leftover;
        Plan repair = planForOne(RunKind::Repair, "web2");
        repair.hosts.first().from = Version("3006.27");
        Plan other = planForOne(RunKind::Upgrade, "web1");
        other.options.ticket = "CHG-10420";
        for (const Run &run :
             {upgrade, finishedRun("fix", repair, {}, 2000), finishedRun("unrelated", other, {}, 3000)})
            QVERIFY(!m_store->createRun(run));
        QVERIFY(
            !m_store->appendLog("up", "web2", "j", 0, "first line\n" + QString("x\n").repeated(99) + "last line\n"));

        const Report report = *reportOfTicket(*m_store, "CHG-1042");
        QCOMPARE(missingFrom(report, {plan.approvedDigest, "web3 is now at 3006.26.", "forgotten1", "last line",
                                      "2026-03-14 23:00:01 CET cy@desk overrode a block on master: idle",
                                      "23:02:50 CET ben@desk approved: Wave 2.", "/etc/salt/minion.dpkg-dist",
                                      "web2 10.0.0.3 3006.9 3006.27 Repaired", "In run up: Failed.",
                                      describe(steps::Restart{"salt-minion"}, PackageManager::Apt).text()}),
                 QString());
        const QString text = seenText(report, ReportFormat::Html);
        QVERIFY(!text.contains("unrelated") && !text.contains("first line"));
        QVERIFY(text.contains(digest(plan)) && text.contains(digest(repair)));
        QCOMPARE(report.document["runs"].toArray().size(), 2);
        QCOMPARE(report.document["hosts"].toArray().size(), 6);
        QCOMPARE(report.document["hosts"][5]["outcome"].toString(), "repaired");
        QCOMPARE(report.document["hosts"][5]["from"].toString(), "3006.9");
        QCOMPARE(csvRows(report).size(), 7);
        QCOMPARE(reportOfTicket(*m_store, "CHG-1").error().id, ErrorId::NoSuchTicket);
    }

    void laterRunChangesTheVerdictOnlyByWhatItProved_data()
    {
        QTest::addColumn<QString>("runs");
        QTest::addColumn<QString>("stands");
        QTest::addColumn<bool>("complete");
        QTest::newRow("retried") << "upgrade:failed upgrade:upgraded"
                                 << "upgraded" << true;
        QTest::newRow("failure only passed by") << "upgrade:failed upgrade:current"
                                                << "failed" << false;
        QTest::newRow("failure skipped") << "upgrade:unknown upgrade:skipped"
                                         << "unknown" << false;
        QTest::newRow("run twice") << "upgrade:upgraded upgrade:current"
                                   << "upgraded" << true;
        QTest::newRow("upgraded, then skipped") << "upgrade:upgraded upgrade:skipped"
                                                << "upgraded" << true;
        QTest::newRow("only downloaded") << "download:downloaded upgrade:skipped"
                                         << "skipped" << false;
        QTest::newRow("download failed") << "download:failed upgrade:upgraded"
                                         << "upgraded" << true;
        QTest::newRow("download after failure") << "upgrade:failed download:downloaded"
                                                << "failed" << false;
        QTest::newRow("repaired, then skipped") << "repair:repaired upgrade:skipped"
                                                << "skipped" << false;
        QTest::newRow("repaired at the old version") << "upgrade:failed repair:repaired"
                                                     << "repaired" << false;
        QTest::newRow("rolled back") << "upgrade:failed rollback:rolled-back"
                                     << "rolled-back" << false;
    }

    void laterRunChangesTheVerdictOnlyByWhatItProved()
    {
        QFETCH(QString, runs);
        qint64 start = 0;
        for (const QString &step : runs.split(' ')) {
            const Outcome outcome = *fromId<Outcome>(step.section(':', 1));
            const Plan plan = planForOne(*fromId<RunKind>(step.section(':', 0, 0)), "web1",
                                         outcome == Outcome::Current ? Intent::Current : Intent::Change);
            Run run = finishedRun(step, plan, {{"web1", outcome}}, start += 1000);
            for (Event &event : run.events) {
                if (event.is<events::HostEnded>() && outcome == Outcome::Repaired)
                    event.as<events::HostEnded>()->result.installed = plan.hosts.first().from;
            }
            QVERIFY(!m_store->createRun(run));
        }
        const Report report = *reportOfTicket(*m_store, "CHG-1042");
        QTEST(report.document["hosts"][0]["outcome"].toString(), "stands");
        QTEST(report.verdict.tone == Report::Tone::Good, "complete");
    }

    void hostileTextStaysText_data()
    {
        QTest::addColumn<QString>("text");
        QTest::newRow("markup") << "<script>a()</script><img src=x>&lt;";
        QTest::newRow("attribute") << "\"><b>%1 %2</b></pre></title>";
        QTest::newRow("markdown") << "![a](b) **c** _d_ `e` | f \\| ~~g~~";
        QTest::newRow("fence") << "``` # title ```` <i>";
        QTest::newRow("mention") << "@all www.example.org #12";
        QTest::newRow("formula") << "=1+1;-2,\"@SUM(A1)\"";
        QTest::newRow("formula after a space") << " +1; =2";
    }

    void hostileTextStaysText()
    {
        QFETCH(QString, text);
        const QString raw = "\x1b[31m" + text + QChar(0x202e) + QChar(0x9b) + "\x07";
        Plan plan = planForOne(RunKind::Upgrade, "web1");
        Run run = finishedRun("r", plan, {{"web1", Outcome::Failed}});
        run.events[3].as<events::HostEnded>()->result.reason = raw;
        run.events[3].as<events::HostEnded>()->result.findings.clear();
        run.plan.options.ticket = text;
        QVERIFY(!m_store->createRun(run));
        QVERIFY(!m_store->appendLog("r", "web1", "j", 0, "```\n" + raw));
        const Report ofRun = *reportOfRuns(*m_store, {"r"});
        const Report ofFleet = reportOfFleet({{.host = {.name = raw}, .findings = {{.summary = raw}}}});

        // The ticket in the title and the details, the reason at the top and by the host, and the log.
        for (const ReportFormat format : formatsForPeople)
            QVERIFY2(seenText(ofRun, format).count(text.trimmed()) >= 5, qPrintable(idOf(format)));
        QCOMPARE(missingFrom(ofFleet, {text.trimmed()}), QString());
        QCOMPARE(ofRun.document["hosts"][0]["reason"].toString(), text);
        QCOMPARE(csvRows(ofFleet).at(0)["name"].toString().remove('\''), text);

        const QRegularExpression formula(R"((^|;)[\s\x22]*[=+\-@])");
        const QRegularExpression control(R"([\x00-\x08\x1b\x{9b}\x{202e}]|\\u001b)");
        for (const Report &report : {ofRun, ofFleet}) {
            for (const auto &field : csvRows(report).at(0).toObject())
                QVERIFY2(!field.toString().contains(formula), qPrintable(field.toString()));
            for (const auto format :
                 {ReportFormat::Html, ReportFormat::Csv, ReportFormat::Json, ReportFormat::Markdown})
                QVERIFY(!QString::fromUtf8(*render(report, format)).contains(control));
        }
        QVERIFY(!render(ofFleet, ReportFormat::Markdown)->contains("@all"));
    }

    void largePdfNumbersItsPagesAndRepeatsTheHeader()
    {
        const Report report = reportOf(finishedRun("r", upgradePlan(1000)));
        QByteArray pdf;
        const std::unique_ptr<QThread> worker(QThread::create([&] { pdf = *render(report, ReportFormat::Pdf); }));
        worker->start();
        worker->wait();

        const QStringList pages = pdfText(pdf).split('\f', Qt::SkipEmptyParts);
        QVERIFY(pages.size() > 10);
        const QRegularExpression row(R"(web\d+ 10\.0\.)");
        qsizetype rows = 0;
        for (int number = 1; number <= pages.size(); ++number) {
            const QString page = pages.at(number - 1).simplified();
            QVERIFY(page.endsWith(QStringLiteral("Page %1 of %2").arg(number).arg(pages.size())));
            QVERIFY(!page.contains(row) || page.contains("Host Address Before After Outcome"));
            rows += page.count(row);
        }
        QCOMPARE(rows, 1000);
    }

    void rowTallerThanAPageLosesNothing()
    {
        const QString summary = QString("word ").repeated(6000);
        const Report report = reportOfFleet({{.host = {.name = "web1"}, .findings = {{.summary = summary}}}});
        QCOMPARE(seenText(report, ReportFormat::Pdf).count("word"), 12000);
    }

    void planShowsWhatWillRunAndWhatIsHeldBack()
    {
        Plan plan = upgradePlan(3);
        plan.hosts[1].pins = {{"/etc/apt/preferences.d/salt", 2, "Pin: version 3006.*", "Pin: version 3007.*"}};
        const Report report = reportOfPlan(plan);
        QCOMPARE(missingFrom(report, {"Hosts to change: 4 of 6", "Held back: 1.", "Lift the hold.", digest(plan),
                                      "+Pin: version 3007.*", "master, web2, web3", "Wave 1 (canaries)",
                                      describe(plan.hosts[0].steps[0], PackageManager::Apt).text()}),
                 QString());
        QCOMPARE(csvRows(report).last()["intent"].toString(), "held-back");
    }

    void fleetCountsEachMachineOnceAndNoneByWhatItUnpacked()
    {
        const auto record = [](const QString &name, const QString &version, PackageState state) {
            const Package core{
                .name = "salt-common", .version = Version(version), .state = state, .candidate = Version("3006.30")};
            return HostRecord{.host = {.name = name},
                              .seen = {.facts = std::make_shared<Facts>(Facts{.packages = {core}})},
                              .behind = version != "3006.30"};
        };
        const HostRecord first = record("web1", "3006.29", PackageState::Installed);
        HostRecord alias = record("alias", "3006.29", PackageState::Installed);
        alias.sameAs = "web1";
        QCOMPARE(chartOf(reportOfFleet({first, alias, record("web2", "3006.30", PackageState::NeedsConfiguring)})),
                 (QStringList{"3006.30 0>2", "3006.29 1>0", "Half installed 1>0"}));
        QCOMPARE(reportOfFleet({first, alias}).verdict.text, "No host has a fault. With an update pending: 1.");
        QCOMPARE(chartOf(reportOfFleet({alias})), (QStringList{"3006.30 0>1", "3006.29 1>0"}));
    }

    void unscannedHostIsNotCalledWell()
    {
        QCOMPARE(reportOfFleet({{.host = {.name = "web1"}}}).verdict.text, "Hosts that need attention: 1 of 1.");
        QCOMPARE(missingFrom(reportOfFleet({}), {"The fleet has no hosts."}), QString());
    }
};

QTEST_MAIN(ReportTest)
#include "report_test.moc"
