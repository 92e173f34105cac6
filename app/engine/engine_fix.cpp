// Making the fix for what a rehearsal has found.

#include "app/engine/engine_private.h"
#include "app/host/delivery.h"
#include "app/host/module_gatherer.h"
#include "app/inventory/profile.h"
#include "models/change/follow_ups.h"

#include <QCryptographicHash>
#include <QTemporaryDir>

namespace saltlift {

namespace {

Result<steps::TakeFix> stage(const QTemporaryDir &folder, const Fix &fix)
{
    steps::TakeFix staged{folder.path()};
    for (const auto &[path, content] : fix.modules.asKeyValueRange()) {
        QFile file(folder.filePath(path));
        if (!folder.isValid() || !QDir(folder.path()).mkpath(path.section('/', 0, 0)) ||
            !file.open(QIODevice::WriteOnly) || file.write(content) < 0 || !file.flush())
            return Error{ErrorId::WriteFailed, Engine::tr("A temporary folder for the fix cannot be written.")};
        staged.files << LocalFile{QCryptographicHash::hash(content, QCryptographicHash::Sha256).toHex(), path};
    }
    return staged;
}

} // namespace

Task<Result<PreparedFix>> Engine::Private::prepareFix(QString id)
{
    const auto stored = environment.store.run(id);
    if (!stored)
        co_return stored.error();
    const RunState run(*stored);
    const Error nothing{ErrorId::NothingToDo,
                        tr("There is no fix to write: the rehearsal found no missing module that an "
                           "extension or the installed Salt has.")};
    if (!offersFix(run))
        co_return nothing;
    const Plan rehearsed = known.withAccess(run.plan());
    Environment ofRun = environment.forAnotherFleet();
    ofRun.routes.learn(rehearsed);
    const Result<Fix> fix = co_await gatherModules(ofRun.hosts, *sourceOfModules(run), lostModules(run));
    if (!fix)
        co_return fix.error();
    if (fix->modules.isEmpty() && fix->extensions.isEmpty())
        co_return nothing;
    const auto folder = std::make_shared<QTemporaryDir>();
    const Result<steps::TakeFix> staged = stage(*folder, *fix);
    if (!staged)
        co_return staged.error();
    const PlanOptions options = optionsOfFix(run.plan().options, *fix);
    PlanRequest request = requestAgain(run.plan(), RunKind::Rehearsal);
    request.options.extensions = options.extensions;
    request.fix = *staged;
    ChangePlanner planner = newPlanner();
    const Result<Plan> rehearsal = co_await planner.askHostsAndPlan(known.fleetAround(run.plan()), request);
    if (!rehearsal)
        co_return rehearsal.error();
    co_return PreparedFix{*fix, writeProfile(options), *rehearsal, folder};
}

void Engine::prepareFix(const QString &run, const Done<PreparedFix> &done)
{
    d->deliver(d->prepareFix(run), done);
}

} // namespace saltlift
