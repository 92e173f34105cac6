#include "app/desktop/changes/fix_controller.h"

#include "app/report/fix_folder.h"
#include "ui/dialogs/prompts.h"

#include <QDesktopServices>

namespace saltlift {

FixController::FixController(const DesktopParts &parts, RunController &runs) : Controller(parts), m_runs(runs)
{
    window.acts().on(Act::WriteFix, this, [this] {
        askFolder(&window, tr("Choose an empty folder for the fix"),
                  [this, run = hosts.runs().mainRun()->id()](const QString &folder) {
                      if (!failed(checkFixFolder(folder)))
                          prepare(run, folder);
                  });
    });
    connect(&backend, &Backend::runClosed, this, &FixController::write);
}

void FixController::prepare(const QString &run, const QString &folder)
{
    window.say(tr("Gathering the missing modules…"));
    const auto work = [run](Services &services, const auto &reply) { services.engine.prepareFix(run, reply); };
    backend.ask<Result<PreparedFix>>(this, work, [this, folder](const Result<PreparedFix> &prepared) {
        window.say({});
        if (!prepared)
            return showError(prepared.error());
        m_runs.start(prepared->rehearsal, [this, folder, fix = *prepared](const std::optional<Error> &error) {
            if (failed(error))
                return;
            m_folder = folder;
            m_prepared = fix;
        });
    });
}

void FixController::write(const QString &run)
{
    if (!m_prepared)
        return;
    // The result is empty if the closed run is not the rehearsal, but for example a repair.
    using Written = std::optional<std::optional<Error>>;
    const auto work = [run, folder = m_folder, prepared = *m_prepared](Services &services) -> Written {
        const auto stored = services.store.run(run);
        if (!stored)
            return std::optional(stored.error());
        if (stored->plan.kind != RunKind::Rehearsal)
            return std::nullopt;
        return writeFix(folder, prepared.fix, prepared.profile, RunState(*stored));
    };
    backend.read(this, work, [this, folder = m_folder, fix = m_prepared->fix](const Written &written) {
        if (!written)
            return;
        m_prepared.reset();
        if (!failed(*written))
            window.banners().post("fix", Tone::Note, fixText(folder, fix), tr("Open"),
                                  [folder] { QDesktopServices::openUrl(QUrl::fromLocalFile(folder)); });
    });
}

} // namespace saltlift
