#include "app/engine/scan/known_fleet.h"

#include "app/engine/scan/targeting.h"
#include "app/store/store.h"
#include "models/change/follow_ups.h"
#include "models/options/option_writer.h"
#include "models/repair/assessment.h"
#include "models/run/job/guards.h"

using namespace std::chrono_literals;

namespace saltlift {

KnownFleet::KnownFleet(Environment &environment) : m_environment(environment), m_saving(environment.clock)
{
    setHosts({}, {});
}

KnownFleet::~KnownFleet()
{
    save();
}

void KnownFleet::setHosts(const Hosts &hosts, const FleetName &name)
{
    if (m_scanner) {
        save();
        m_scanner->disconnect(this);
    }
    m_name = name;
    Fleet fleet(hosts);
    if (const auto settings = m_environment.store.settings(name.key))
        fleet.setTarget(settings->target);
    const auto scanResults = m_environment.store.scanResults(hosts);
    for (const auto &[host, scanResult] : scanResults.asKeyValueRange())
        fleet.recordScan(host, scanResult);
    for (const Host &host : hosts)
        assess(fleet, host.name);

    m_scanner = std::make_shared<Scanner>(m_environment, fleet);
    m_scanner->setProbesAtOnce(m_probesAtOnce);
    connect(m_scanner.get(), &Scanner::changed, this, &KnownFleet::noteUnsaved);
    connect(m_scanner.get(), &Scanner::changed, this, &KnownFleet::changed);
    if (!hosts.isEmpty())
        emit changed(fleet.records());
}

std::optional<Error> KnownFleet::changeSettings(const std::function<void(FleetSettings &)> &change)
{
    auto settings = m_environment.store.settings(m_name.key);
    if (!settings)
        return settings.error();
    change(*settings);
    return m_name.key.isEmpty() ? std::nullopt : m_environment.store.saveSettings(m_name.key, *settings);
}

std::optional<Error> KnownFleet::setTarget(const QString &target)
{
    auto error = validate(PlanOptions{.target = target});
    if (!error)
        error = changeSettings([&](FleetSettings &settings) { settings.target = target; });
    if (!error)
        m_scanner->setTarget(target);
    return error;
}

void KnownFleet::remember(const PlanOptions &options)
{
    PlanOptions lasting = reusableOptions(options);
    // A profile may ask for reboots, but a plan must not reboot hosts only because the previous plan did.
    lasting.reboot = false;
    if (const auto error = changeSettings([&](FleetSettings &settings) { settings.lastPlan = lasting; }))
        emit notStored(error->message);
}

void KnownFleet::addMilestone(const QString &run)
{
    const Milestone now{m_environment.clock.now(), run, fleet().target(), FleetCounts::of(fleet().records()).all};
    const auto earlier = m_environment.store.milestones(m_name.key);
    if (m_name.key.isEmpty() || (run.isEmpty() && earlier && !earlier->isEmpty() && earlier->last().hosts == now.hosts))
        return;
    if (const auto error = m_environment.store.addMilestone(m_name.key, now))
        emit notStored(error->message);
}

void KnownFleet::setProbesAtOnce(qsizetype most)
{
    m_probesAtOnce = most;
    m_scanner->setProbesAtOnce(most);
}

QStringList KnownFleet::known(QStringList names) const
{
    names.removeDuplicates();
    names.removeIf([this](const QString &name) { return !fleet().find(name); });
    return names;
}

QStringList KnownFleet::chosen(const QStringList &names) const
{
    return names.isEmpty() ? m_scanner->names() : known(names);
}

Task<> KnownFleet::scan(QStringList names, bool refreshLists)
{
    const std::shared_ptr<Scanner> scanner = m_scanner;
    co_await scanner->scan(chosen(names), refreshLists);
    save();
}

Task<Result<QStringList>> KnownFleet::select(Target target, const QStringList &names)
{
    return chooseHosts(m_scanner, std::move(target), chosen(names));
}

void KnownFleet::follow(const Scanner &other)
{
    connect(&other, &Scanner::changed, this, [this](const HostRecords &records) {
        HostRecords hostsOutsideFleet;
        for (const HostRecord &record : records) {
            if (inFleet(record.host))
                m_scanner->adopt(record);
            else if (!fleet().find(record.host.name))
                hostsOutsideFleet << record;
        }
        m_scanner->flush();
        if (!hostsOutsideFleet.isEmpty())
            emit changed(hostsOutsideFleet);
    });
}

void KnownFleet::noteUnsaved(const HostRecords &records)
{
    for (const HostRecord &record : records) {
        if (!record.scanning)
            m_unsaved << record.host.name;
    }
    if (m_saving.isEmpty())
        m_saving.start(saveLater());
}

// A run probes each host several times within a minute, and only the last is worth keeping.
Task<> KnownFleet::saveLater()
{
    co_await m_environment.clock.sleep(30s);
    save();
}

void KnownFleet::save()
{
    HostRecords records;
    for (const QString &name : std::exchange(m_unsaved, {}))
        records << fleet().at(name);
    if (records.isEmpty())
        return;
    // The last scan is only a convenience at start-up, so a store that cannot take it is no reason to stop.
    if (const auto error = m_environment.store.saveScanResults(records))
        emit notStored(tr("The scan results were not stored. %1").arg(error->message));
    if (const auto error = recordGuardResults(records))
        emit notStored(tr("What the guards did was not added to the history. %1").arg(error->message));
}

std::optional<Error> KnownFleet::recordGuardResults(const HostRecords &seen)
{
    const auto open = m_environment.store.activeGuards();
    if (!open)
        return open.error();
    if (open->isEmpty())
        return std::nullopt;
    QSet<QString> guardChanged;
    for (const HostRecord &record : seen) {
        const Facts *facts = record.facts();
        if (facts && (!facts->guard || !facts->guard->isWatching() || facts->guard->hasRestartedAgent()))
            guardChanged << record.host.name;
    }
    for (const auto &[id, names] : open->asKeyValueRange()) {
        // A large run is slow to read.
        if (std::ranges::none_of(names, [&](const QString &name) { return guardChanged.contains(name); }))
            continue;
        const auto run = m_environment.store.run(id);
        if (!run)
            return run.error();
        const Events events = guardEventsAfterRun(RunState(*run), fleet(), m_environment.clock.now());
        if (auto error =
                events.isEmpty() ? std::nullopt : m_environment.store.append(id, events, Store::Durability::Kill))
            return error;
    }
    return std::nullopt;
}

const HostRecord *KnownFleet::inFleet(const Host &host) const
{
    const HostRecord *record = fleet().find(host.name);
    return record && record->host.address == host.address && record->host.port == host.port ? record : nullptr;
}

Plan KnownFleet::withAccess(Plan plan) const
{
    const auto credentialSource = [this](const Host &host) {
        const HostRecord *record = inFleet(host);
        const bool differs =
            record && (record->host.password != host.password || record->host.sudoPassword != host.sudoPassword);
        return differs ? &record->host : nullptr;
    };
    const auto copyPasswords = [](const Host &from, Host &to) {
        to.password = from.password;
        to.sudoPassword = from.sudoPassword;
    };
    // Indexing avoids a copy of the plan's shared list of hosts unless a password differs.
    for (qsizetype index = 0; index < plan.hosts.size(); ++index) {
        if (const Host *from = credentialSource(plan.hosts.at(index).host))
            copyPasswords(*from, plan.hosts[index].host);
        if (m_route && plan.hosts.at(index).stage == Stage::Minions)
            plan.hosts[index].host.route = *m_route;
    }
    for (Host &queried : plan.queriedHosts) {
        if (const Host *from = credentialSource(queried))
            copyPasswords(*from, queried);
    }
    return plan;
}

Fleet KnownFleet::fleetOf(const Hosts &hosts) const
{
    Fleet some(hosts);
    const QDateTime recently = m_environment.clock.now().addSecs(-3600);
    for (const Host &host : hosts) {
        if (const HostRecord *record = inFleet(host); record && record->seen.time > recently)
            some.recordScan(host.name, record->seen);
    }
    for (const Host &host : hosts)
        assess(some, host.name);
    return some;
}

Fleet KnownFleet::fleetAround(const Plan &plan) const
{
    Fleet around = fleetOf(hostsOf(withAccess(plan)));
    for (const HostRecord &record : fleet().records())
        around.add(record.host);
    return around;
}

} // namespace saltlift
