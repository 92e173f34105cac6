#include "app/async/simulated_clock.h"
#include "app/async/task_group.h"
#include "app/host/delivery.h"
#include "app/host/health_client.h"
#include "app/host/master_client.h"
#include "app/host/module_gatherer.h"
#include "shell.h"

#include <QDirIterator>
#include <QRegularExpression>
#include <QTest>

using namespace saltlift;

namespace {

/// Keeps each script, and never answers.
class RecordingTransport : public Transport
{
public:
    QByteArrayList scripts;

    void call(const Host &, Call call, QObject *, std::function<void(CallResult)>) override { scripts << call.script; }
    OutputHandler openStream(const Host &, const QByteArray &, QObject *, OutputHandler,
                             std::function<void(CallResult)>) override
    {
        return {};
    }
};

template <typename T>
Task<> ignoringResult(Task<T> task)
{
    if constexpr (std::is_void_v<T>)
        co_await std::move(task);
    else
        std::ignore = co_await std::move(task);
}

QSet<QString> matchesIn(const QString &text, const QString &pattern)
{
    QSet<QString> found;
    for (const auto &match : QRegularExpression(pattern, QRegularExpression::MultilineOption).globalMatch(text))
        found << match.captured(1);
    return found;
}

QString listed(const QSet<QString> &names)
{
    return names.values().join(' ');
}

QSet<QString> definedIn(const QString &script)
{
    return matchesIn(script, R"(^(\w+)\(\) [{(]$)");
}

/// Without the Python and awk programs, which are in single quotes or in a here-document.
QString shellCodeOf(QString script)
{
    script.remove(QRegularExpression("(?s)<<'AWK'.*?\nAWK\n"));
    QString code;
    QString closers; // Of the double quotes and command substitutions that are open.
    for (qsizetype at = 0; at < script.size(); ++at) {
        const QChar next = script.at(at);
        const bool inDoubleQuotes = closers.endsWith('"');
        if (next == '\\')
            ++at;
        else if (next == '\'' && !inDoubleQuotes)
            at = std::max(at, script.indexOf('\'', at + 1));
        else if (closers.endsWith(next))
            closers.chop(1);
        else if (next == '"' || (next == '(' && (!inDoubleQuotes || code.endsWith('$'))))
            closers += next == '"' ? '"' : ')';
        code += next;
    }
    return code;
}

QByteArray jobWith(PackageManager manager, const QList<Step> &steps)
{
    return jobScript("id", {.manager = manager, .steps = steps}, RunKind::Upgrade, Seconds(1));
}

/// The script of every call that the clients make, and of a job with each step.
QByteArrayList allScripts(PackageManager manager)
{
    RecordingTransport transport;
    SimulatedClock clock;
    const HostClient hosts(transport, clock);
    const MasterClient masters(transport, clock);
    const Host host;
    const PlannedHost planned{.manager = manager,
                              .from = Version("1"),
                              .to = Version("2"),
                              .pins = {{}},
                              .steps = {steps::InstallExtras{}, steps::Rehearse{}}};
    TaskGroup calls(clock);
    const auto make = [&](auto... tasks) { (calls.start(ignoringResult(std::move(tasks))), ...); };

    make(hosts.probe(host, ProbeDepth::Full, {}), hosts.simulate(planned, RunKind::Upgrade), hosts.lease(host, {}),
         hosts.release(host, "run"), hosts.startJob(host, "id", ":", {}, Purpose::Work),
         hosts.watchJob(host, "id", 0, 0), hosts.withdrawJob(host, "id", 0), hosts.restoreAuthVersion(host),
         hosts.prune(host, {}), hosts.forgetJob(host, "id"), hosts.compareStates(host, {}), hosts.listManaged(host),
         gatherModules(hosts, planned, {}));
    for (size_t request = 0; request < enumIds<GuardRequest>.size(); ++request)
        make(hosts.tellGuard(host, "id", static_cast<GuardRequest>(request)));
    make(masters.ping(host, {}, true), masters.askActivity(host, {}), masters.askTops(host, {}),
         masters.askSuspended(host, {}), masters.takeSnapshot(host, {}), masters.signIn(host, "master"),
         masters.forgetBaseline(host, "run"), masters.tell(host, {}, "test.ping"), masters.listMinions(host),
         masters.match(host, {}), masters.seal(host, "true", {}), masters.statesMentionSalt(host));
    const DeliveryProgress ignore = [](int, const QString &) {};
    make(deliverFiles(hosts, host, {}, {{"sum", "name"}}, ignore), serveFiles(hosts, host, {}, {}),
         stopServing(hosts, host), fetchServed(hosts, clock, host, "base", {}, {{"sum", "name"}}, ignore));
    for (const QString kind : {"service", "port", "api", "error", "mode", "mine", "check"})
        make(recordHealth(hosts, {host, {kind}}, "run", {}), observeHealth(hosts, {host, {"service", kind}}, {}));

    // take_piece is sent only after a reply.
    QByteArrayList scripts = transport.scripts + QByteArrayList{relayScript(), replyScript({"take_piece"})};
    for (const QString id : Step::ids)
        scripts << jobWith(manager, {*Step::withId(id)});
    return scripts << jobWith(manager, {steps::Rehearse{true, true, {Role::Master}}});
}

} // namespace

