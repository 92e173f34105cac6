#include "ui/window/main_window.h"

#include "models/base/text.h"
#include "models/run/labels.h"
#include "ui/dialogs/prompts.h"
#include "ui/widgets/box_layouts.h"

#include <QApplication>
#include <QCloseEvent>
#include <QComboBox>
#include <QLineEdit>
#include <QMenuBar>
#include <QMessageBox>
#include <QScreen>
#include <QStackedWidget>
#include <QToolBar>

namespace saltlift {

MainWindow::MainWindow(HostTableModel &model, Appearance appearance) : m_model(model)
{
    // The style is applied first, because the sizes of the widgets depend on it.
    applyAppearance(appearance);
    m_actions = new Actions(*menuBar());
    m_banners = new Banners;
    m_welcome = new WelcomePage(*m_actions);
    m_page = new FleetPage(model, *m_actions);
    m_pages = new QStackedWidget;
    m_fleets = new QComboBox;
    QLabel *loading = paragraph(tr("Opening…"), "opening");
    loading->setMargin(40);
    loading->setAlignment(Qt::AlignCenter);
    m_pages->addWidget(loading);
    m_pages->addWidget(m_welcome);
    m_pages->addWidget(m_page);
    auto *central = new QWidget;
    QLayout *layout = vbox({{m_pages, 1}, m_banners}, central);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    setCentralWidget(central);
    addTools();
    m_conditions.runs = &model.runs();
    resize(QSize(1440, 900).boundedTo(screen()->availableSize()));

    connect(m_page, &FleetPage::changed, this, &MainWindow::updateState);
    m_actions->on(Act::Quit, this, &QWidget::close);
    m_actions->on(Act::GoToNotices, this, [this] {
        const auto buttons = m_banners->findChildren<QPushButton *>();
        const auto shown = std::ranges::find_if(buttons, &QWidget::isVisible);
        if (shown != buttons.end())
            (*shown)->setFocus();
    });
    m_actions->on(Act::About, this, &MainWindow::showAbout);
    updateState();
}

void MainWindow::addTools()
{
    m_fleets->setObjectName("fleets");
    m_fleets->setAccessibleName(tr("Fleet"));
    m_fleets->setPlaceholderText(tr("New fleet"));
    m_fleets->setFixedWidth(fontMetrics().horizontalAdvance('0') * 23);
    connect(m_fleets, &QComboBox::activated, this, [this] { emit fleetChosen(m_fleets->currentData().toString()); });
    m_actions->on(Act::SwitchFleet, m_fleets, &QComboBox::showPopup);

    QToolBar *tools = addToolBar(tr("Tools"));
    tools->setMovable(false);
    tools->toggleViewAction()->setVisible(false);
    tools->addWidget(m_fleets);
    tools->addWidget(toolButton(acts()[Act::Scan], Symbol::Scan, tr("Scan")));
    tools->addWidget(toolButton(acts()[Act::RefreshLists], Symbol::Download, tr("Refresh lists")));
    tools->addWidget(toolButton(acts()[Act::RepairAll], Symbol::Repair, tr("Repair all…")));
    tools->addWidget(toolButton(acts()[Act::ReportRun], Symbol::Report, tr("Report…")));
    tools->addWidget(makeSearch());
    m_plan = toolButton(acts()[Act::PlanUpgrade], Symbol::Upgrade, tr("Plan an upgrade…"));
    m_plan->setFlat(false);
    tools->addWidget(m_plan);
    tools->addWidget(toolButton(acts()[Act::ToggleDetails], Symbol::Panel));
}

QWidget *MainWindow::makeSearch()
{
    auto *search = new QLineEdit;
    search->setObjectName("search");
    search->setAccessibleName(tr("Search"));
    search->setPlaceholderText(tr("Search, or a target such as web* and G@os:Debian"));
    search->setClearButtonEnabled(true);
    connect(search, &QLineEdit::textChanged, this, [this](const QString &text) {
        if (const auto error = m_page->setSearch(text))
            m_banners->post("search", Tone::Error, error->message);
        else
            m_banners->withdraw("search");
    });
    connect(search, &QLineEdit::returnPressed, acts()[Act::GoToHosts], &QAction::trigger);
    connect(m_page, &FleetPage::clearSearchWanted, search, &QLineEdit::clear);
    connect(acts()[Act::Scan], &QAction::enabledChanged, search, &QWidget::setEnabled);
    m_actions->on(Act::Find, this, [search] {
        search->setFocus();
        search->selectAll();
    });
    auto *place = new QWidget;
    place->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Preferred);
    hbox({search}, place)->setContentsMargins(12, 0, 12, 0);
    return place;
}

void MainWindow::setReady()
{
    m_conditions.ready = true;
    updateState();
}

void MainWindow::showFailure(const QString &text)
{
    findChild<QLabel *>("opening")->setText(
        printable(text) + "\n\n" +
        tr("Nothing was changed. To work with another history, start Saltlift with --state-dir."));
}

