#pragma once

#include "app/desktop/desktop.h"
#include "tests/gui/support/hands.h"

#include <QJsonDocument>
#include <QJsonObject>
#include <QProcess>
#include <QTemporaryDir>

namespace saltlift::hands {

/// The window on one lab fleet. Each step of a test goes on from the one before.
class Evening : public QObject
{
    Q_OBJECT

private slots:
    void cleanupTestCase()
    {
        m_desktop.reset();
        lab({"down"});
    }

    void init() { QVERIFY2(m_allWell, "An earlier step failed."); }

    void cleanup()
    {
        if (QTest::currentTestFailed() && std::exchange(m_allWell, false)) {
            qWarning().noquote() << wordsIn(&window());
            picture(window(), "lab-failure");
        }
    }

protected:
    static constexpr std::chrono::seconds labTimeouts{600};

    bool bringUp(const QStringList &hosts, const QStringList &options)
    {
        leaveTheDesktopAlone(m_folder.path());
        if (!lab(QStringList{"up", "--owner", QString::number(QCoreApplication::applicationPid())} + options))
            return false;
        m_hosts = hosts;
        m_labFolder = *lab({"dir"});
        const QStringList versions = lab({"versions"})->split('\n');
        m_old = versions.at(0);
        m_new = versions.at(1);
        return true;
    }

    QString path(const QString &name) const { return m_folder.filePath(name); }
    MainWindow &window() const { return m_desktop->window(); }

    void open(const QString &state, const QString &inventory = {})
    {
        m_desktop.reset();
        m_desktop = std::make_unique<Desktop>(DesktopOptions{inventory, path("ssh_config"), path(state)});
        window().resize(1366, 740);
        window().show();
    }

    static std::optional<QString> lab(const QStringList &arguments)
    {
        QProcess process;
        process.setProcessChannelMode(QProcess::ForwardedErrorChannel);
        process.start(SALTLIFT_SOURCE_DIR "/tests/lab/lab",
                      QStringList{"--fleet", "gui" + QString::number(QCoreApplication::applicationPid())} + arguments);
        if (!process.waitForFinished(-1) || process.exitCode() != 0)
            return std::nullopt;
        return QString::fromUtf8(process.readAllStandardOutput()).trimmed();
    }

    static QString on(const QString &host, const QString &command)
    {
        return lab({"ssh", host, command}).value_or("failed: " + command);
    }

    /// For a fleet that was found by asking "master", and is kept in "state".
    QJsonDocument cli(int exitCode, const QStringList &words) const
    {
        QProcess process;
        process.start(
            SALTLIFT_BIN_DIR "/saltlift-cli",
            words + QStringList{"--json", "-F", path("ssh_config"), "--state-dir", path("state"), "--fleet", "master"});
        if (!eventually([&] { return process.state() == QProcess::NotRunning; }, labTimeouts) ||
            process.exitCode() != exitCode) {
            qWarning() << words << process.exitCode() << process.readAllStandardError();
            return {};
        }
        return QJsonDocument::fromJson(process.readAllStandardOutput());
    }

    const RunState &run() const { return *window().page().shown().hosts().run(); }

    QStringList installed() const
    {
        QStringList versions;
        for (const QString &host : m_hosts)
            versions << on(host, "dpkg-query -Wf '${Status} ${Version}' salt-minion").remove("install ok installed ");
        return versions;
    }

    QStringList answers() const
    {
        const QJsonDocument answer =
            QJsonDocument::fromJson(on("master", "salt '*' test.version -t 60 --static --out=json").toUtf8());
        QStringList versions;
        for (const QString &host : m_hosts)
            versions << answer[host].toString();
        return versions;
    }

    QStringList column(HostColumn which) const
    {
        const HostTableModel &model = window().page().shown().hosts();
        QStringList cells;
        for (const QString &host : m_hosts)
            cells << model.index(model.rowOf(host), which).data().toString();
        return cells;
    }

    static bool planIsReady()
    {
        return eventually([] { return reachable("startPlan") && reachable("startPlan")->isEnabled(); }, labTimeouts);
    }

    static bool startSays(const QString &text)
    {
        return eventually([&] { return planIsReady() && see<QPushButton>("startPlan")->text().contains(text); },
                          labTimeouts);
    }

    static bool rehearseAndStart()
    {
        return startSays("first") && click("startPlan") && startSays("Upgrade") && click("startPlan");
    }

    static bool approvalIsWanted(const QString &wave)
    {
        return eventually(
            [&wave] { return reachable("approve") && see<QLabel>("runNote")->text().contains("Next: " + wave); },
            labTimeouts);
    }

    static bool approve() { return click("approve") && click("confirm"); }

    /// By the line of the host's cause.
    bool repairCause(const QString &id) const
    {
        return pick(window(), "goToCauses") && click("repair " + id, labTimeouts);
    }

    static bool runEndsWell(const QString &kind)
    {
        const auto title = [] { return reachable("runTitle") ? see<QLabel>("runTitle")->text() : QString(); };
        return eventually(
                   [&] { return title().startsWith(kind) && title().contains("Finished") && reachable("closeRun"); },
                   labTimeouts) &&
               title().endsWith("successfully");
    }

    QStringList m_hosts;
    QTemporaryDir m_folder;
    QString m_labFolder;
    QString m_old;
    QString m_new;
    bool m_allWell = true;
    std::unique_ptr<Desktop> m_desktop;
};

} // namespace saltlift::hands
