#include "evening.h"

#include "app/store/store.h"

#include <QAction>
#include <QComboBox>
#include <QDir>
#include <QJsonArray>
#include <QLineEdit>
#include <QTreeWidget>

using namespace saltlift;
using namespace saltlift::hands;

// One evening with one fleet behind a bastion.
class WindowOnFleetTest : public Evening
{
    Q_OBJECT

private slots:
    void initTestCase()
    {
        QVERIFY(bringUp({"master", "minion1", "minion2", "minion3"}, {"--bastion"}));
        // The first value of an option counts, so no host's key is known.
        QVERIFY(putFile(path("ssh_config"), "UserKnownHostsFile " + path("known_hosts").toUtf8() + '\n' +
                                                contentOf(m_labFolder + "/ssh_config")));
        open("state");
    }

    void theMastersAddressIsEnough()
    {
        QVERIFY(type("masterAddress", "master") && click("findMinions"));
        QVERIFY(trustKeys(1, "bastion") && trustKeys(1, "master"));
        QVERIFY(eventually([this] { return column(AgentColumn) == QStringList(4, "Answers"); }, labTimeouts));
        QCOMPARE(column(RouteColumn), QStringList({"SSH", "Master", "Master", "Master"}));
        QCOMPARE(column(InstalledColumn), QStringList(4, m_old));
        QCOMPARE(contentOf(path("known_hosts")).count('\n'), 2);
        picture(window(), "lab-through-the-master");
    }

    void overSshTheMinionsKeysComeTogether()
    {
        QVERIFY(setRoute("SSH") && trustKeys(3, "minion1"));
        QVERIFY(giveSudoPassword());
        QVERIFY(eventually([this] { return column(AgentColumn) == QStringList(4, "Answers"); }, labTimeouts));
        QCOMPARE(column(NameColumn), m_hosts);
        QCOMPARE(column(RouteColumn), QStringList(4, "SSH"));
        QVERIFY(see<QLabel>("banner access")->text().contains("keychain"));
        picture(window(), "lab-scanned");
        QVERIFY(click("dismiss access"));
    }

    void aForgottenPasswordIsAskedForAgain()
    {
        QVERIFY(pick(window(), "forgetSecrets") && click("confirm"));
        // There is no keychain here, and the operator is told.
        QVERIFY(eventually([] { return wordsInDialog().contains("in memory are forgotten"); }) && click("cancel"));
        QVERIFY(click("scan") && giveSudoPassword());
        QVERIFY(eventually([this] { return column(StatusColumn) == QStringList(4, "Upgradable"); }, labTimeouts));
    }

    void oneClickRepairsAHost()
    {
        QVERIFY(lab({"break", "minion3", "dpkg-minion-preinst"}));
        QVERIFY(!on("minion3", "dpkg --audit").isEmpty());
        QVERIFY(click("scan"));
        QVERIFY(eventually([this] { return column(StatusColumn).at(3).startsWith("dpkg"); }, labTimeouts));
        window().page().table().selectHost("minion3");
        picture(window(), "lab-flagged");
        QCOMPARE(see<QPushButton>("repairShown")->text(), " Go back to " + m_old);
        QVERIFY(click("repairShown"));
        QVERIFY(runEndsWell("Repair"));
        QCOMPARE(on("minion3", "dpkg --audit; ls /var/lib/dpkg/updates"), QString());
        QCOMPARE(answers(), QStringList(4, m_old));
        QVERIFY(!reachable("repairShown"));
        picture(window(), "lab-repaired");
    }

