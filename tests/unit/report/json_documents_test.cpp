#include "app/report/json/json_documents.h"
#include "models/json/plan_json.h"
#include "sample_runs.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QTest>

using namespace saltlift;
using namespace saltlift::samples;

namespace {

QJsonObject parsed(const QByteArray &text)
{
    return QJsonDocument::fromJson(text).object();
}

HostRecord scannedRecord()
{
    const Facts facts{
        .manager = PackageManager::Apt,
        .packages = {{.name = "salt-minion", .version = Version("3006.26"), .candidate = Version("3006.27")}},
        .units = {{.name = "salt-minion.service"}}};
    return {.host = {.name = "web1", .address = "10.0.0.2"},
            .seen = {.time = at(0), .facts = std::make_shared<const Facts>(facts), .user = "deploy", .port = 2222}};
}

} // namespace

class JsonDocumentsTest : public QObject
{
    Q_OBJECT

private slots:
    void keysWithNothingAndPasswordsAreLeftOut()
    {
        QCOMPARE(hostsDocument({{.name = "a", .address = "192.0.2.1", .password = "hunter2"}}),
                 parsed(R"({"schema": 1, "hosts": [{"name": "a", "address": "192.0.2.1"}]})"));
        QCOMPARE(hostsDocument({}), parsed(R"({"schema": 1, "hosts": []})"));
        QCOMPARE(runsDocument({}), parsed(R"({"schema": 1, "runs": []})"));
        QCOMPARE(errorDocument({ErrorId::BadPlan, "No."}),
                 parsed(R"({"schema": 1, "error": {"id": "bad-plan", "message": "No."}})"));
    }

    void onlyAScannedHostHasFindings()
    {
        const QJsonObject document = fleetDocument({scannedRecord(), {.host = {.name = "b"}}});
        QCOMPARE(document["hosts"][0].toObject(),
                 parsed(R"({"name": "web1", "address": "10.0.0.2", "port": 2222, "user": "deploy", "roles": ["minion"],
                            "installed": "3006.26", "candidate": "3006.27", "behind": false, "findings": [],
                            "route": "ssh", "scanned": "2026-03-14T22:00:00.000Z"})"));
        QCOMPARE(document["hosts"][1].toObject(), parsed(R"({"name": "b"})"));
    }

    void flaggedHostListsItsRepair()
    {
        HostRecord record = scannedRecord();
        record.findings = {{u"agent-down"_finding, Severity::Error, "Down.", "inactive", {}}};
        record.repair = Repair{.steps = {steps::Restart{"salt-minion"}}};
        const QJsonObject document = fleetDocument({record});
        QCOMPARE(document["hosts"][0]["findings"][0].toObject(),
                 parsed(R"({"id": "agent-down", "severity": "error", "summary": "Down.", "evidence": "inactive"})"));
        QVERIFY(document["hosts"][0]["steps"][0].toString().contains("salt-minion"));
    }

    void planGivesEachHostItsPlace()
    {
        const Plan plan = upgradePlan(2);
        const QJsonObject document = planDocument(plan);
        QCOMPARE(document["digest"].toString(), digest(plan));
        QCOMPARE(document["hosts"][0]["stage"].toString(), "masters");
        QCOMPARE(document["hosts"][2]["wave"].toInt(), 3);
        QCOMPARE(document["waves"][2]["hosts"][0].toString(), "web2");
        QVERIFY(document["hosts"][4]["wave"].isUndefined());
        QCOMPARE(document["hosts"][4]["checks"][0]["verdict"].toString(), "block");
    }

    void runGivesOutcomesProofsAndTimes()
    {
        const RunState run(finishedRun("r", upgradePlan(3), {{"web2", Outcome::Failed}, {"web3", Outcome::Unknown}}));
        const QJsonObject document = runDocument(run, {scannedRecord()});
        const QJsonValue hosts = document["hosts"];
        QCOMPARE(document["run"].toString(), "r");
        QCOMPARE(hosts[1]["installed"].toString(), "3006.27");
        QCOMPARE(hosts[1]["user"].toString(), "deploy");
        QCOMPARE(hosts[1]["started"].toString(), "2026-03-14T22:00:40.000Z");
        QCOMPARE(hosts[1]["finished"].toString(), "2026-03-14T22:01:20.000Z");
        QCOMPARE(hosts[1]["findings"], QJsonValue(QJsonArray()));
        QVERIFY(hosts[1]["missing_proofs"].isUndefined());
        QCOMPARE(hosts[2]["missing_proofs"].toArray(), QJsonArray{"answer"});
        QCOMPARE(hosts[2]["proofs"][2]["state"].toString(), "failed");
        QCOMPARE(hosts[3]["outcome"].toString(), "unknown");
        QVERIFY(hosts[3]["installed"].isUndefined() && hosts[3]["findings"].isUndefined());
    }
};

QTEST_GUILESS_MAIN(JsonDocumentsTest)
#include "json_documents_test.moc"
