#include "ui/change/plan_form.h"

#include "models/options/option_reader.h"
#include "models/options/option_writer.h"
#include "models/run/labels.h"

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

PlanForm::PlanForm(ChangeRequest initial, PlanScope scope)
    : m_request(std::move(initial)), m_scope(std::move(scope)), m_givenHosts(m_request.hosts)
{
    const RunKind kind = m_request.kind;
    const bool repair = kind == RunKind::Repair;
    if (m_scope.choosesHosts)
        addHosts();
    OptionSection section = OptionSection::Top;
    for (const Option &option : optionsOf(m_request.options)) {
        if (option.field.caption.isEmpty() || (option.scope == OptionScope::Versions && !m_scope.choosesHosts) ||
            (repair && option.scope != OptionScope::AnyRun) ||
            (kind == RunKind::Rehearsal && !option.inRehearsal && option.scope != OptionScope::Versions) ||
            (kind == RunKind::Rollback && option.field.section == OptionSection::Rehearsal &&
             !option.points(m_request.options.reinstallPipModules)))
            continue;
        if (std::exchange(section, option.field.section) != section && kind != RunKind::Rehearsal)
            beginOptionSection(section);
        std::visit([&](auto *value) { addField(option, *value); }, option.value);
    }
}

PlanForm *PlanForm::with(const PlanOptions &options) const
{
    auto *other = new PlanForm({m_request.kind, m_givenHosts, options}, m_scope);
    if (m_scope.choosesHosts) {
        other->findChild<QComboBox *>("scope")->setCurrentIndex(findChild<QComboBox *>("scope")->currentIndex());
        other->findChild<QLineEdit *>("matching")->setText(findChild<QLineEdit *>("matching")->text());
    }
    return other;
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
    // A single selected host is usually only being looked at, so it is not the default scope.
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
    m_request.matching.reset();
    if (expression.isEmpty())
        return std::nullopt;
    const auto target = Target::parse(expression);
    if (!target)
        return target.error();
    m_request.matching = *target;
    return std::nullopt;
}

void PlanForm::beginOptionSection(OptionSection section)
{
    switch (section) {
    case OptionSection::Top: break;
    case OptionSection::Rehearsal:
        return beginSection("rehearsalSection", m_request.kind == RunKind::Rollback ? tr("Python modules")
                                                                                    : tr("Rehearsal and extensions"));
    case OptionSection::Waves: return beginSection("wavesSection", tr("Waves and limits"));
    case OptionSection::Window: return beginSection("windowSection", tr("Maintenance window"));
    case OptionSection::Install: return beginSection("installSection", tr("Around the install"));
    case OptionSection::Overrides: return beginSection("overridesSection", tr("Overrides"));
    case OptionSection::Commands: return beginSection("commandsSection", tr("Commands before and after"));
    case OptionSection::Timeouts: return beginSection("limitsSection", tr("Time limits"));
    }
}

template <typename T>
void PlanForm::addField(const Option &option, T &value)
{
    const QString &name = option.flag.name;
    const auto &[section, caption, hint] = option.field;
    const auto keep = [&value](auto parse) {
        return [&value, parse](const QString &text) { return keepParsed(parse(text), value); };
    };
    if constexpr (std::is_same_v<T, bool>) {
        addSwitch(name, caption, value);
    } else if constexpr (std::is_same_v<T, int>) {
        addNumber(name, caption, value, hint);
    } else if constexpr (std::is_same_v<T, Seconds>) {
        addDuration(name, caption, value, hint);
    } else if constexpr (std::is_same_v<T, QStringList>) {
        addList(name, caption, value, hint);
    } else if constexpr (std::is_same_v<T, QDateTime>) {
        addTime(name, caption, value, m_request.options.timeZone, option.points(m_request.options.end) ? 2h : 0h);
    } else if constexpr (std::is_same_v<T, Amount>) {
        addLine(name, caption, value.toString(), hint, keep(Amount::parse));
    } else if constexpr (std::is_same_v<T, QList<Amount>>) {
        QStringList sizes;
        for (const Amount &size : std::as_const(value))
            sizes << size.toString();
        addLine(name, caption, sizes.join(','), hint, keep(Amount::parseList));
    } else {
        // The plan's table moves hosts between waves.
        static_assert(std::is_same_v<T, QMap<QString, int>>);
    }
}

