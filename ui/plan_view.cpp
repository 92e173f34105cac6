#include "ui/plan_view.h"

#include "models/base/text.h"
#include "models/run/labels.h"
#include "models/views/plan_rows.h"
#include "ui/prompts.h"

#include <QBoxLayout>
#include <QPlainTextEdit>
#include <QSplitter>

namespace saltlift {

PlanView::PlanView(bool editable)
    : m_warnings(new QPlainTextEdit),
      m_hosts(new TextTable("plannedHosts", tr("Planned hosts"),
                            {tr("When"), tr("Host"), tr("Version"), tr("Preflight"), tr("Packages or reason")}, 3)),
      m_details(new DetailView("plannedDetails", tr("What runs on the host"))),
      m_move(namedButton(tr("&Move to a wave…"), "movePlanned")), m_leaveOut(namedButton({}, "leavePlannedOut"))
{
    emphasize(m_headline, 1.1);
    m_warnings->setObjectName("planWarnings");
    m_warnings->setAccessibleName(tr("Read this first"));
    m_warnings->setReadOnly(true);
    m_warnings->setTabChangesFocus(true);
    m_hosts->setSelectionMode(QAbstractItemView::ExtendedSelection);

    auto *head = new QHBoxLayout;
    head->addWidget(m_headline, 1);
    head->addWidget(m_move);
    head->addWidget(m_leaveOut);
    auto *parts = new QSplitter(Qt::Vertical);
    parts->addWidget(m_hosts);
    parts->addWidget(m_details);
    parts->setChildrenCollapsible(false);
    parts->setSizes({1000, 1000});
    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addLayout(head);
    layout->addWidget(m_warnings);
    layout->addWidget(parts, 1);
    m_warnings->hide();
    m_move->setVisible(editable);
    m_leaveOut->setVisible(editable);

    connect(m_hosts, &TextTable::keyChosen, this, &PlanView::showHost);
    connect(m_move, &QPushButton::clicked, this, &PlanView::askForWave);
    connect(m_leaveOut, &QPushButton::clicked, this,
            [this] { emit leaveOutWanted(m_hosts->selectedKeys(), !m_selectedIsOut); });
    showHost();
}

void PlanView::showPlan(const Plan &plan, const TextRows &rows)
{
    m_plan = plan;
    m_headline->setText(planHeadline(plan));
    QStringList warnings = planWarnings(plan, QDateTime::currentDateTime());
    if (const QString diff = planPinDiff(plan); !diff.isEmpty())
        warnings << tr("Starting approves these changes to pins.") + '\n' + diff.trimmed();
    m_warnings->setPlainText(printable(warnings.join('\n')));
    m_warnings->setHidden(warnings.isEmpty());
    const int lines = std::clamp(m_warnings->blockCount() + 1, 2, 11);
    m_warnings->setFixedHeight(lines * fontMetrics().lineSpacing() + 12);

    m_hosts->setRows(rows.isEmpty() ? planRows(plan) : rows);
    if (m_hosts->currentKey().isEmpty() && !m_hosts->rows().isEmpty()) {
        const auto urgency = [](const TextRow &row) { return std::min(row.tone, Tone::Busy); };
        m_hosts->choose(std::ranges::min(m_hosts->rows(), {}, urgency).key);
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
