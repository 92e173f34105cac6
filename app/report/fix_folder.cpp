#include "app/report/fix_folder.h"

#include "app/report/atomic_file.h"
#include "models/base/text.h"
#include "models/base/tr.h"
#include "models/options/option_writer.h"
#include "models/run/evidence/state_proof.h"

#include <QDir>

namespace saltlift {

namespace {

QString indentedLines(const QStringList &lines)
{
    return "  " + lines.join("\n  ");
}

// A profile never holds the wanted version, so the command line must give it.
QString upgradeOptions(const QString &folder, const PlanOptions &rehearsed)
{
    PlanOptions versions;
    versions.target = rehearsed.target;
    versions.familyTargets = rehearsed.familyTargets;
    versions.packages = rehearsed.packages;
    QString line = "--profile " + shellQuote(QDir(folder).absoluteFilePath("profile.yaml"));
    const OptionTexts texts = textsOf(versions);
    for (const auto &[flag, values] : texts.asKeyValueRange()) {
        for (const QString &value : values)
            line += " --" + flag + ' ' + shellQuote(value);
    }
    return line;
}

QString instructions(const QString &folder, const Fix &fix, const RunState &rehearsal)
{
    const RehearsalTally tally = tallyOf(rehearsal);
    QStringList parts{Tr::tr("Saltlift has rehearsed the upgrade with this folder, in run %1.").arg(rehearsal.id()),
                      tally.headline() + ". " + tally.summary()};
    if (!fix.modules.isEmpty()) {
        parts << Tr::tr("These files are from Salt %1 on %2, under the licence in LICENSE. Read them, since they will "
                        "run as root.")
                     .arg(fix.version.text(), fix.host)
              << indentedLines(fix.modules.keys())
              << Tr::tr("Copy their folders into the root of every environment of your file server, such as /srv/salt. "
                        "A minion takes modules only from the environments that the top file gives it. Then run on the "
                        "master:")
              << indentedLines({"salt-run fileserver.update", "salt-run fileserver.clear_file_list_cache",
                                "salt-run saltutil.sync_all", "salt '*' saltutil.sync_all"});
    }
    if (!fix.extensions.isEmpty())
        parts << Tr::tr("The profile installs these extensions:") << indentedLines(fix.extensions);
    parts << Tr::tr("Rehearse once more, and then upgrade, with these options beside those that name your hosts:")
          << indentedLines({upgradeOptions(folder, rehearsal.plan().options)});
    QStringList remaining;
    for (const SharedCause &shared : tally.causes())
        remaining << Tr::tr("%1: %2").arg(label(shared.cause.effect), shared.sentence())
                  << "  " + remedyFor(shared.cause).text();
    for (const UncheckedFile &file : tally.coverage().notChecked())
        remaining << Tr::tr("Not checked: %1.").arg(Tr::tr("%1 (%2)").arg(file.file, whyNotChecked(file).text()));
    parts << (remaining.isEmpty() ? Tr::tr("Nothing else is left to do.")
                                  : Tr::tr("Still left:") + "\n\n" + indentedLines(remaining));
    return printable(parts.join("\n\n")) + '\n';
}

} // namespace

std::optional<Error> checkFixFolder(const QString &folder)
{
    const QFileInfo found(folder);
    if (folder.isEmpty() || (found.exists() && !(found.isDir() && QDir(folder).isEmpty(QDir::AllEntries | QDir::Hidden |
                                                                                       QDir::NoDotAndDotDot)))) {
        return Error{ErrorId::BadOption,
                     Tr::tr("\"%1\" is not a new or empty folder. Saltlift writes a fix only into such "
                            "a folder, so that it never changes a state tree.")
                         .arg(folder)};
    }
    return std::nullopt;
}

std::optional<Error> writeFix(const QString &folder, const Fix &fix, const QByteArray &profile,
                              const RunState &rehearsal)
{
    if (auto error = checkFixFolder(folder))
        return error;
    QMap<QString, QByteArray> files = fix.modules;
    if (QFile licence(":/report/LICENSE"); !files.isEmpty() && licence.open(QIODevice::ReadOnly))
        files.insert("LICENSE", licence.readAll());
    if (!fix.modules.isEmpty() && !fix.notice.isEmpty())
        files.insert("NOTICE", fix.notice);
    files.insert("profile.yaml", profile);
    files.insert("README.txt", instructions(folder, fix, rehearsal).toUtf8());
    for (const auto &[name, content] : files.asKeyValueRange()) {
        const QString path = QDir(folder).filePath(name);
        // Where the folder cannot be made, the write says why.
        QDir().mkpath(QFileInfo(path).path());
        if (auto error = writeFile(path, content))
            return error;
    }
    return std::nullopt;
}

QString fixText(const QString &folder, const Fix &fix)
{
    return Tr::tr("Wrote the fix to %1: %2, and a profile with %3. Its README.txt says how to use it.")
        .arg(folder, Tr::tr("%n module file(s)", nullptr, static_cast<int>(fix.modules.size())),
             Tr::tr("%n extension(s)", nullptr, static_cast<int>(fix.extensions.size())));
}

} // namespace saltlift
