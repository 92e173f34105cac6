#include "ui/plan_form.h"

#include "models/labels.h"
#include "models/target.h"

#include <QComboBox>
#include <QLineEdit>
#include <QTimeZone>

namespace saltlift {

using namespace std::chrono_literals;

namespace {

template <typename T>
std::optional<Error> keepParsed(const Result<T> &parsed, T &value)
{
    if (!parsed)
        return parsed.error();
    value = *parsed;
    return std::nullopt;
}

} // namespace

PlanForm::PlanForm(PlanChoices initial, PlanScope scope) : m_request(std::move(initial)), m_scope(std::move(scope))
{
    if (m_scope.withGrains) {
        addHosts();
        addTargets();
    }
    addText("ticket", tr("Ticket:"), m_request.options.ticket, tr("For the report"));
    addSwitch("changePins", tr("Move Salt's pins and holds to the target"), m_request.options.changePins);
    addWaves();
    addWindow();
    addInstall();
    addCommands();
    addLimits();
}

void PlanForm::addHosts()
{
    const QStringList &all = m_scope.fleet;
    auto *box = new QComboBox;
    box->addItem(tr("The whole fleet (%1)").arg(all.size()), all);
    if (!m_scope.shown.isEmpty() && m_scope.shown.size() < all.size())
        box->addItem(tr("Those in the table (%1)").arg(m_scope.shown.size()), m_scope.shown);
    const int narrowest = box->count() - 1;
    if (!m_scope.selected.isEmpty())
        box->addItem(tr("Those selected (%1)").arg(m_scope.selected.size()), m_scope.selected);
    // One selected host is only the one being looked at.
    box->setCurrentIndex(m_scope.selected.size() > 1 ? box->count() - 1 : narrowest);
    connect(box, &QComboBox::currentIndexChanged, this, &PlanForm::edited);
    connect(box, &QComboBox::activated, this, &PlanForm::settled);
    addRow("scope", tr("Hosts:"), box, [this, box] {
        m_request.hosts = box->currentData().toStringList();
        return std::nullopt;
    });
    addLine("matching", tr("Matching:"), {}, tr("All, or such as web* or N@db"),
            [this](const QString &expression) { return chooseHosts(expression); });
}

std::optional<Error> PlanForm::chooseHosts(const QString &expression)
{
    if (expression.isEmpty())
        return std::nullopt;
    const auto target = Target::parse(expression);
    if (!target)
        return target.error();
    m_request.hosts.removeIf([&](const QString &name) { return !target->matches(m_scope.withGrains(name)); });
    if (m_request.hosts.isEmpty())
        return Error{"bad-target", tr("\"%1\" matches none of these hosts.").arg(expression)};
    return std::nullopt;
}

void PlanForm::addTargets()
{
    const TargetChoices &choices = m_scope.targets;
    QList<QComboBox *> boxes{addChoice("target", tr("Version:"), m_request.options.target,
                                       tr("Newest in the master's line"), choices.releases)};
    const QMap<Family, QString> captions{
        {Family::Deb, tr("On apt hosts:")}, {Family::Rpm, tr("On dnf hosts:")}, {Family::Suse, tr("On SUSE hosts:")}};
    if (choices.families.size() > 1 || choices.families.contains(Family::Suse)) {
        for (const Family family : choices.families.keys()) {
            m_familyTargets[family] = m_request.options.familyTargets.value(family);
            boxes << addChoice("target-" + idOf(family), captions.value(family), m_familyTargets[family],
                               tr("As above"), QStringList{"latest", "stays"} + choices.families.value(family));
            boxes.last()->setToolTip(tr("\"latest\" is the vendor's newest package; \"stays\" leaves these hosts."));
        }
    }
    for (const QComboBox *box : std::as_const(boxes))
        connect(box, &QComboBox::activated, this, &PlanForm::settled);
}

void PlanForm::addWaves()
{
    PlanOptions &options = m_request.options;
    beginSection("wavesSection", tr("Waves and limits"));
    QStringList sizes;
    for (const Amount &wave : std::as_const(options.waves))
        sizes << wave.toString();
    addLine("waveSizes", tr("Waves:"), sizes.join(','), tr("Automatic, or 1,10%,50% or 100%"),
            [&options](const QString &text) { return keepParsed(Amount::parseList(text), options.waves); });
    addList("canaries", tr("Canaries:"), options.canaries, tr("Automatic, or hosts that go first"));
    addSwitch("approveWaves", tr("Wait for approval between waves"), options.approveWaves);
    addDuration("soak", tr("Soak between:"), options.soak, tr("None"));
    addNumber("atOnce", tr("Hosts at once:"), options.atOnce);
    addNumber("atOncePerGroup", tr("From one group:"), options.atOncePerGroup, tr("No limit"));
    addList("limitedGroups", tr("For the groups:"), options.limitedGroups, tr("All"));
    addLine("failureBudget", tr("Failures allowed:"), options.failureBudget.toString(), tr("Such as 5 or 2%"),
            [&options](const QString &text) { return keepParsed(Amount::parse(text), options.failureBudget); });
}

void PlanForm::addWindow()
{
    PlanOptions &options = m_request.options;
    beginSection("windowSection", tr("Maintenance window"));
    QStringList zones;
    for (const QByteArray &zone : QTimeZone::availableTimeZoneIds())
        zones << QString::fromUtf8(zone);
    addChoice("timeZone", tr("Time zone:"), options.timeZone, tr("This machine's"), zones);
    addTime("windowStart", tr("Starts:"), options.start, options.timeZone, 0h);
    addTime("windowEnd", tr("Ends:"), options.end, options.timeZone, 2h);
    addDuration("hostTime", tr("Time a host:"), options.hostTime, tr("As measured"));
}

void PlanForm::addInstall()
{
    PlanOptions &options = m_request.options;
    beginSection("installSection", tr("Around the install"));
    addSwitch("suspendStates", tr("Suspend state runs meanwhile"), options.suspendStates);
    addSwitch("reinstallPipModules", tr("Reinstall salt-pip modules"), options.reinstallPipModules);
    addSwitch("reboot", tr("Reboot hosts that need it"), options.reboot);
    const QMap<Role, QString> captions{{Role::Master, tr("Also on masters:")},
                                       {Role::Syndic, tr("Also on syndics:")},
                                       {Role::Minion, tr("Also on minions:")},
                                       {Role::Api, tr("Also on API hosts:")}};
    for (const Role role : captions.keys()) {
        m_extraPackages[role] = options.extraPackages.value(role);
        addList("extra-" + idOf(role), captions.value(role), m_extraPackages[role], tr("Packages to install"));
    }

    beginSection("overridesSection", tr("Overrides"));
    addText("overrideReason", tr("Go ahead despite a block that offers an override, because:"), options.overrideReason,
            tr("A reason, which the report shows"));
    addSwitch("acceptMasterChanges", tr("Accept what a failed master serves now"), options.acceptMasterChanges);
    addDuration("lowerAuthFor", tr("Lower minimum_auth_version for at most:"), options.lowerAuthFor, tr("Leave it"));
    auto *box = new QComboBox;
    box->addItems({tr("Ask me"), tr("Put it back anyway"), tr("Keep it lowered until then")});
    box->setCurrentIndex(static_cast<int>(options.stragglers));
    connect(box, &QComboBox::currentIndexChanged, this, &PlanForm::edited);
    addRow("stragglers", tr("If putting it back would shut minions out:"), box, [box, &options] {
        options.stragglers = static_cast<Stragglers>(box->currentIndex());
        return std::nullopt;
    });
}

void PlanForm::addCommands()
{
    Hooks &hooks = m_request.options.hooks;
    beginSection("commandsSection", tr("Commands before and after"));
    addText("beforeHost", tr("Before a host:"), hooks.beforeHost, tr("Runs there, as root"));
    addText("afterHost", tr("After a host:"), hooks.afterHost, tr("Runs there, as root"));
    addText("beforeWave", tr("Before a wave:"), hooks.beforeWave, tr("Runs on this machine"));
    addText("afterWave", tr("After a wave:"), hooks.afterWave, tr("Runs on this machine"));
    addDuration("hookLimit", tr("Each may take:"), hooks.limit);
}

void PlanForm::addLimits()
{
    Patience &patience = m_request.options.patience;
    beginSection("limitsSection", tr("Time limits"));
    addDuration("stayUp", tr("An agent must stay up:"), patience.stayUp);
    addDuration("answerWithin", tr("A minion must answer in:"), patience.answer);
    addDuration("lockWait", tr("Wait for the package lock:"), patience.lock);
    addDuration("saltJobsWait", tr("Wait for Salt's own jobs:"), patience.saltJobs);
    addDuration("jobLimit", tr("A job is overdue after:"), patience.job);
    addDuration("outOfSight", tr("A host may be silent for:"), patience.outOfSight);
    addDuration("lease", tr("A dead run's claims last:"), patience.lease);
}

Result<PlanChoices> PlanForm::request()
{
    if (auto error = readFields())
        return *error;
    PlanOptions &options = m_request.options;
    options.familyTargets.clear();
    for (const auto &[family, target] : m_familyTargets) {
        if (!target.isEmpty())
            options.familyTargets.insert(family, target);
    }
    options.extraPackages.clear();
    for (const auto &[role, packages] : m_extraPackages) {
        if (!packages.isEmpty())
            options.extraPackages.insert(role, packages);
    }
    if (auto error = validate(options))
        return *error;
    return m_request;
}

void PlanForm::move(const QStringList &hosts, int wave)
{
    for (const QString &host : hosts)
        m_request.options.moves.insert(host, wave);
    setLeftOut(hosts, false);
}

void PlanForm::setLeftOut(const QStringList &hosts, bool out)
{
    const QSet<QString> named(hosts.cbegin(), hosts.cend());
    m_request.options.leftOut.removeIf([&named](const QString &host) { return named.contains(host); });
    if (out)
        m_request.options.leftOut << hosts;
    emit settled();
}

} // namespace saltlift
