#include "app/host/scripts.h"

#include "models/base/text.h"
#include "models/plan/steps/install_steps.h"

#include <QDir>
#include <QHash>

namespace saltlift {

namespace {

QByteArray strippedScript(const QString &name)
{
    const bool python = name.endsWith(".py");
    QFile file(":/host/" + name + (python ? "" : ".sh"));
    if (!file.open(QIODevice::ReadOnly))
        qFatal("No host script is called %s", qPrintable(name));
    // The programs in folders import each other, so write_programs writes out all that a script has.
    if (name.contains('/')) {
        const QString function = name.section('/', -1).replace('.', '_');
        return (function + "() {\nprintf %s " + shellQuote(file.readAll()) + "\n}\nPROGRAM_NAMES=\"$PROGRAM_NAMES " +
                function.chopped(3) + "\"\n")
            .toUtf8();
    }
    if (python)
        return (QString(name).replace('.', '_') + "() {\nprintf %s " + shellQuote(file.readAll()) + "\n}\n").toUtf8();
    QByteArray text;
    for (const QByteArray &line : file.readAll().split('\n')) {
        if (const QByteArray code = line.trimmed(); !code.isEmpty() && !code.startsWith("# "))
            text += code + '\n';
    }
    return text;
}

QStringList programsIn(const QString &folder)
{
    QStringList names;
    for (const QString &name : QDir(":/host/" + folder).entryList({"*.py"}, QDir::Files, QDir::Name))
        names << folder + '/' + name;
    return names;
}

} // namespace

QString command(const QStringList &words)
{
    QStringList quoted;
    for (const QString &word : words)
        quoted << shellQuote(word);
    return quoted.join(' ');
}

QByteArray library(const QStringList &files)
{
    thread_local QHash<QStringList, QByteArray> joined;
    QByteArray &text = joined[files];
    if (text.isEmpty()) {
        for (const QString &name : QStringList{"common"} + files)
            text += strippedScript(name);
    }
    return text;
}

QStringList packageManagerFiles(PackageManager manager)
{
    if (manager == PackageManager::None)
        return {"pins", "apt", "apt_changes", "rpm", "dnf", "dnf_changes", "zypper", "zypper_changes"};
    const QStringList own{idOf(manager), idOf(manager) + "_changes"};
    return (manager == PackageManager::Apt ? QStringList{"pins"} : QStringList{"pins", "rpm"}) + own;
}

QByteArray replyScript(const QStringList &files, const QStringList &commands)
{
    return library(files) + "request() {\n" + commands.join('\n').toUtf8() + "\n}\nreply request\n";
}

QByteArray probeScript(ProbeDepth depth, const QString &offersStamp, const QMap<Role, QStringList> &settings)
{
    static const QStringList files{"probe",  "probe_salt", "settings", "settings.py", "entries", "keys",
                                   "owners", "units",      "lease",    "pins",        "apt",     "rpm",
                                   "dnf",    "zypper",     "retired",  "salt_log"};
    if (!offersStamp.isEmpty() || !settings.isEmpty()) {
        return replyScript(files, {command({"probe", idOf(depth), offersStamp, settings.value(Role::Minion).join('\n'),
                                            settings.value(Role::Master).join('\n')})});
    }
    // A whole fleet may wait for its probe at once, and then shares one copy.
    thread_local QHash<ProbeDepth, QByteArray> shared;
    QByteArray &script = shared[depth];
    if (script.isEmpty())
        script = replyScript(files, {command({"probe", idOf(depth)})});
    return script;
}

QByteArray relayScript()
{
    return library({"settings", "master", "relay.py"}) + "relay\n";
}

QStringList stateFiles()
{
    static const QStringList files =
        QStringList{"states"} + programsIn("rehearsal") + programsIn("reading") + programsIn("sandbox");
    return files;
}

QString stepCommand(const Step &step)
{
    return command(QStringList{"step_" + idOf(step.verb).replace('-', '_')} + step.arguments);
}

QByteArray jobScript(const QString &id, const PlannedHost &planned, RunKind kind, Seconds lockWait, Seconds soak)
{
    QString steps = QStringLiteral("job_steps() {\n:\n");
    for (const Step &step : planned.steps)
        steps += "step " + stepCommand(step) + '\n';
    steps += "}\n";
    const QString lockSeconds = QString::number(lockWait.count());
    if (does(planned, Verb::ArmGuard))
        steps +=
            "[ \"$1\" != guard ] || " + command({"guard_main", id, lockSeconds, QString::number(soak.count())}) + '\n';
    if (does(planned, Verb::KeepModes))
        steps += "[ \"$1\" != modes ] || " + command({"job_put_modes_back", id}) + '\n';
    if (does(planned, Verb::RebootIfNeeded))
        steps += "[ \"$1\" != booted ] || " + command({"job_after_boot", id, idOf(kind), lockSeconds}) + '\n';
    steps += command({"job_main", id, idOf(kind), lockSeconds}) + '\n';
    QStringList files{"job",   "guard_record", "undo",       "settings", "settings.py", "entries",     "owners",
                      "units", "steps",        "unit_steps", "modes",    "salt_log",    "old_packages"};
    if (does(planned, Verb::CarryMine))
        files << "mine.py";
    if (does(planned, Verb::Unpack) || does(planned, Verb::RecordStates))
        files << stateFiles() << "rehearsal";
    if (std::ranges::any_of(planned.steps, [](const Step &step) {
            return step.verb == Verb::Rehearse && step.arguments.contains(idOf(Role::Master));
        }))
        files << programsIn("estate");
    if (does(planned, Verb::ArmGuard))
        files << QStringList{"guard", "guard_decision", "guard_master", "guard_question.py", "guard_watch"};
    if (does(planned, Verb::MoveSource))
        files << QStringList{"retired", "move_source"};
    return library(files + packageManagerFiles(planned.manager)) + steps.toUtf8();
}

} // namespace saltlift