    void aPlanIsReviewedAndSaved()
    {
        QVERIFY(click("planUpgrade") && click("wavesSection") && click("limitsSection"));
        QVERIFY(type("ticket", "CHG-1042") && type("waves", "1") && type("soak", "0") && click("approve-waves") &&
                type("stay-up", "2"));
        QVERIFY(click("limitsSection") && click("checkPlan") && planIsReady());
        const TextRows rows = see<TextTable>("plannedHosts")->rows();
        QCOMPARE(rows.size(), 4);
        QCOMPARE(rows.first().key, "master");
        QVERIFY(wordsIn(see("plannedDetails")).contains("salt-master=" + m_new));
        picture(window(), "lab-plan");
        QVERIFY(click("savePlan") && giveFile(path("plan.json")));
        QVERIFY(eventually([] { return wordsInDialog().contains("Saved as"); }) && click("cancel"));
        QCOMPARE(installed(), QStringList(4, m_old));
    }

    void theSavedPlanRunsInWavesWithAnApproval()
    {
        QVERIFY(lab({"gate", "minion2", "minion-postinst", "close"}));
        QVERIFY(pick(window(), "openPlan") && giveFile(path("plan.json")) && planIsReady());
        QVERIFY(wordsInDialog().contains("Nothing has changed since the plan was saved."));
        QVERIFY(click("startPlan"));
        QVERIFY(approvalIsWanted("Wave 1"));
        QCOMPARE(installed(), QStringList({m_new, m_old, m_old, m_old}));
        window().page().table().selectHost("minion3");
        QVERIFY(pick(window(), "moveHosts") && click("confirm"));
        QVERIFY(approve() && approvalIsWanted("Wave 2"));
        QCOMPARE(installed(), QStringList({m_new, m_new, m_old, m_new}));
        picture(window(), "lab-approval");
        QVERIFY(pick(window(), "pause") && approve());
        QVERIFY(eventually([] { return see<QLabel>("runTitle")->text().contains("Paused"); }, labTimeouts));
        QCOMPARE(on("minion2", "ls /var/lib/saltlift/jobs"), QString());
        QVERIFY(pick(window(), "pause"));

        window().page().table().selectHost("minion2");
        const HostFilterModel &table = window().page().shown();
        QVERIFY(eventually(
            [&table] {
                return table.hosts().status(*table.hosts().find("minion2")).percent > 0 &&
                       see<LogView>("log")->toPlainText().contains("Setting up salt-minion");
            },
            labTimeouts));
        QVERIFY(column(StatusColumn).at(2).startsWith("Installing"));
        picture(window(), "lab-running");
    }

    void aRunThatWasQuitIsOfferedAndResumed()
    {
        QVERIFY(pick(window(), "quit") && click("confirm") && eventually([this] { return !window().isVisible(); }));
        open("state");
        QVERIFY(lab({"gate", "minion2", "minion-postinst", "open"}));
        QVERIFY(giveSudoPassword());
        QVERIFY(click("act on run") && click("confirm"));
        QVERIFY(runEndsWell("Upgrade"));
        picture(window(), "lab-finished");
        QCOMPARE(installed(), QStringList(4, m_new));
        QCOMPARE(answers(), QStringList(4, m_new));
        QCOMPARE(on("minion2", "grep -c ' upgrade salt-minion' /var/log/dpkg.log"), "1");
    }

    void noMinionBeganBeforeItsMasterWasProven()
    {
        const RunState run(*(*Store::open(path("state")))->run({}));
        const qint64 proven = run.hosts().at(run.indexOf("master")).finished.toSecsSinceEpoch();
        const qint64 restarted =
            on("master", R"sh(date +%s -d "$(systemctl show -P ExecMainStartTimestamp salt-master)")sh").toLongLong();
        QVERIFY(restarted > run.started().toSecsSinceEpoch() && restarted + 2 <= proven);
        // The last of each package's lines, since one minion was broken on its way to the same version.
        const QString begun =
            R"sh(date +%s -d "$(grep ' upgrade salt-' /var/log/dpkg.log | tail -n 2 | head -c 19)")sh";
        for (const QString &minion : m_hosts.mid(1))
            QVERIFY2(on(minion, begun).toLongLong() >= proven, qPrintable(minion));
    }

