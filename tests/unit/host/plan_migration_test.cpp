#include "app/host/scripts.h"
#include "models/json/plan_json.h"

#include <QCryptographicHash>
#include <QFile>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QTest>

using namespace saltlift;

namespace {

QByteArray releasedPlan()
{
    QFile file(SALTLIFT_SOURCE_DIR "/tests/unit/models/samples/format-1.plan");
    return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
}

// The sample, with one more step of format 1 for its last host.
Result<Plan> planWithStep(const QString &verb, const QStringList &arguments)
{
    QJsonObject plan = QJsonDocument::fromJson(releasedPlan()).object();
    QJsonArray hosts = plan["hosts"].toArray();
    QJsonObject host = hosts.last().toObject();
    host["steps"] = host["steps"].toArray()
                    << QJsonObject{{"verb", verb}, {"arguments", QJsonArray::fromStringList(arguments)}};
    hosts.replace(hosts.size() - 1, host);
    plan["hosts"] = hosts;
    return planFromJson(QJsonDocument(plan).toJson(), "old.plan");
}

} // namespace

class PlanMigrationTest : public QObject
{
    Q_OBJECT

private slots:
    void theDigestIsThatOfTheFile()
    {
        const QByteArray content = releasedPlan();
        const Plan plan = *planFromJson(content, "p");
        const QString expected = QCryptographicHash::hash(content, QCryptographicHash::Sha256).toHex();
        QCOMPARE(digest(plan), expected);
    }

    // Each verb of format 1, with arguments as the released commits wrote them.
    void aStepCallsWhatItCalledBefore_data()
    {
        QTest::addColumn<QStringList>("arguments");
        const auto rows = [](const char *verbs, const QStringList &arguments) {
            for (const QByteArray &verb : QByteArray(verbs).split(' '))
                QTest::newRow(verb.constData()) << arguments;
        };
        const QString file = QString(64, 'a') + ":salt-common_1:3008.1_amd64.deb";
        rows("backup suspend-states guard-units settle-units reboot-if-needed replay-journal configure-pending "
             "reload-units hold-restarts refresh-grains install-extensions",
             {});
        rows("await-salt-jobs await-lock lower-auth-version", {"300"});
        rows("restart ensure-running end-strays unmask enable add-kill-mode remove-kill-mode", {"salt-minion.service"});
        rows("stop-daemons-of", {"salt"});
        rows("install download reinstall drop-duplicates unpack keep-target keep-way-back try-install",
             {"salt-common=3008.1", "salt-minion=3008.1"});
        rows("lift-holds unhold install-extras", {"salt-common", "salt-minion"});
        rows("restore-settings", {"auth", "states"});
        rows("guard-owners", {"master=salt", "minion=root"});
        rows("edit-pin try-pin", {"/etc/apt/preferences.d/salt", "2", "Pin: version 3006.*", ""});
        rows("hook", {"before", "600", "echo 'it: $1'\nexit 0"});
        rows("restore-owner", {"salt", "master", "/srv/salt", "/srv/pillar"});
        rows("record-states", {"3008.1"});
        rows("take-wheels", {file, file});
        rows("take-packages", {"30000", "120000", file});
        rows("fetch-modules", {"no-index", "saltext.mysql==1.0", "pymysql"});
        rows("rehearse", {"deep", "stop", "minion", "master"});
        rows("arm-guard", {"3006.26", "3008.1", "back", "120", "60", "10", "salt-common", "salt-minion"});
        rows("move-source", {"https://example.org/deb/", "stable main", "https://example.org/key", "0123ABCD", "3006",
                             "/etc/apt/sources.list.d/salt.list:deb https://old.example.org/ bookworm main"});
    }

    void aStepCallsWhatItCalledBefore()
    {
        QFETCH(QStringList, arguments);
        QString verb = QTest::currentDataTag();
        const Result<Plan> plan = planWithStep(verb, arguments);
        QCOMPARE(plan ? QString() : plan.error().message, QString());
        QCOMPARE(stepCommand(plan->hosts.last().steps.last()),
                 command(QStringList{"step_" + verb.replace('-', '_')} + arguments));
        QCOMPARE(planFromJson(planToJson(*plan), "new.plan")->hosts, plan->hosts);
    }

    void pipModulesAreStillInstalled()
    {
        const Result<Plan> plan = planWithStep("install-pip-modules", {"pymysql==1.1", "a b"});
        QCOMPARE(plan->hosts.last().steps.last().as<steps::Hook>()->command,
                 "salt-pip install " + command({"pymysql==1.1", "a b"}));
    }

    void aDamagedStepIsRefused()
    {
        QCOMPARE(planWithStep("format-disk", {}).error().id, ErrorId::BadPlan);
        QCOMPARE(planWithStep("await-lock", {"soon"}).error().id, ErrorId::BadPlan);
    }
};

QTEST_GUILESS_MAIN(PlanMigrationTest)

#include "plan_migration_test.moc"