void PlanForm::addField(const Option &option, QString &value)
{
    const QString &name = option.flag.name;
    if (option.points(m_request.options.target)) {
        const QComboBox *box =
            addChoice(name, option.field.caption, value, option.field.hint, m_scope.targets.releases);
        connect(box, &QComboBox::activated, this, &PlanForm::settled);
    } else if (option.points(m_request.options.timeZone)) {
        QStringList zones;
        for (const QByteArray &zone : QTimeZone::availableTimeZoneIds())
            zones << QString::fromUtf8(zone);
        addChoice(name, option.field.caption, value, option.field.hint, zones);
    } else if (option.flag.valueName == u"FOLDER") {
        addFolder(name, option.field.caption, value, option.field.hint);
    } else {
        addText(name, option.field.caption, value, option.field.hint);
    }
}

void PlanForm::addField(const Option &option, QMap<Family, QString> &value)
{
    const auto &families = m_scope.targets.families;
    if (families.size() < 2 && !families.contains(Family::Suse))
        return;
    const QMap<Family, QString> names{{Family::Deb, "apt"}, {Family::Rpm, "dnf"}, {Family::Suse, "SUSE"}};
    for (const Family family : families.keys()) {
        m_familyTargets[family] = value.value(family);
        QComboBox *box = addChoice(option.flag.name + '-' + idOf(family), option.field.caption.arg(names.value(family)),
                                   m_familyTargets[family], option.field.hint,
                                   QStringList{"latest", "stays"} + families.value(family));
        box->setToolTip(tr("\"latest\" is the vendor's newest package; \"stays\" leaves these hosts."));
        connect(box, &QComboBox::activated, this, &PlanForm::settled);
    }
}

void PlanForm::addField(const Option &option, QMap<Role, QStringList> &value)
{
    for (const Role role : {Role::Master, Role::Syndic, Role::Minion, Role::Api}) {
        m_extraPackages[role] = value.value(role);
        addList(option.flag.name + '-' + idOf(role), option.field.caption.arg(label(role)), m_extraPackages[role],
                option.field.hint);
    }
}

template <typename E>
void PlanForm::addEnum(const Option &option, E &value, const QStringList &words)
{
    auto *box = new QComboBox;
    box->addItems(words);
    box->setCurrentIndex(static_cast<int>(value) % box->count());
    connect(box, &QComboBox::currentIndexChanged, this, &PlanForm::edited);
    addRow(option.flag.name, option.field.caption, box, [box, &value] {
        value = static_cast<E>(box->currentIndex());
        return std::nullopt;
    });
}

void PlanForm::addField(const Option &option, Stragglers &value)
{
    addEnum(option, value, {tr("Ask me"), tr("Put it back anyway"), tr("Keep it lowered until then")});
}

void PlanForm::addField(const Option &option, Rehearse &value)
{
    QStringList words{tr("Automatic"), tr("All hosts"), tr("A few of each kind")};
    if (m_request.kind != RunKind::Rehearsal)
        words << tr("None");
    addEnum(option, value, words);
}

void PlanForm::addField(const Option &option, QList<NamedWave> &value)
{
    QStringList lines;
    for (const NamedWave &wave : std::as_const(value))
        lines << wave.name + " = " + wave.target;
    addLines(option.flag.name, option.field.caption, lines, option.field.hint,
             [&value](const QStringList &given) -> std::optional<Error> {
                 value.clear();
                 for (const QString &line : given) {
                     if (auto error = keepParsed(NamedWave::parse(line), value.emplaceBack()))
                         return error;
                 }
                 return std::nullopt;
             });
}

void PlanForm::addField(const Option &option, QMap<QString, QStringList> &value)
{
    const QString name = option.flag.name;
    addLine(name, option.field.caption, textsOf({.accept = value}).value(name).join(' '), option.field.hint,
            [&value, name](const QString &text) {
                OptionReader reader({{name, text.split(' ', Qt::SkipEmptyParts)}});
                value.clear();
                reader.read(name, value);
                return reader.error();
            });
}

Result<ChangeRequest> PlanForm::request()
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
