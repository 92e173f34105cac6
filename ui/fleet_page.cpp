#include "ui/fleet_page.h"

#include "models/views/wording.h"

#include <QBoxLayout>
#include <QLineEdit>
#include <QMenu>

#include <ranges>

namespace saltlift {

using namespace std::chrono_literals;

FleetPage::FleetPage(HostTableModel &model, const Actions &actions)
    : m_model(model), m_filter(new HostFilterModel(model, this)), m_search(new QLineEdit),
      m_runPanel(new RunPanel(model, actions)), m_table(new HostTable(*m_filter)),
      m_hostPane(new HostPane(model, actions))
{
    setObjectName("fleetPage");
    auto *rows = new QSplitter(Qt::Vertical);
    rows->setObjectName("rows");
    rows->addWidget(m_table);
    rows->addWidget(m_hostPane);
    rows->setCollapsible(0, false);
    rows->setSizes({600, 400});
    auto *middle = new QWidget;
    auto *layout = new QVBoxLayout(middle);
    layout->setContentsMargins(2, 0, 0, 0);
    layout->addWidget(makeHead(actions));
    layout->addWidget(m_runPanel);
    layout->addWidget(rows, 1);
    addWidget(m_sidebar);
    addWidget(middle);
    setCollapsible(1, false);
    setStretchFactor(1, 1);
    setSizes({fontMetrics().horizontalAdvance('0') * 27, 1000});
    setContentsMargins(6, 6, 6, 0);
    setFocusProxy(m_table);

    auto *menu = new QMenu(this);
    for (const Act act : {Act::Repair, Act::ScanSelected, Act::OpenTerminal, Act::CopyDiagnosis, Act::CopyRows,
                          Act::MoveHosts, Act::LeaveOut, Act::RollBackHosts, Act::EditHost, Act::RemoveHosts})
        menu->addAction(actions[act]);
    m_table->setContextMenuPolicy(Qt::CustomContextMenu);
    connect(m_table, &QWidget::customContextMenuRequested, this,
            [this, menu](const QPoint &position) { menu->popup(m_table->viewport()->mapToGlobal(position)); });
    connect(m_table, &HostTable::hostsChosen, this, &FleetPage::showSelection);
    connect(&m_sidebar->filters(), &TextTable::keyChosen, this, [this](const QString &key) {
        m_filter->setFilter(HostFilter::fromKey(key));
        refreshSoon();
    });

    actions.on(Act::CopyRows, m_table, &HostTable::copyRows);
    actions.on(Act::GoToHosts, this, [this] { m_table->setFocus(); });
    actions.on(Act::GoToFilters, this, [this] { m_sidebar->filters().setFocus(); });
    actions.on(Act::GoToRuns, this, [this] { m_sidebar->runs().setFocus(); });

    m_refresh.setSingleShot(true);
    connect(&m_refresh, &QTimer::timeout, this, &FleetPage::refresh);
    connect(&model, &QAbstractItemModel::dataChanged, this,
            [this](const QModelIndex &, const QModelIndex &, const QList<int> &roles) {
                if (roles.isEmpty())
                    refreshSoon();
            });
    connect(&model, &QAbstractItemModel::layoutChanged, this, &FleetPage::refreshSoon);
    connect(&model, &QAbstractItemModel::rowsInserted, this, &FleetPage::refreshSoon);
    connect(&model, &QAbstractItemModel::rowsRemoved, this, &FleetPage::refreshSoon);
    connect(&model, &QAbstractItemModel::modelReset, this, &FleetPage::refreshSoon);
    auto *ageing = new QTimer(this);
    connect(ageing, &QTimer::timeout, this, &FleetPage::refreshSoon);
    ageing->start(30s);
    refresh();
}

QWidget *FleetPage::makeHead(const Actions &actions)
{
    m_search->setObjectName("search");
    m_search->setAccessibleName(tr("Search"));
    m_search->setPlaceholderText(tr("Search, or a target such as web* and G@os:Debian"));
    m_search->setClearButtonEnabled(true);
    connect(m_search, &QLineEdit::textChanged, this, &FleetPage::search);
    connect(m_search, &QLineEdit::returnPressed, this, [this] { m_table->setFocus(); });
    actions.on(Act::Find, this, [this] {
        m_search->setFocus();
        m_search->selectAll();
    });

    auto *line = new QHBoxLayout;
    line->addWidget(m_search, 1);
    line->addSpacing(12);
    line->addWidget(m_freshnessMark);
    line->addWidget(m_freshness);
    line->addWidget(actionButton(actions[Act::RefreshLists], tr("Refresh lists")));
    auto *head = new QWidget;
    auto *layout = new QVBoxLayout(head);
    layout->setContentsMargins({});
    layout->addLayout(line);
    layout->addWidget(m_searchError);
    layout->addWidget(m_spread);
    return head;
}

void FleetPage::search()
{
    const auto error = m_filter->setSearch(m_search->text());
    m_searchError->say(Tone::Error, error ? error->message : QString());
    refreshSoon();
}

void FleetPage::setFilter(const HostFilter &filter)
{
    refresh();
    m_sidebar->filters().choose(filter.key());
}

void FleetPage::setDriver(Driver driver)
{
    m_driver = driver;
    m_runPanel->refresh(m_driver);
    showSelection();
}

void FleetPage::selectSomething()
{
    if (m_table->selectionModel()->hasSelection() || m_filter->rowCount() == 0)
        return;
    const auto urgency = [this](int row) { return m_model.tone(m_filter->rowAt(row)); };
    const int row = std::ranges::min(std::views::iota(0, m_filter->rowCount()), {}, urgency);
    m_table->selectHost(m_filter->rowAt(row).record.host.name);
}

void FleetPage::reveal(const QString &name)
{
    if (!m_model.find(name))
        return;
    if (!m_filter->indexOf(name).isValid()) {
        m_search->clear();
        setFilter({});
    }
    m_table->selectHost(name);
}

void FleetPage::refreshSoon()
{
    if (!m_refresh.isActive())
        m_refresh.start(150ms);
}

void FleetPage::refresh()
{
    m_refresh.stop();
    m_summary = summarize(m_model, QDateTime::currentDateTime());
    TextTable &filters = m_sidebar->filters();
    filters.setRows(m_summary.filters);
    if (filters.currentKey().isEmpty())
        filters.choose(HostFilter().key());
    m_spread->setSpread(m_summary.spread);
    m_spread->setHidden(m_summary.spread.isEmpty());
    m_runPanel->refresh(m_driver);
    m_table->setPlaceholder(!m_search->text().isEmpty()
                                ? tr("No host matches. Change the search, or choose another filter.")
                            : m_summary.hosts > 0 ? tr("No host is in this state.")
                                                  : tr("This fleet has no hosts. Add some from the Fleet menu."));
    showFreshness();
    showSelection();
}

void FleetPage::showFreshness()
{
    const QDateTime now = QDateTime::currentDateTime();
    const bool scanned = m_summary.oldestScan.isValid();
    QStringList parts;
    if (m_summary.scanning > 0)
        parts << tr("Scanning, %n to go", nullptr, m_summary.scanning);
    if (scanned) {
        const QString age = ago(m_summary.oldestScan, now);
        parts << (m_summary.scanning > 0 ? tr("showing the scan of %1").arg(age) : tr("Scanned %1").arg(age));
    }
    if (m_summary.scanning == 0 && m_summary.oldestLists.isValid())
        parts << tr("package lists refreshed %1").arg(ago(m_summary.oldestLists, now));
    else if (m_summary.scanning == 0 && m_summary.staleLists > 0)
        parts << tr("package lists never refreshed");
    m_freshness->setText(parts.isEmpty() ? tr("Not scanned yet") : parts.join(QStringLiteral("  ·  ")));
    m_freshness->setToolTip(m_summary.staleLists > 0
                                ? tr("%n host(s) may not know the newest packages: the lists are more than a day old.",
                                     nullptr, m_summary.staleLists)
                                : tr("Both times are those of the host with the oldest data."));
    const bool stale = m_summary.staleLists > 0 || (scanned && m_summary.oldestScan.secsTo(now) > 3600);
    m_freshnessMark->setTone(m_summary.scanning > 0 ? Tone::Busy : stale ? Tone::Warning : Tone::None);
}

void FleetPage::showSelection()
{
    const QString name = m_table->currentHost();
    m_hostPane->showHost(name);
    if (std::exchange(m_shownHost, name) != name)
        emit hostShown(name);
    emit changed();
}

} // namespace saltlift
