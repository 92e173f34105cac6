#include "models/repair/pins.h"
#include "shell.h"

#include <QTemporaryDir>
#include <QTest>

using namespace saltlift;

// The lab has none of these programs. Their output here follows the formats in their source.
class OtherSystemsTest : public QObject
{
    Q_OBJECT

    static QString run(const QString &script)
    {
        return QString(runWithFunctions("prepare\n" + script)).trimmed().replace('\t', ' ').replace('\n', '|');
    }

private slots:
    void aTrialIsRead_data()
    {
        QTest::addColumn<QString>("output");
        QTest::addColumn<QString>("expected");
        QTest::newRow("dnf skips a repository")
            << "Errors during downloading metadata for repository 'x':\n  - Curl error (7)\nError: Failed to download "
               "metadata\nUpgrading:\n salt x86_64 2 r 2 M\n\nTransaction Summary\n"
               "Total download size: 2 M\nOperation aborted."
            << "installs salt|download 2048|install 10240";
        QTest::newRow("dnf 5")
            << "Upgrading:\n salt x86_64 2 r 9 MiB\n   replacing salt x86_64 1 r 9 MiB\nRemoving dependent "
               "packages:\n old noarch 1 r 1 KiB\n\nTransaction Summary:\n Upgrading: 1 package\n\nTotal size "
               "of inbound packages is 3 MiB. Need to download 3 MiB.\nOperation aborted by the user."
            << "installs salt|removes old|download 3072|install 15360";
        QTest::newRow("dnf 5 fails")
            << "Failed to resolve the transaction:\nNo match for argument: salt-9"
            << "download 0|install 0|error Failed to resolve the transaction:|error No match for argument: salt-9";
        QTest::newRow("yum")
            << "---> Package salt.x86_64 0:2 will be an update\nUpdating:\n salt x86_64 2 r 1 M\nRemoving for "
               "dependencies:\n a-long-name\n      noarch 1 @r 1 k\n\nTransaction Summary\nTotal size: 1.5 M\n"
               "Exiting on user command"
            << "installs salt|removes a-long-name|download 1536|install 7680";
        QTest::newRow("yum lacks one") << "No package salt-9 available.\nTransaction Summary"
                                       << "download 0|install 0|error No package salt-9 available.";
        QTest::newRow("yum cannot resolve")
            << "Error: Package: salt-2 (r)\n           Requires: libx"
            << "download 0|install 0|error Error: Package: salt-2 (r)|error Requires: libx";
        QTest::newRow("something else") << "Killed"
                                        << "download 0|install 0|error The trial ended with: Killed";
    }

    void aTrialIsRead()
    {
        QFETCH(QString, output);
        QTEST(run(command({"printf", "%s\\n", output}) + " | dnf_read_simulation"), "expected");
    }

    void aLauncherThatIsAShellScriptIsNoPython_data()
    {
        QTest::addColumn<QString>("firstLine");
        QTest::addColumn<QString>("python");
        QTest::newRow("Salt's rpm before its %post") << "#!/bin/sh" << "/opt/saltstack/salt/bin/python3";
        QTest::newRow("3005's bundle") << "#!/bin/bash" << "/opt/saltstack/salt/bin/python3";
        QTest::newRow("a distribution's") << "#!/usr/bin/python3 -s" << "/usr/bin/python3";
        QTest::newRow("EL 8") << "#!/usr/libexec/platform-python" << "/usr/libexec/platform-python";
    }

    void aLauncherThatIsAShellScriptIsNoPython()
    {
        QFETCH(QString, firstLine);
        const QTemporaryDir folder;
        const QString launcher = folder.filePath("salt-standin");
        QTEST(run("echo '" + firstLine + "' >" + launcher + "; chmod 755 " + launcher +
                  "; PATH=$PATH:" + folder.path() + "; find_salt_python standin; echo $PYTHON"),
              "python");
    }

    void aSaltThatCannotBeAskedIsNotCalledBroken()
    {
        const QString fault = run("is_single_binary() { :; }; ask_salt minion; echo \"$FAULT\"");
        const QByteArray host = "dpkg|salt|ii |salt-minion|3005.1\nunit|Id=salt-minion.service\nsettings-fault|minion|";
        QVERIFY(factsOf(host + fault.toUtf8().replace(' ', '|')).units.at(0).defects.isEmpty());
        QVERIFY(!factsOf(host + "code-fault|ImportError").units.at(0).defects.isEmpty());
    }

