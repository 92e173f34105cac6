#include "app/engine/job/file_delivery.h"

#include "models/job/local_packages.h"
#include "models/plan/steps/install_steps.h"

#include <QScopeGuard>

using namespace std::chrono_literals;

namespace saltlift {

namespace {

constexpr Seconds longestServing = 24h;

QStringList argumentsOf(const PlannedHost &planned, Verb verb)
{
    const auto step = std::ranges::find(planned.steps, verb, &Step::verb);
    return step == planned.steps.end() ? QStringList() : step->arguments;
}

// The masters that may have to serve files in that plan.
QMap<QString, Host> serversIn(const Plan &plan)
{
    QMap<QString, Host> masters;
    for (const PlannedHost &planned : plan.hosts) {
        if (!planned.host.gateways || (packagesToDeliver(planned.steps).isEmpty() && !does(planned, Verb::TakeWheels) &&
                                       !does(planned, Verb::TakeFix)))
            continue;
        for (const Host &master : *planned.host.gateways)
            masters.insert(master.name, master);
    }
    return masters;
}

} // namespace

Task<std::optional<QString>> FileDelivery::deliver(RunHost host, DeliveryProgress progress)
{
    const PlanOptions &options = host.plan().options;
    const QStringList packages = packagesToDeliver(host.planned().steps);
    const std::optional<QString> failure = co_await deliver(host, options.packages, packages, progress);
    if (failure)
        co_return failure;
    // Its own job drops them, and its minions would need them sent again.
    if (!packages.isEmpty() && host.planned().stage != Stage::Minions && serversIn(host.plan()).contains(host.name()))
        std::ignore = co_await uploadToMaster(host.planned().host, options.packages, packages, progress);
    const QStringList fix = argumentsOf(host.planned(), Verb::TakeFix);
    const std::optional<QString> withoutFix = co_await deliver(host, fix.value(0), fix.mid(1), progress);
    if (withoutFix)
        co_return withoutFix;
    co_return co_await deliver(host, options.wheels, argumentsOf(host.planned(), Verb::TakeWheels), progress);
}

Task<std::optional<QString>> FileDelivery::deliver(RunHost host, QString folder, QStringList files,
                                                   DeliveryProgress progress)
{
    const Host &target = host.planned().host;
    if (files.isEmpty())
        co_return std::nullopt;
    if (!target.gateways)
        co_return co_await deliverFiles(m_environment.hosts, target, folder, files, progress);
    // salt-call may turn to any of them.
    Result<QString> environment = Error{};
    for (const Host &master : *target.gateways) {
        const Result<QString> uploaded = co_await uploadToMaster(master, folder, files, progress);
        environment = environment ? environment : uploaded;
    }
    std::optional<QString> failure = environment ? std::nullopt : std::optional(environment.error().message);
    if (environment)
        failure = co_await fetchServed(m_environment.hosts, m_environment.clock, target, *environment, folder, files,
                                       progress);
    if (!failure || target.route == Route::Master)
        co_return failure;
    Host overSsh = target;
    overSsh.route = Route::Ssh;
    overSsh.withoutQuestions = true;
    const std::optional<QString> either = co_await deliverFiles(m_environment.hosts, overSsh, folder, files, progress);
    co_return either ? failure : std::nullopt;
}

Task<Result<QString>> FileDelivery::uploadToMaster(Host master, QString folder, QStringList files,
                                                   DeliveryProgress progress)
{
    while (m_busy.contains(master.name))
        co_await m_masterFree.wait();
    files.removeIf([&](const QString &file) { return m_served.value(master.name).contains(file); });
    if (files.isEmpty())
        co_return m_environments.value(master.name);
    m_busy << master.name;
    const auto release = qScopeGuard([&] {
        m_busy.remove(master.name);
        m_masterFree.wakeAll();
    });
    const std::optional<QString> failure = co_await deliverFiles(m_environment.hosts, master, folder, files, progress);
    if (failure)
        co_return Error{"not-served", master.name + ": " + *failure};
    const Result<QString> environment = co_await serveFiles(m_environment.hosts, master, files, longestServing);
    if (environment) {
        m_served[master.name] << files;
        m_environments.insert(master.name, *environment);
    }
    co_return environment;
}

Task<> FileDelivery::finish(const Plan &plan)
{
    return forEach(m_environment.clock, serversIn(plan),
                   [this](const Host &master) { return stopServing(m_environment.hosts, master); });
}

} // namespace saltlift
