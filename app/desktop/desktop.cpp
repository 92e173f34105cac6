#include "app/desktop/desktop.h"

#include "app/desktop/changes/fix_controller.h"
#include "app/desktop/changes/log_controller.h"
#include "app/desktop/changes/steering_controller.h"
#include "app/desktop/hosts/repair_controller.h"
#include "app/desktop/hosts/search_controller.h"
#include "app/desktop/hosts/source_controller.h"
#include "app/desktop/hosts/target_controller.h"
#include "app/desktop/system/notice_controller.h"

namespace saltlift {

struct Desktop::Private {
    explicit Private(const DesktopOptions &options) : preferences(options.stateFolder), backend(options) {}

    void begin(const QString &inventory)
    {
        if (inventory.isEmpty())
            fleets.openLast();
        else
            sources.importFile(inventory, false);
        changes.refresh([this] {
            window.setReady();
            runs.offerUnfinishedRun();
        });
    }

    Preferences preferences;
    HostTableModel hosts;
    MainWindow window{hosts, preferences.settings().appearance};
    Backend backend;
    DesktopParts parts{window, hosts, backend, preferences};
    AccessController access{parts};
    FleetController fleets{parts, access};
    SourceController sources{parts, fleets, access};
    TargetController target{parts};
    SearchController search{parts};
    ChangeController changes{parts};
    LogController logs{parts};
    RunController runs{parts, changes};
    SteeringController steering{parts, changes};
    ReportController reports{parts, changes};
    PlanController plans{parts, runs, reports};
    FixController fixes{parts, runs};
    RepairController repairs{parts, runs, plans};
    NoticeController notices{parts, runs};
};

Desktop::Desktop(const DesktopOptions &options) : d(std::make_unique<Private>(options))
{
    d->window.restoreLayout(d->preferences.layout());
    QObject::connect(&d->window, &MainWindow::closing, &d->backend,
                     [this] { d->preferences.setLayout(d->window.savedLayout()); });
    QObject::connect(&d->backend, &Backend::fleetReplaced, &d->hosts, &HostTableModel::setFleet);
    QObject::connect(&d->backend, &Backend::rowsChanged, &d->hosts, &HostTableModel::merge);

    d->backend.open([this, inventory = options.inventory](const std::optional<Error> &error) {
        if (error)
            d->window.showFailure(error->message);
        else
            d->fleets.load([this, inventory] { d->begin(inventory); });
    });
}

Desktop::~Desktop() = default;

MainWindow &Desktop::window()
{
    return d->window;
}

} // namespace saltlift
