#include "app/host/scripts.h"

#include "models/base/text.h"
#include "models/plan/steps/install_steps.h"

#include <QDirIterator>
#include <QRegularExpression>

#include <set>

namespace saltlift {

namespace {

/// A shell function of resources/host. The Python program NAME.py is the function NAME_py, which prints it.
struct HostFunction {
    QString text;
    QStringList needs;
    QStringList packageVerbs;
    QMultiHash<QString, QString> needsByArgument; ///< Needed only if a command has the key as an argument.
    bool isImportable = false;                    ///< write_programs puts it into a folder with the other programs.
};

struct HostFunctions {
    QHash<QString, HostFunction> byName;
    QSet<QString> relevantWords; ///< The only words of a command that can add a function to its script.
};

QStringList captures(const QString &text, const QRegularExpression &pattern)
{
    QStringList found;
    for (const QRegularExpressionMatch &match : pattern.globalMatch(text))
        found << match.captured(1);
    found.removeDuplicates();
    return found;
}

HostFunction pythonFunction(const QString &name, const QString &source)
{
    static const QRegularExpression topImport(QStringLiteral(R"((?m)^(?:from|import) (\w+))"));
    static const QRegularExpression innerImport(QStringLiteral(R"((?m)^ +(?:from|import) (\w+))"));
    HostFunction function{name + "() {\nprintf %s " + shellQuote(source) + "\n}\n"};
    for (const QString &module : captures(source, topImport))
        function.needs << module + "_py";
    for (const QString &module : captures(source, innerImport))
        function.needsByArgument.insert(module.section('_', -1), module + "_py");
    return function;
}

// A file holds only functions and comments, so a function ends where the next one begins.
void addShellFunctions(const QString &source, QHash<QString, HostFunction> &functions)
{
    static const QRegularExpression definition(QStringLiteral(R"(\A(\w+)\(\) [{(]\z)"));
    QString name;
    for (const QString &line : source.split('\n')) {
        if (const auto match = definition.match(line); match.hasMatch())
            name = match.captured(1);
        if (const QString code = line.trimmed(); !code.isEmpty() && !code.startsWith(u"# "))
            functions[name].text += code + '\n';
    }
}

void findNeedsOfShellFunction(HostFunction &function, const QStringList &allNames)
{
    static const QRegularExpression word(QStringLiteral(R"((\w+))"));
    static const QRegularExpression program(QStringLiteral(R"(\$PROGRAMS/(\w+)\.py)"));
    static const QRegularExpression packageVerb(QStringLiteral(R"(\bpm (\w+))"));
    function.needs = captures(function.text, word);
    for (const QString &module : captures(function.text, program))
        function.needs << module + "_py";
    function.packageVerbs = captures(function.text, packageVerb);
    if (!function.text.contains(u"look_$"))
        return;
    for (const QString &name : allNames) {
        if (name.startsWith(u"look_"))
            function.needsByArgument.insert(name.section('_', 1), name);
    }
}

HostFunctions readHostFunctions()
{
    HostFunctions all;
    for (QDirIterator files(":/host", QDir::Files, QDirIterator::Subdirectories); files.hasNext();) {
        QFile file(files.next());
        if (!file.open(QIODevice::ReadOnly))
            qFatal("The host script %s cannot be read", qPrintable(file.fileName()));
        if (file.fileName().endsWith(u".py")) {
            const QString name = files.fileInfo().baseName() + "_py";
            all.byName[name] = pythonFunction(name, file.readAll());
            all.byName[name].isImportable = file.fileName().startsWith(u":/host/rehearsal/");
        } else {
            addShellFunctions(file.readAll(), all.byName);
        }
    }
    const QStringList names = all.byName.keys();
    for (const QString &name : names) {
        HostFunction &function = all.byName[name];
        if (!name.endsWith(u"_py"))
            findNeedsOfShellFunction(function, names);
        function.needs.removeIf([&](const QString &needed) { return !all.byName.contains(needed); });
        all.relevantWords << name;
        for (auto need = function.needsByArgument.cbegin(); need != function.needsByArgument.cend(); ++need) {
            if (all.byName.contains(need.value()))
                all.relevantWords << need.key();
        }
    }
    return all;
}

const HostFunctions &hostFunctions()
{
    static const HostFunctions all = readHostFunctions();
    return all;
}

// Text in single quotes is data, such as an operator's command or the script of a job, and is skipped.
QStringList relevantWordsIn(const QString &commands)
{
    const auto isInWord = [](QChar letter) {
        return letter.isLetterOrNumber() || QStringView(u"_-./").contains(letter);
    };
    QStringList words;
    for (qsizetype at = 0; at < commands.size(); ++at) {
        const qsizetype start = at;
        while (at < commands.size() && isInWord(commands.at(at)))
            ++at;
        if (const QString word = commands.sliced(start, at - start); hostFunctions().relevantWords.contains(word))
            words << word;
        if (at < commands.size() && commands.at(at) == '\\')
            ++at;
        else if (at < commands.size() && commands.at(at) == '\'')
            at = std::max(at, commands.indexOf('\'', at + 1));
    }
    words.sort();
    words.removeDuplicates();
    return words;
}

// The same choice as the shell function pm makes on the host.
QStringList functionsOfPackageVerb(const QString &verb, PackageManager manager)
{
    QStringList names;
    for (const PackageManager each : {PackageManager::Apt, PackageManager::Dnf, PackageManager::Zypper}) {
        if (const QString own = idOf(each) + '_' + verb; manager == each || manager == PackageManager::None)
            names << (hostFunctions().byName.contains(own) ? own : "rpm_" + verb);
    }
    return names;
}

QByteArray defineFunctions(const QStringList &words, PackageManager manager)
{
    const QHash<QString, HostFunction> &all = hostFunctions().byName;
    std::set<QString> needed;
    for (QStringList pending = words; !pending.isEmpty();) {
        const auto function = all.constFind(pending.takeLast());
        if (function == all.cend() || !needed.insert(function.key()).second)
            continue;
        pending << function->needs;
        for (const QString &verb : function->packageVerbs)
            pending << functionsOfPackageVerb(verb, manager);
        for (const QString &word : words)
            pending << function->needsByArgument.values(word);
    }
    QString text;
    QStringList programs;
    for (const QString &name : needed) {
        text += all[name].text;
        if (all[name].isImportable)
            programs << name.chopped(3);
    }
    if (!programs.isEmpty())
        text += "PROGRAM_NAMES=" + shellQuote(programs.join(' ')) + '\n';
    return text.toUtf8();
}

QStringList entriesOf(const LocalFiles &files)
{
    QStringList entries;
    for (const LocalFile &file : files)
        entries << file.digest + ':' + file.name;
    return entries;
}

// What the step's shell function takes. Nothing reads these words back.
QStringList argumentsOf(const Step &step)
{
    using namespace steps;
    using Words = QStringList;
    const auto seconds = [](Seconds time) { return QString::number(time.count()); };
    return step.visit(
        []<FixedText id>(const Plain<id> &) { return Words(); },
        [&]<FixedText id>(const Timed<id> &it) { return Words{seconds(it.limit)}; },
        []<FixedText id>(const Named<id> &it) { return Words{it.name}; },
        []<FixedText id>(const Listed<id> &it) { return it.items; },
        []<FixedText id>(const OnPin<id> &it) {
            return Words{it.edit.path, QString::number(it.edit.line), it.edit.before, it.edit.after};
        },
        [&](const Hook &it) { return Words{it.moment, seconds(it.limit), it.command}; },
        [](const RestoreOwner &it) { return Words{it.user, idOf(it.role)} + it.trees; },
        [](const CarryMine &it) { return Words{it.up ? "up" : "down"}; },
        [](const RecordStates &it) { return Words{it.target.text()}; },
        [](const TakeWheels &it) { return entriesOf(it.files); },
        [](const TakeFix &it) { return Words{it.folder} + entriesOf(it.files); },
        [](const TakePackages &it) {
            return Words{QString::number(it.fileKiB), QString::number(it.installedKiB)} + entriesOf(it.files);
        },
        [](const FetchModules &it) { return Words{it.fromIndex ? "index" : "no-index"} + it.requirements; },
        [](const steps::Rehearse &it) {
            Words words{it.deep ? "deep" : "shallow", it.stopsJob ? "stop" : "go-on"};
            for (const Role role : it.roles)
                words << idOf(role);
            return words;
        },
        [&](const ArmGuard &it) {
            return Words{it.from.text(),
                         it.to.text(),
                         it.mayRollBack ? "back" : "stay",
                         seconds(it.timeToWatch),
                         seconds(it.timeToSignIn),
                         seconds(it.timeToStayUp)} +
                   it.packages;
        },
        [](const MoveSource &it) {
            Words words{it.source.address, it.source.suite, it.source.key, it.source.fingerprint,
                        QString::number(it.majorVersion)};
            for (const PinLine &line : it.retired)
                words << line.path + ':' + line.text;
            return words;
        });
}

} // namespace

QString command(const QStringList &words)
{
    QStringList quoted;
    for (const QString &word : words)
        quoted << shellQuote(word);
    return quoted.join(' ');
}

QByteArray withFunctions(const QString &commands, PackageManager manager)
{
    thread_local QHash<std::pair<QStringList, int>, QByteArray> cache;
    const QStringList words = relevantWordsIn(commands);
    QByteArray &definitions = cache[{words, static_cast<int>(manager)}];
    if (definitions.isEmpty())
        definitions = defineFunctions(words, manager);
    return definitions + commands.toUtf8();
}

QByteArray replyScript(const QStringList &commands, PackageManager manager)
{
    return withFunctions("request() {\n" + commands.join('\n') + "\n}\nreply request\n", manager);
}

QByteArray probeScript(ProbeDepth depth, const QString &offersStamp, const QMap<Role, QStringList> &settings)
{
    if (!offersStamp.isEmpty() || !settings.isEmpty()) {
        return replyScript({command({"probe", idOf(depth), offersStamp, settings.value(Role::Minion).join('\n'),
                                     settings.value(Role::Master).join('\n')})});
    }
    // A whole fleet may wait for its probe at once, and then shares one copy.
    thread_local QHash<ProbeDepth, QByteArray> shared;
    QByteArray &script = shared[depth];
    if (script.isEmpty())
        script = replyScript({command({"probe", idOf(depth)})});
    return script;
}

QByteArray relayScript()
{
    return withFunctions("run_relay\n");
}

QString stepCommand(const Step &step)
{
    return command(QStringList{"step_" + step.id().replace('-', '_')} + argumentsOf(step));
}

QByteArray jobScript(const QString &id, const PlannedHost &planned, RunKind kind, Seconds lockWait, Seconds soak)
{
    QString steps = QStringLiteral("job_steps() {\n:\n");
    for (const Step &step : planned.steps)
        steps += "step " + stepCommand(step) + '\n';
    steps += "}\n";
    const QString lockSeconds = QString::number(lockWait.count());
    if (does<steps::ArmGuard>(planned))
        steps +=
            "[ \"$1\" != guard ] || " + command({"guard_main", id, lockSeconds, QString::number(soak.count())}) + '\n';
    if (does<steps::KeepModes>(planned))
        steps += "[ \"$1\" != modes ] || " + command({"job_restore_modes", id}) + '\n';
    if (does<steps::RebootIfNeeded>(planned))
        steps += "[ \"$1\" != booted ] || " + command({"job_after_boot", id, idOf(kind), lockSeconds}) + '\n';
    steps += command({"job_main", id, idOf(kind), lockSeconds}) + '\n';
    return withFunctions(steps, planned.manager);
}

} // namespace saltlift