class HostScriptsTest : public QObject
{
    Q_OBJECT

    QSet<QString> m_functions;
    QMap<PackageManager, QByteArrayList> m_scripts;

private slots:
    void initTestCase()
    {
        for (const PackageManager manager : {PackageManager::Apt, PackageManager::Dnf, PackageManager::Zypper})
            m_scripts.insert(manager, allScripts(manager));
        for (QDirIterator files(":/host", QDir::Files, QDirIterator::Subdirectories); files.hasNext();) {
            QFile file(files.next());
            QVERIFY(file.open(QIODevice::ReadOnly));
            const QSet<QString> names =
                file.fileName().endsWith(".py") ? QSet{files.fileInfo().baseName() + "_py"} : definedIn(file.readAll());
            QCOMPARE(listed(m_functions & names), "");
            m_functions += names;
        }
    }

    // Each word with an underscore in the place of a command counts as a function, so a misspelt name fails too.
    void everyScriptCarriesTheFunctionsThatItUses()
    {
        const QString commandWord =
            R"((?:^|[;|&!{]|\$\(|\b(?:then|do|else|if|while|step)\b) *([a-z]+_\w+)(?=[ ;)]|$)(?!\) ))";
        for (const QByteArrayList &scripts : std::as_const(m_scripts)) {
            for (const QByteArray &script : scripts) {
                const QString code = shellCodeOf(script);
                QSet<QString> used = (matchesIn(code, R"((\w+))") & m_functions) + matchesIn(code, commandWord);
                for (const QString &program :
                     matchesIn(code, R"(/(\w+)\.py\b)") + matchesIn(script, R"(^(?:from|import) (\w+))"))
                    used += QSet{program + "_py"} & m_functions;
                if (const qsizetype request = code.lastIndexOf("request() {\n"); request >= 0)
                    used += matchesIn(code.sliced(request), R"(^(\w+)(?: |$))");
                QCOMPARE(listed(used - definedIn(script)), "");
            }
        }
    }

    void everyScriptCarriesTheVerbsOfItsPackageManager()
    {
        for (const auto &[manager, scripts] : m_scripts.asKeyValueRange()) {
            QSet<QString> missing;
            for (const QByteArray &script : scripts) {
                const QSet<QString> defined = definedIn(script);
                for (const QString &verb : matchesIn(script, R"(\bpm (\w+))")) {
                    const QString own = idOf(manager) + '_' + verb;
                    if (!defined.contains(m_functions.contains(own) ? own : "rpm_" + verb))
                        missing << verb;
                }
            }
            // dnf has no holds: its version locks are pins.
            if (manager == PackageManager::Dnf)
                missing -= {"hold_command", "unhold"};
            QCOMPARE(listed(missing), "");
        }
    }

    // This fails for dead code, for a name that is computed in a new way, and for a call that allScripts lacks.
    void everyFunctionIsSentBySomeCall()
    {
        QSet<QString> unsent = m_functions;
        for (const QByteArrayList &scripts : std::as_const(m_scripts)) {
            for (const QByteArray &script : scripts)
                unsent -= definedIn(script);
        }
        QCOMPARE(listed(unsent), "");
    }

    void everyScriptIsValidShell()
    {
        for (const QByteArray &script : m_scripts.value(PackageManager::Zypper) + m_scripts.value(PackageManager::Apt))
            QCOMPARE(runInShell("sh -n <<'SCRIPT' 2>&1\n" + script + "SCRIPT\n"), "");
    }

    void aScriptLeavesOutWhatItDoesNotNeed()
    {
        QVERIFY(!probeScript(ProbeDepth::Full).contains("apt_install() {"));
        QVERIFY(!replyScript({command({"emit", "text that names probe"})}).contains("probe() {"));
        QVERIFY(!replyScript({"health_compare service,port"}).contains("mine_py"));
        const QByteArray job =
            jobWith(PackageManager::Apt, {steps::Install{}, steps::Rehearse{.roles = {Role::Minion}}});
        QVERIFY(!job.contains("dnf_install() {"));
        QVERIFY(!job.contains("observe_master_py"));
    }
};

QTEST_GUILESS_MAIN(HostScriptsTest)
#include "host_scripts_test.moc"