    void theReportAgreesWithTheHosts()
    {
        QVERIFY(click("reportRun") && giveFile(path("report.json")));
        QVERIFY(click("dismiss report"));
        const QJsonArray hosts = QJsonDocument::fromJson(contentOf(path("report.json")))["hosts"].toArray();
        QCOMPARE(hosts.size(), 4);
        for (const QJsonValue host : hosts) {
            QCOMPARE(host["outcome"].toString(), "upgraded");
            QCOMPARE(host["installed"].toString(), installed().at(m_hosts.indexOf(host["name"].toString())));
        }
    }

    void oneHostIsRolledBack()
    {
        window().page().table().selectHost("minion1");
        QVERIFY(pick(window(), "rollBackHosts") && planIsReady());
        picture(window(), "lab-rollback");
        QVERIFY(click("startPlan") && runEndsWell("Roll back"));
        QCOMPARE(installed(), QStringList({m_new, m_old, m_new, m_new}));
        QCOMPARE(answers(), installed());
    }

    void withNoSshAndARetiredSourceAHostIsUpgradedFromAFolder()
    {
        QCOMPARE(on("minion1", "rm -r /var/lib/saltlift/archives/*; apt-get clean"), QString());
        QVERIFY(lab({"break", "minion1", "retired-repository"}) && lab({"break", "minion1", "sshd-down"}));
        QVERIFY(QDir().mkpath(path("carried")));
        for (const QString &file : on("master", "ls /srv/repository/salt-[cm][oi]*").split('\n')) {
            if (file.contains(m_old) || file.contains(m_new))
                QVERIFY(putFile(path("carried/" + QFileInfo(file).fileName()),
                                QByteArray::fromBase64(on("master", "base64 " + file).toLatin1())));
        }
        m_upgrade = see<TextTable>("runs")->currentKey();
        QVERIFY(click("closeRun") && setRoute("Master"));
        QVERIFY(eventually([this] { return column(RouteColumn).count("Master") == 3; }, labTimeouts));
        window().page().table().selectHost("minion1");
        QVERIFY(click("planUpgrade"));
        QVERIFY(eventually([] { return wordsInDialog().contains(" is not available"); }, labTimeouts));
        see<QLineEdit>("packages")->actions().first()->trigger();
        QVERIFY(giveFile(path("carried")) && click("checkPlan") && startSays("Upgrade 1"));
        QCOMPARE(see<QLineEdit>("packages")->text(), path("carried"));
        picture(window(), "lab-carried");
        QVERIFY(click("startPlan") && runEndsWell("Upgrade"));
        QCOMPARE(answers(), QStringList(4, m_new));
    }

    void theRetiredSourceIsReplacedByAMirror()
    {
        QVERIFY(click("closeRun") && repairCause("repo-broken"));
        QVERIFY(type("mirror", "file:/srv/mirror") && type("mirrorSuite", "./") &&
                type("mirrorKey", "file:/srv/mirror.key") &&
                type("mirrorFingerprint", on("minion1", "cat /srv/mirror.fingerprint")));
        QVERIFY(
            see<QPlainTextEdit>("sourceDiff")->toPlainText().contains("+ URIs: file:/srv/mirror\n+ Suites: ./\n/etc"));
        picture(window(), "lab-source");
        QVERIFY(click("confirm") && runEndsWell("Repair"));
        QVERIFY(on("minion1", "apt-cache madison salt-minion").contains("file:/srv/mirror"));
        QCOMPARE(on("minion1", "systemctl start ssh"), QString());
    }

