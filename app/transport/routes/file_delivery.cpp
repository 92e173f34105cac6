#include "app/transport/routes/file_delivery.h"

#include "app/async/task_group.h"

#include <QScopeGuard>

namespace saltlift {

namespace {

constexpr Seconds longestServing = std::chrono::hours(24);

} // namespace

QMap<QString, Host> FileDelivery::serversIn(const Plan &plan) const
{
    QMap<QString, Host> masters;
    for (const PlannedHost &planned : plan.hosts) {
        if (!does<steps::TakePackages, steps::TakeWheels, steps::TakeFix>(planned))
            continue;
        for (const Host &master : m_routes.gatewaysOf(planned.host))
            masters.insert(master.name, master);
    }
    return masters;
}

Task<std::optional<Message>> FileDelivery::deliver(const Plan &plan, const PlannedHost &planned,
                                                   DeliveryProgress progress)
{
    std::optional<Message> failure;
    if (const auto *packages = findStep<steps::TakePackages>(planned.steps)) {
        failure = co_await deliverTo(planned.host, plan.options.packages, packages->files, progress);
        // A master's job deletes the packages that it was given. Serving them now saves a second upload for its
        // minions.
        if (!failure && planned.stage != Stage::Minions && serversIn(plan).contains(planned.host.name))
            std::ignore = co_await uploadToMaster(planned.host, plan.options.packages, packages->files, progress);
    }
    if (const auto *fix = findStep<steps::TakeFix>(planned.steps); fix && !failure)
        failure = co_await deliverTo(planned.host, fix->folder, fix->files, progress);
    if (const auto *wheels = findStep<steps::TakeWheels>(planned.steps); wheels && !failure)
        failure = co_await deliverTo(planned.host, plan.options.wheels, wheels->files, progress);
    co_return failure;
}

Task<std::optional<Message>> FileDelivery::deliverTo(Host host, QString folder, LocalFiles files,
                                                     DeliveryProgress progress)
{
    const Hosts gateways = m_routes.gatewaysOf(host);
    if (gateways.isEmpty() || files.isEmpty())
        co_return co_await deliverFiles(m_hosts, host, folder, files, progress);

    // salt-call may fetch from any of the minion's masters, so each gets the files.
    Result<QString, Message> environment = Message();
    for (const Host &master : gateways) {
        const Result<QString, Message> uploaded = co_await uploadToMaster(master, folder, files, progress);
        environment = environment ? environment : uploaded;
    }
    std::optional<Message> failure = environment ? std::nullopt : std::optional(environment.error());
    if (environment)
        failure = co_await fetchServed(m_hosts, m_clock, host, *environment, folder, files, progress);
    if (!failure || host.route == Route::Master)
        co_return failure;
    host.route = Route::Ssh;
    host.withoutQuestions = true;
    const std::optional<Message> overSsh = co_await deliverFiles(m_hosts, host, folder, files, progress);
    co_return overSsh ? failure : std::nullopt;
}

Task<Result<QString, Message>> FileDelivery::uploadToMaster(Host master, QString folder, LocalFiles files,
                                                            DeliveryProgress progress)
{
    while (m_busy.contains(master.name))
        co_await m_masterFree.wait();
    files.removeIf([&](const LocalFile &file) { return m_served.value(master.name).contains(file); });
    if (files.isEmpty())
        co_return m_environments.value(master.name);
    m_busy << master.name;
    const auto release = qScopeGuard([&] {
        m_busy.remove(master.name);
        m_masterFree.wakeAll();
    });
    const std::optional<Message> failure = co_await deliverFiles(m_hosts, master, folder, files, progress);
    if (failure)
        co_return master.name + ": " + *failure;
    const Result<QString, Message> environment = co_await serveFiles(m_hosts, master, files, longestServing);
    if (environment) {
        m_served[master.name] << files;
        m_environments.insert(master.name, *environment);
    }
    co_return environment;
}

Task<> FileDelivery::stopServing(const Plan &plan)
{
    return forEach(m_clock, serversIn(plan),
                   [this](const Host &master) { return saltlift::stopServing(m_hosts, master); });
}

} // namespace saltlift