void MainWindow::setFleets(const QStringList &names, const QString &current, bool hasSource)
{
    m_fleets->clear();
    for (const QString &name : names)
        m_fleets->addItem(printableLine(name), name);
    m_fleets->setCurrentIndex(static_cast<int>(names.indexOf(current)));
    m_fleetTitle = printableLine(current).replace("[*]", "[*][*]");
    m_conditions.hasSource = hasSource;
    updateState();
}

void MainWindow::setHasNewKeys(bool has)
{
    if (std::exchange(m_conditions.hasNewKeys, has) != has)
        updateState();
}

void MainWindow::setDriving(bool driving, bool onlyRepairs)
{
    m_conditions.driving = driving;
    m_conditions.onlyRepairs = onlyRepairs;
    updateState();
    m_page->refreshSoon();
}

void MainWindow::say(const QString &text)
{
    m_banners->say(text);
}

void MainWindow::updateState()
{
    const HostRow *selected = m_model.find(m_page->table().currentHost());
    m_conditions.hasHosts = m_page->summary().hosts > 0;
    m_conditions.hasRepairs = m_page->summary().repairable > 0 && m_page->summary().scanning == 0;
    m_conditions.hasRuns = !m_page->sidebar().runs().rows().isEmpty();
    m_conditions.hostSelected = selected != nullptr;
    m_conditions.selectedRepairable = selected && selected->record.repair && m_model.mayRepair(*selected);
    m_conditions.selectedMayRejoin = selected && m_model.runs().mayRejoin(selected->part);
    m_actions->follow(m_conditions);
    m_fleets->setEnabled(acts()[Act::SwitchFleet]->isEnabled() && m_fleets->count() > 0);
    // With a run in view, the next step is among that run's buttons.
    if (const bool first = !m_model.run(); m_plan->property("primary") != first)
        primary(m_plan, first)->setIcon(iconOf(Symbol::Upgrade, first));
    const RunState *run = m_model.run();
    const bool waits =
        run && (run->status() == RunStatus::AwaitingApproval || run->status() == RunStatus::AwaitingDecision);
    setWindowTitle(waits ? label(run->status()) + QStringLiteral(" · ") + m_fleetTitle : m_fleetTitle);

    QWidget *page = m_fleets->currentIndex() >= 0 || m_model.run() ? static_cast<QWidget *>(m_page) : m_welcome;
    if (m_conditions.ready && m_pages->currentWidget() != page) {
        m_pages->setCurrentWidget(page);
        page->setFocus();
    }
}

QVariantMap MainWindow::savedLayout() const
{
    QVariantMap layout{
        {"geometry", saveGeometry()}, {"columns", m_page->table().savedColumns()}, {"columnCount", hostColumns}};
    for (const QSplitter *splitter : centralWidget()->findChildren<QSplitter *>())
        layout.insert(splitter->objectName(), splitter->saveState());
    return layout;
}

void MainWindow::restoreLayout(const QVariantMap &layout)
{
    restoreGeometry(layout.value("geometry").toByteArray());
    // The window may have been closed on a larger screen. Its frame is not known before it is shown.
    const QRect room = screen()->availableGeometry().adjusted(2, 2 * fontMetrics().height(), -2, -2);
    if (!isMaximized() && !room.contains(geometry())) {
        const QSize fitted = size().boundedTo(room.size());
        setGeometry({{std::clamp(x(), room.left(), room.right() + 1 - fitted.width()),
                      std::clamp(y(), room.top(), room.bottom() + 1 - fitted.height())},
                     fitted});
    }
    m_page->table().restoreColumns(layout.value("columns").toByteArray(), layout.value("columnCount").toInt());
    for (QSplitter *splitter : centralWidget()->findChildren<QSplitter *>())
        splitter->restoreState(layout.value(splitter->objectName()).toByteArray());
}

void MainWindow::closeEvent(QCloseEvent *event)
{
    if (!m_conditions.driving || m_mayClose) {
        emit closing();
        event->accept();
        return;
    }
    event->ignore();
    confirm(this,
            tr("A run is in progress. If you quit now, jobs that have begun finish by themselves on their hosts, and "
               "the hosts put temporary settings back by their deadlines.\n\nNo further host starts, queued repairs "
               "are dropped, and nothing is "
               "proven or notified.\n\nSaltlift offers to resume the run when you open it again."),
            tr("Quit"), [this] {
                m_mayClose = true;
                QTimer::singleShot(0, this, &QWidget::close);
            });
}

void MainWindow::showAbout()
{
    auto *box = new QMessageBox(QMessageBox::NoIcon, tr("About Saltlift"),
                                tr("Saltlift %1\n\nUpgrades and repairs Salt fleets: masters first, then "
                                   "minions, each one proven.\n\nUnder the Apache License 2.0. Built with Qt %2.")
                                    .arg(QApplication::applicationVersion(), qVersion()),
                                QMessageBox::Close, this);
    box->setIconPixmap(QApplication::windowIcon().pixmap(64));
    present(box);
}

} // namespace saltlift