    void aSilentMinionAndOneOfAnotherKindAreNamed()
    {
        QCOMPARE(on("minion1", "echo 'grains: {kernel: Windows, os: Windows}' >/etc/salt/minion.d/odd.conf;"
                               "systemctl restart salt-minion"),
                 QString());
        const auto allAnswer = [] { return on("master", "salt '*' test.ping -t 2").count("True") == 4; };
        QVERIFY(eventually(allAnswer, labTimeouts));
        QVERIFY(lab({"break", "minion3", "agent-stopped"}) && click("closeRun") && pick(window(), "scan"));
        QVERIFY(eventually([this] { return column(StatusColumn).at(3).contains("not answer"); }, labTimeouts));
        window().page().table().selectHost("minion3");
        picture(window(), "lab-silent");
        QVERIFY(eventually([this] { return window().page().summary().scanning == 0; }, labTimeouts));
        QVERIFY2(column(StatusColumn).at(1).contains("Saltlift"), qPrintable(column(StatusColumn).at(1)));
        QCOMPARE(column(InstalledColumn).at(1), m_new);
        see<TextTable>("filters")->choose(see<TextTable>("filters")->rows().at(2).key);
        window().page().table().selectHost("minion1");
        QCOMPARE(window().page().table().currentHost(), "minion1");
        picture(window(), "lab-foreign");
        QCOMPARE(on("minion3", "systemctl start salt-minion"), QString());
        QVERIFY(eventually(allAnswer, labTimeouts));
        see<TextTable>("runs")->choose(m_upgrade);
        QVERIFY(eventually([] { return reachable("rollBackRun"); }));
    }

    void aDeadRunsHostsAreTakenOverOnPurpose()
    {
        QVERIFY(lab({"gate", "minion2", "minion-postinst", "close"}));
        QVERIFY(lab({"break", "minion3", "agent-stopped"}));
        QVERIFY(see("rollBackRun"));
        window().page().table().selectHost("minion2");
        // Its claim on the master must not lapse before the other operator has come.
        QVERIFY(pick(window(), "rollBackHosts") && click("limitsSection") && type("lease", "60"));
        QVERIFY(click("checkPlan") && planIsReady() && click("startPlan"));
        QVERIFY(lab({"gate", "minion2", "minion-postinst", "wait"}));

        QVERIFY(putFile(path("hosts"), "master\nminion3\n"));
        open("another operator", path("hosts"));
        QVERIFY(click("repairAll", labTimeouts) && planIsReady());
        picture(window(), "lab-repair-all");
        QVERIFY(click("startPlan"));
        QVERIFY(eventually([] { return wordsInDialog().contains("Take over only if"); }, labTimeouts));
        picture(window(), "lab-leased");
        QCOMPARE(on("minion3", "systemctl show -P ActiveState salt-minion"), "inactive");
        QVERIFY(click("confirm") && runEndsWell("Repair"));
        QCOMPARE(on("minion3", "systemctl show -P ActiveState salt-minion"), "active");
    }

private:
    QString m_upgrade;

    bool trustKeys(int count, const QString &first)
    {
        if (!eventually([] { return reachable("keys"); }, labTimeouts))
            return false;
        const QTreeWidget *keys = see<QTreeWidget>("keys");
        picture(window(), "lab-keys");
        return keys->topLevelItemCount() == count &&
               keys->topLevelItem(0)->text(2) ==
                   on(first, "ssh-keygen -lf /etc/ssh/ssh_host_ed25519_key.pub").section(' ', 1, 1) &&
               click("confirm");
    }

    bool setRoute(const QString &route) const
    {
        if (!pick(window(), "setRoute"))
            return false;
        see<QComboBox>("answer")->setCurrentText(route);
        picture(window(), "lab-route");
        return click("confirm");
    }

    bool giveSudoPassword() const
    {
        return eventually([] { return reachable("secret"); }, labTimeouts) &&
               wordsInDialog().contains("sudo on minion1") &&
               type("secret", contentOf(m_labFolder + "/sudo_password").trimmed()) && click("remember") &&
               click("confirm");
    }
};

QTEST_MAIN(WindowOnFleetTest)
#include "window_on_fleet_test.moc"
