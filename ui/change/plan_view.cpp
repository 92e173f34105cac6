#include "ui/change/plan_view.h"

#include "models/base/text.h"
#include "models/run/labels.h"
#include "models/views/changes/plan_rows.h"
#include "models/views/details/details.h"
#include "ui/dialogs/prompts.h"
#include "ui/widgets/box_layouts.h"

#include <QHeaderView>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QSplitter>

#include <ranges>

namespace saltlift {

PlanView::PlanView(bool editable)
    : m_waves(new TextTable("plannedWaves", tr("Waves"), {tr("When"), tr("Hosts"), tr("Warnings"), tr("Time")})),
      m_warnings(new QPlainTextEdit), m_search(new QLineEdit),
      m_hosts(new TextTable("plannedHosts", tr("Planned hosts"),
                            {tr("When"), tr("Host"), tr("Version"), tr("Preflight"), tr("Packages or reason")}, 3)),
      m_details(new DetailView("plannedDetails", tr("What runs on the host"))),
      m_repair(namedButton({}, "repairPlanned")), m_move(namedButton(tr("&Move to a wave…"), "movePlanned")),
      m_leaveOut(namedButton({}, "leavePlannedOut"))
{
    emphasize(m_headline, 1.2);
    m_warnings->setObjectName("planWarnings");
    m_warnings->setAccessibleName(tr("Read this first"));
    m_warnings->setReadOnly(true);
    m_warnings->setTabChangesFocus(true);
    m_search->setObjectName("planSearch");
    m_search->setAccessibleName(tr("Search the plan"));
    m_search->setPlaceholderText(m_search->accessibleName());
    m_hosts->setSelectionMode(QAbstractItemView::ExtendedSelection);
    m_hosts->header()->setSectionsClickable(true);
    m_hosts->header()->setSortIndicatorShown(true);
    m_hosts->header()->setSortIndicator(0, Qt::AscendingOrder);
    m_repair->setIcon(iconOf(Symbol::Repair));
    arrange();
    m_repair->hide();
    m_move->setVisible(editable);
    m_leaveOut->setVisible(editable);

    connect(m_waves, &TextTable::keyChosen, this, &PlanView::showRows);
    connect(m_search, &QLineEdit::textChanged, this, &PlanView::showRows);
    connect(m_hosts->header(), &QHeaderView::sortIndicatorChanged, this, &PlanView::showRows);
    connect(m_hosts, &TextTable::keyChosen, this, &PlanView::showHost);
    connect(m_repair, &QPushButton::clicked, this, [this] { emit repairWanted(m_repairable); });
    connect(m_move, &QPushButton::clicked, this, &PlanView::askForWave);
    connect(m_leaveOut, &QPushButton::clicked, this,
            [this] { emit leaveOutWanted(m_hosts->selectedKeys(), !m_selectedIsOut); });
    showHost();
}

void PlanView::arrange()
{
    auto *summary = new QWidget;
    hbox({{m_waves, 1}, {m_warnings, 1}}, summary)->setContentsMargins(0, 0, 0, 6);
    QLayout *tools = hbox({{m_search, 1}, m_repair, m_move, m_leaveOut});
    auto *hosts = new QWidget;
    vbox({tools, m_hosts}, hosts)->setContentsMargins(0, 6, 0, 0);
    auto *parts = new QSplitter(Qt::Vertical);
    parts->addWidget(summary);
    parts->addWidget(hosts);
    parts->addWidget(m_details);
    parts->setChildrenCollapsible(false);
    parts->setSizes({3200, 4200, 2600});
    vbox({m_headline, {parts, 1}}, this)->setContentsMargins({});
}

void PlanView::showPlan(const Plan &plan, const TextRows &rows)
{
    m_plan = plan;
    m_rows = rows.isEmpty() ? planRows(plan) : rows;
    m_headline->say(planHeadline(plan));
    QStringList warnings = planWarnings(plan, QDateTime::currentDateTime());
    if (const QString diff = planPinDiff(plan); !diff.isEmpty())
        warnings << tr("Starting approves these changes to pins.") + '\n' + diff.trimmed();
    const bool anyWarning = std::ranges::any_of(plan.hosts, [](const PlannedHost &planned) {
        return std::ranges::find(planned.checks, Verdict::Warn, &Check::verdict) != planned.checks.end();
    });
    m_warnings->setPlaceholderText(anyWarning ? tr("Some hosts have warnings. Click a host to read them.")
                                              : tr("Nothing stands out."));
    m_hosts->setPlaceholder({});
    m_warnings->setPlainText(printable(warnings.join('\n')));
    m_waves->setRows(planWaveRows(plan, m_rows));
    m_move->setHidden(m_leaveOut->isHidden() || !plan.traits().isRollout);
    showRows();
}

void PlanView::showWait(const QString &text)
{
    if (m_rows.isEmpty()) {
        m_headline->say(text.isEmpty() ? QString() : tr("Planning…"));
        m_hosts->setPlaceholder(text);
    }
}

void PlanView::offerRepairOf(const QStringList &hosts)
{
    m_repairable = hosts;
    m_repair->setText(' ' + tr("Repair %n host(s) &first…", nullptr, static_cast<int>(hosts.size())));
    m_repair->setHidden(hosts.isEmpty());
}

void PlanView::showRows()
{
    const QString wave = m_waves->currentKey();
    const QString searchText = m_search->text().trimmed();
    TextRows rows = m_rows;
    rows.removeIf([&](const TextRow &row) {
        return (wave.size() > 1 && row.cells.first() != wave) ||
               (!searchText.isEmpty() && row.cells.filter(searchText, Qt::CaseInsensitive).isEmpty());
    });
    // The first column's order is the plan's own.
    const int column = m_hosts->header()->sortIndicatorSection();
    if (column > 0) {
        QMultiMap<QString, TextRow> sorted;
        for (const TextRow &row : std::as_const(rows) | std::views::reverse)
            sorted.insert(column == 3 ? QString::number(static_cast<int>(row.tone)) : naturalKey(row.cells.at(column)),
                          row);
        rows = sorted.values();
    }
    if (m_hosts->header()->sortIndicatorOrder() == Qt::DescendingOrder)
        std::ranges::reverse(rows);
    m_hosts->setRows(rows);
    if (m_hosts->currentKey().isEmpty() && !rows.isEmpty()) {
        const auto urgency = [](const TextRow &row) { return std::min(row.tone, Tone::Busy); };
        m_hosts->choose(std::ranges::min(std::as_const(rows), {}, urgency).key);
    }
    showHost();
}

void PlanView::showHost()
{
    const QString name = m_hosts->currentKey();
    const auto &hosts = std::as_const(m_plan.hosts);
    const auto planned =
        std::ranges::find(hosts, name, [](const PlannedHost &host) -> const QString & { return host.host.name; });
    const bool found = planned != hosts.end();
    m_details->setDetails(name, found ? plannedDetails(*planned) : Details());
    m_selectedIsOut = found && planned->intent == Intent::LeftOut;
    m_leaveOut->setText(m_selectedIsOut ? tr("Put &back in") : tr("&Leave out"));
    m_leaveOut->setEnabled(found);
    m_move->setEnabled(found && planned->stage == Stage::Minions && planned->intent == Intent::Change &&
                       !planned->onlyProves());
}

void PlanView::askForWave()
{
    QStringList waves;
    QList<int> numbers;
    for (int wave = 0; wave < m_plan.waves.size(); ++wave) {
        if (!m_plan.waves.at(wave).takesMinions())
            continue;
        waves << waveLabel(m_plan, wave);
        numbers << m_plan.waves.at(wave).number;
    }
    waves << tr("A new last wave");
    numbers << numbers.value(numbers.size() - 1) + 1;
    const QStringList hosts = m_hosts->selectedKeys();
    askOneOf(this, tr("Move to a wave"), tr("Move %n host(s) to:", nullptr, static_cast<int>(hosts.size())), waves,
             [this, hosts, numbers](int index) { emit moveWanted(hosts, numbers.at(index)); });
}

} // namespace saltlift