    void tdnfIsNotTakenForDnf()
    {
        const QTemporaryDir folder;
        QCOMPARE(run("cd " + folder.path() +
                     "; touch tdnf; chmod 755 tdnf; ln -s tdnf dnf; PATH=$PWD:$PATH; probe_unsupported_manager"),
                 "@sl1 unsupported-manager tdnf");
        QCOMPARE(factsOf("unsupported-manager|tdnf").unsupportedManager, "tdnf");
    }

    void dnf5GetsItsOwnOptions()
    {
        const QTemporaryDir folder;
        const QString calls = run("is_dnf5() { true; }; dnf() { echo \"$*\" >&3; }; exec 3>&1; SALT_PACKAGES=salt; "
                                  "dnf_offers; dnf_download " +
                                  folder.path() + " salt=2");
        QVERIFY2(calls.contains("disable_excludes=* list --available --showduplicates salt|") &&
                     calls.endsWith("install --downloadonly --setopt=destdir=" + folder.path() + "/partial salt-2") &&
                     !calls.contains("--disable"),
                 qPrintable(calls));
    }

    void yumIsToldToGoDownOnlyWhenItIsToGoDown()
    {
        QCOMPARE(run("have() { false; }; rpm_installed() { printf 'salt\\t3006.9-0\\t1\\n'; }; "
                     "for to in 3006.8-0 3006.9-0 3006.10-0; do dnf_direction salt=$to; done"),
                 "downgrade|install|install");
    }

    void aLockOfDnf5IsAPin()
    {
        const QTemporaryDir folder;
        const QString path = folder.filePath("versionlock.toml");
        const QString locks =
            "[[packages]]\nname = \"bash\"\n[[packages.conditions]]\ncomparator = \"=\"\nvalue = \"3000\"\n"
            "[[packages]]\nname = \"salt\"\n[[packages.conditions]]\nvalue = \"0:3006.9-0\"\ncomparator = \"=\"\n";
        const Facts facts =
            readFacts(*parseReply(runInShell(replyScript({command({"printf", "%s", locks}) + " >" + path,
                                                          "emit manager dnf", command({"dnf_probe_locks", path})}))));
        QCOMPARE(pinEditsFor(facts, Version("3006.10-0")),
                 (QList<PinEdit>{{path, 9, "value = \"0:3006.9-0\"", "value = \"0:3006.10-0\""}}));
        QVERIFY(!pinsBlockVersion(facts, Version("3006.9-0")));
    }

    void susesLibraryForAnyPythonIsSalts()
    {
        const QString names =
            run("have() { [ $1 = rpm ]; }; rpm() { false; }; find_package_manager; echo $SALT_PACKAGES");
        QVERIFY(names.contains(" python311-salt "));
        QCOMPARE(factsOf("manager|zypper\nrpm|salt|3006.0-1\nrpm|python311-salt|3006.0-1").family(), Family::Suse);
    }

    void anOldSetprivFindsNothingUnreadable()
    {
        const QString old =
            "setpriv() { case \"$1 $2 $3\" in *=*[a-z]\\ *|*init-groups*) return 1;; esac; shift 4; \"$@\"; }; "
            "MAIN_FILE=/etc/passwd; ";
        QCOMPARE(run(old + "unreadable_files nobody minion; as_user echo works"), "works");
        QCOMPARE(run(old + "setpriv() { false; }; unreadable_files nobody minion"), "");
    }

    void onlyTheModulesOfTheRunningPythonAreNamed()
    {
        const QTemporaryDir folder;
        const QByteArray script =
            replyScript({"cd " + folder.path() +
                             " && mkdir -p bin extras-3.9/six-1.0.dist-info extras-3.10/six-2.0.dist-info "
                             "&& touch bin/python3.9 bin/python3.10 && ln -s python3.10 bin/python3",
                         "probe_pip_modules"})
                .replace("/opt/saltstack/salt", ".");
        QCOMPARE(readFacts(*parseReply(runInShell(script))).pipModules, QStringList{"six==2.0"});
    }
};

QTEST_GUILESS_MAIN(OtherSystemsTest)
#include "other_systems_test.moc"
