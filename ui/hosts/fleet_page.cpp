#include "ui/hosts/fleet_page.h"

#include "models/views/changes/rehearsal_rows.h"
#include "ui/widgets/box_layouts.h"

#include <QMenu>
#include <QStackedWidget>

#include <ranges>

namespace saltlift {

using namespace std::chrono_literals;

FleetPage::FleetPage(HostTableModel &model, const Actions &actions)
    : m_model(model), m_filter(new HostFilterModel(model, this)), m_strip(new StatusStrip(model, actions)),
      m_causes(new CauseList(*m_filter)),
      m_rehearsal(new TextTable("rehearsalCauses", tr("What the rehearsal found"), {tr("Verdict"), tr("Cause")})),
      m_table(new HostTable(*m_filter)), m_inspector(new Inspector(model, actions)), m_middle(new QStackedWidget),
      m_aboveTable(new QStackedWidget)
{
    setObjectName("fleetPage");
    arrange();
    connectKeys(actions);
    connect(m_table, &HostTable::hostsChosen, this, &FleetPage::showSelection);
    connect(m_filter, &HostFilterModel::leftOutChanged, this, &FleetPage::refresh);
    connect(m_overview, &OverviewPage::hostsWanted, this, [this](const HostFilter &filter) {
        setFilter(filter);
        m_table->setFocus();
    });
    connect(&m_sidebar->filters(), &TextTable::keyChosen, this, [this](const QString &key) {
        if (key == overviewKey)
            showOverview();
        else if (!key.isEmpty())
            applyFilter(HostFilter::fromKey(key));
    });
    connect(m_causes, &CauseList::chosen, this, [this](const QString &key) {
        applyFilter({key.isEmpty() ? HostFilter::Kind::Attention : HostFilter::Kind::Cause, key});
    });
    connect(m_waves, &TextTable::keyChosen, this, [this](const QString &key) {
        if (m_filter->filter().isAboutRuns())
            applyFilter({key.isEmpty() ? HostFilter::Kind::InRun : HostFilter::Kind::Wave, key});
    });
    connect(m_rehearsal, &TextTable::keyChosen, this, [this](const QString &key) {
        if (m_filter->filter().kind == HostFilter::Kind::Rehearsed)
            applyFilter({HostFilter::Kind::Rehearsed, key});
    });
    // A click on the filter that is already marked widens the table again, after a cause or a wave.
    connect(&m_sidebar->filters(), &QAbstractItemView::clicked, this, [this](const QModelIndex &index) {
        if (const QString key = index.data(KeyRole).toString();
            key != overviewKey && key != m_filter->filter().key() && index.flags().testFlag(Qt::ItemIsEnabled))
            applyFilter(HostFilter::fromKey(key));
    });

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
    connect(&m_ticker, &QTimer::timeout, this, &FleetPage::tick);
    m_ticker.start(1s);
    setFilter({});
}

void FleetPage::arrange()
{
    m_aboveTable->addWidget(m_causes);
    m_aboveTable->addWidget(m_waves);
    m_aboveTable->addWidget(m_rehearsal);
    m_rehearsal->setFrameShape(QFrame::NoFrame);
    auto *rows = new QSplitter(Qt::Vertical);
    rows->setObjectName("aboveAndTable");
    rows->addWidget(m_aboveTable);
    rows->addWidget(m_table);
    rows->setChildrenCollapsible(false);
    rows->setStretchFactor(1, 1);
    rows->setSizes({5 * m_causes->lineHeight(), 400});
    auto *hosts = new QSplitter;
    hosts->setObjectName("tableAndPanel");
    hosts->addWidget(rows);
    hosts->addWidget(m_inspector);
    hosts->setChildrenCollapsible(false);
    hosts->setStretchFactor(0, 1);
    const int digit = fontMetrics().horizontalAdvance('0');
    hosts->setSizes({100 * digit, 42 * digit});
    m_middle->addWidget(hosts);
    m_middle->addWidget(m_overview);
    auto *columns = new QSplitter;
    columns->setObjectName("sidebarAndMiddle");
    columns->addWidget(m_sidebar);
    columns->addWidget(m_middle);
    columns->setCollapsible(1, false);
    columns->setStretchFactor(1, 1);
    columns->setSizes({25 * digit, 142 * digit});
    QLayout *layout = vbox({m_strip, {columns, 1}}, this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    setFocusProxy(m_table);
}

void FleetPage::connectKeys(const Actions &actions)
{
    auto *menu = new QMenu(this);
    for (const Act act :
         {Act::Repair, Act::Rejoin, Act::ScanSelected, Act::OpenTerminal, Act::CopyDiagnosis, Act::CopyRows,
          Act::MoveHosts, Act::LeaveOut, Act::RollBackHosts, Act::EditHost, Act::RemoveHosts})
        menu->addAction(actions[act]);
    m_table->setContextMenuPolicy(Qt::CustomContextMenu);
    connect(m_table, &QWidget::customContextMenuRequested, this,
            [this, menu](const QPoint &position) { menu->popup(m_table->viewport()->mapToGlobal(position)); });

    const auto goTo = [&](Act act, HostFilter::Kind kind, QWidget *part) {
        actions.on(act, this, [this, kind, part] {
            setFilter({kind});
            part->setFocus();
        });
    };
    goTo(Act::GoToCauses, HostFilter::Kind::Attention, m_causes);
    goTo(Act::GoToWaves, HostFilter::Kind::InRun, m_waves);
    goTo(Act::GoToRehearsal, HostFilter::Kind::Rehearsed, m_rehearsal);
    actions.on(Act::GoToOverview, this, [this] {
        m_sidebar->filters().choose(overviewKey);
        m_overview->setFocus();
    });
    actions.on(Act::GoToHosts, this, [this] {
        if (m_overview->isVisible())
            setFilter({});
        m_table->setFocus();
        if (!m_table->selectionModel()->hasSelection())
            m_table->selectRow(0);
    });
    actions.on(Act::GoToFilters, this, [this] { m_sidebar->filters().setFocus(); });
    actions.on(Act::GoToRuns, this, [this] { m_sidebar->runs().setFocus(); });
    actions.on(Act::ToggleDetails, this, [this] { m_inspector->setVisible(m_inspector->isHidden()); });
    actions.on(Act::CopyRows, m_table, &HostTable::copyRows);
    for (const Act act : {Act::Scan, Act::RefreshLists})
        actions.on(act, m_causes, &CauseList::forgetResolved);
}

void FleetPage::setTarget(const QString &target, const QList<Milestone> &milestones)
{
    m_target = target;
    m_overview->trend().setMilestones(milestones);
    refreshSoon();
}

std::optional<Error> FleetPage::setSearch(const QString &text)
{
    m_searching = !text.isEmpty();
    if (m_searching && m_overview->isVisible())
        setFilter({});
    refreshSoon();
    emit searched(text);
    return m_filter->setSearch(text);
}

void FleetPage::showMatches(const QStringList &names)
{
    m_filter->setMatches(names);
    refreshSoon();
}

void FleetPage::setFilter(const HostFilter &filter)
{
    // Counting a large fleet causes a visible delay. Only the causes and a new filter need the counts at once.
    const TextRows &known = m_sidebar->filters().rows();
    if (filter.isAboutCauses() || std::ranges::find(known, filter.key(), &TextRow::key) == known.end())
        refresh();
    m_sidebar->filters().chooseSilently(filter.key());
    applyFilter(filter);
}

void FleetPage::applyFilter(const HostFilter &filter)
{
    const bool entersCauses =
        filter.isAboutCauses() && (!m_filter->filter().isAboutCauses() || m_overview->isVisible());
    const bool rehearsal = filter.kind == HostFilter::Kind::Rehearsed;
    if (!rehearsal || filter.name.isEmpty())
        m_rehearsal->chooseSilently({});
    if (filter.isAboutCauses() || rehearsal) {
        m_table->clearSelection();
        m_inspector->bringUp(m_inspector->details());
    }
    if (entersCauses)
        m_causes->forgetResolved();
    if (filter.kind != HostFilter::Kind::Wave)
        m_waves->chooseSilently({});
    m_filter->setFilter(filter);
    m_middle->setCurrentIndex(0);
    m_aboveTable->setCurrentIndex(filter.isAboutCauses() ? 0 : rehearsal ? 2 : 1);
    m_aboveTable->setVisible(filter.isAboutCauses() || filter.isAboutRuns());
    m_table->fitColumns();
    if (entersCauses)
        m_causes->setCauses(m_summary.causes);
    m_causes->markChosen(filter.kind == HostFilter::Kind::Cause ? filter.name : QString());
    showSelection();
    refreshSoon();
}

void FleetPage::showOverview()
{
    m_middle->setCurrentWidget(m_overview);
    m_table->clearSelection();
    m_overview->refresh(m_summary);
}

void FleetPage::selectMostUrgentHost()
{
    if (m_table->selectionModel()->hasSelection() || m_filter->rowCount() == 0 || m_filter->filter().isAboutCauses() ||
        m_filter->filter().kind == HostFilter::Kind::Rehearsed || m_overview->isVisible())
        return;
    const auto urgency = [this](int row) { return toneOf(m_filter->rowAt(row)); };
    const int row = std::ranges::min(std::views::iota(0, m_filter->rowCount()), {}, urgency);
    m_table->selectHost(m_filter->rowAt(row).record.host.name);
}

void FleetPage::reveal(const QString &name)
{
    if (!m_model.find(name))
        return;
    if (!m_filter->indexOf(name).isValid())
        emit clearSearchWanted();
    if (!m_filter->indexOf(name).isValid() || m_overview->isVisible())
        setFilter({});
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
    m_sidebar->filters().setRows(m_summary.filters);
    if (m_middle->currentWidget() == m_overview)
        m_overview->refresh(m_summary);
    else if (m_filter->filter().isAboutCauses())
        m_causes->setCauses(m_summary.causes);
    m_rehearsal->setRows(rehearsalRows(m_summary.rehearsal.causes()));
    const bool rehearsing =
        m_model.run() && m_model.run()->plan().kind == RunKind::Rehearsal && !m_model.run()->isFinished();
    m_rehearsal->setPlaceholder(rehearsing ? tr("Nothing found so far.")
                                : m_summary.rehearsal.hosts() > 0
                                    ? tr("The rehearsal found nothing that would break.")
                                    : tr("To see what an upgrade would break, choose Run, Rehearse an upgrade."));
    m_table->fitColumns();
    m_table->setPlaceholder(m_searching           ? tr("No host matches. Change the search, or choose another filter.")
                            : m_summary.hosts > 0 ? tr("No host is in this state.")
                                                  : tr("This fleet has no hosts. Add some from the Fleet menu."));
    m_inspector->showChange(m_summary.failed);
    showSelection();
    tick();
}

void FleetPage::tick()
{
    m_strip->refresh(m_summary, m_target);
    m_waves->setTimeline(timelineOf(m_model.runs(), QDateTime::currentDateTime()));
}

void FleetPage::showSelection()
{
    const QString name = m_table->currentHost();
    const HostFilter &filter = m_filter->filter();
    QList<CauseGroup> causes = name.isEmpty() && filter.isAboutCauses() ? m_summary.causes : QList<CauseGroup>();
    causes.removeIf([&](const CauseGroup &group) {
        return filter.kind == HostFilter::Kind::Cause && group.cause.key() != filter.name;
    });
    QList<SharedCause> found = name.isEmpty() && filter.kind == HostFilter::Kind::Rehearsed
                                   ? m_summary.rehearsal.causes()
                                   : QList<SharedCause>();
    found.removeIf(
        [&](const SharedCause &shared) { return !filter.name.isEmpty() && keyOf(shared.cause) != filter.name; });
    if (!found.isEmpty())
        m_inspector->showRemedies(found);
    else if (causes.isEmpty())
        m_inspector->showHost(name);
    else
        m_inspector->showCauses(causes);
    emit changed();
    m_strip->refresh(m_summary, m_target);
}

} // namespace saltlift
