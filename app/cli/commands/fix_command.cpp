#include "app/cli/commands/fix_command.h"

#include "app/cli/await.h"
#include "app/cli/console/terminal.h"
#include "app/cli/console/texts.h"
#include "app/report/content/rehearsal_report.h"
#include "app/report/fix_folder.h"
#include "models/base/tr.h"

#include <QJsonArray>

namespace saltlift::cli {

Result<RunConsole::Addition> writeFixFor(Session &session, const RunState &rehearsal)
{
    if (!rehearsal.stoppedBy().isEmpty())
        return RunConsole::Addition();
    const auto prepared =
        await<Result<PreparedFix>>([&](auto done) { session.engine().prepareFix(rehearsal.id(), done); });
    if (!prepared && prepared.error().id == ErrorId::NothingToDo)
        return RunConsole::Addition{{}, '\n' + prepared.error().message};
    if (!prepared)
        return prepared.error();
    say(Tr::tr("Rehearsing again, with the fix."));
    const auto tried = RunConsole(session).followQuietly([&](const auto &done) {
        session.engine().start(prepared->rehearsal, session.arguments().has("take-over"), done);
    });
    if (!tried)
        return tried.error();
    const QString folder = session.arguments().value("write-fix");
    const Fix &fix = prepared->fix;
    if (const auto error = writeFix(folder, fix, prepared->profile, *tried))
        return *error;
    const QJsonObject document{{"folder", folder},
                               {"files", QJsonArray::fromStringList(fix.modules.keys())},
                               {"extensions", QJsonArray::fromStringList(fix.extensions)},
                               {"run", tried->id()},
                               {"rehearsal", tallyObject(tallyOf(*tried))}};
    return RunConsole::Addition{{{"fix", document}},
                                "\n\n" + fixText(folder, fix) + ' ' + Tr::tr("The rehearsal with it says:") + "\n\n" +
                                    rehearsalText(*tried)};
}

} // namespace saltlift::cli
