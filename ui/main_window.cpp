#include "ui/main_window.h"

#include "models/base/text.h"
#include "ui/prompts.h"

#include <QApplication>
#include <QBoxLayout>
#include <QCloseEvent>
#include <QComboBox>
#include <QHeaderView>
#include <QMenuBar>
#include <QMessageBox>
#include <QScreen>
#include <QStackedWidget>
#include <QStatusBar>
#include <QToolBar>

namespace saltlift {

MainWindow::MainWindow(HostTableModel &model)
    : m_model(model), m_actions(new Actions(*menuBar())), m_welcome(new WelcomePage(*m_actions)),
      m_page(new FleetPage(model, *m_actions)), m_pages(new QStackedWidget), m_fleets(new QComboBox)
{
    QLabel *loading = paragraph(tr("Opening…"), "opening");
    loading->setMargin(40);
    loading->setAlignment(Qt::AlignCenter);
    m_pages->addWidget(loading);
    m_pages->addWidget(m_welcome);
    m_pages->addWidget(m_page);
    auto *central = new QWidget;
    auto *layout = new QVBoxLayout(central);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(m_banners);
    layout->addWidget(m_pages, 1);
    setCentralWidget(central);
    addTools();
    statusBar();
    resize(QSize(1440, 900).boundedTo(screen()->availableSize()));

    connect(m_page, &FleetPage::changed, this, &MainWindow::follow);
    m_actions->on(Act::Quit, this, &QWidget::close);
    m_actions->on(Act::About, this, &MainWindow::showAbout);
    follow();
}

void MainWindow::addTools()
{
    m_fleets->setObjectName("fleets");
    m_fleets->setAccessibleName(tr("Fleet"));
    m_fleets->setPlaceholderText(tr("New fleet"));
    m_fleets->setFixedWidth(fontMetrics().horizontalAdvance('0') * 27);
    connect(m_fleets, &QComboBox::activated, this, [this] { emit fleetChosen(m_fleets->currentData().toString()); });
    m_actions->on(Act::SwitchFleet, m_fleets, &QComboBox::showPopup);

    QToolBar *tools = addToolBar(tr("Tools"));
    tools->setMovable(false);
    tools->toggleViewAction()->setVisible(false);
    tools->layout()->setSpacing(6);
    tools->layout()->setContentsMargins(6, 4, 6, 4);
    tools->addWidget(m_fleets);
    for (const Act act : {Act::Scan, Act::PlanUpgrade, Act::RepairAll})
        tools->addWidget(actionButton(acts()[act]));
}

void MainWindow::setReady()
{
    m_situation.ready = true;
    follow();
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
    setWindowTitle(printableLine(current).replace("[*]", "[*][*]"));
    m_situation.hasSource = hasSource;
    follow();
}

void MainWindow::setHasNewKeys(bool has)
{
    if (std::exchange(m_situation.hasNewKeys, has) != has)
        follow();
}

void MainWindow::setDriving(bool driving, Driver ofShownRun)
{
    m_situation.driving = driving;
    m_situation.driver = ofShownRun;
    m_page->setDriver(ofShownRun);
}

void MainWindow::say(const QString &text)
{
    statusBar()->showMessage(printableLine(text), 15'000);
}

void MainWindow::follow()
{
    const HostRow *selected = m_model.find(m_page->table().currentHost());
    m_situation.hasHosts = m_page->summary().hosts > 0;
    m_situation.hasRepairs = m_page->summary().repairable > 0 && m_page->summary().scanning == 0;
    m_situation.hasRuns = !m_page->sidebar().runs().rows().isEmpty();
    m_situation.hostSelected = selected != nullptr;
    m_situation.selectedRepairable = selected && m_model.status(*selected).repairable;
    m_situation.run = m_model.run();
    m_actions->follow(m_situation);
    m_fleets->setEnabled(acts()[Act::SwitchFleet]->isEnabled() && m_fleets->count() > 0);
    m_page->table().setRepairsAllowed(!m_situation.driving);
    m_page->hostPane().details().setButtonsEnabled(!m_situation.driving);

    QWidget *page = m_fleets->currentIndex() >= 0 || m_model.run() ? static_cast<QWidget *>(m_page) : m_welcome;
    if (m_situation.ready && m_pages->currentWidget() != page) {
        m_pages->setCurrentWidget(page);
        page->setFocus();
    }
}

QVariantMap MainWindow::savedLayout() const
{
    QVariantMap layout{{"geometry", saveGeometry()}, {"columns", m_page->table().horizontalHeader()->saveState()}};
    for (const QSplitter *splitter : centralWidget()->findChildren<QSplitter *>())
        layout.insert(splitter->objectName(), splitter->saveState());
    return layout;
}

void MainWindow::restoreLayout(const QVariantMap &layout)
{
    restoreGeometry(layout.value("geometry").toByteArray());
    QHeaderView *header = m_page->table().horizontalHeader();
    if (header->restoreState(layout.value("columns").toByteArray()))
        m_page->table().sortByColumn(header->sortIndicatorSection(), header->sortIndicatorOrder());
    for (QSplitter *splitter : centralWidget()->findChildren<QSplitter *>())
        splitter->restoreState(layout.value(splitter->objectName()).toByteArray());
}

void MainWindow::closeEvent(QCloseEvent *event)
{
    if (!m_situation.driving || m_mayClose) {
        emit closing();
        event->accept();
        return;
    }
    event->ignore();
    confirm(this,
            tr("A run is in progress. If you quit now, jobs that have begun finish by themselves on their hosts, and "
               "the hosts put temporary settings back by their deadlines.\n\nNo further host starts, and nothing is "
               "proven or notified.\n\nSaltlift offers to resume the run when you open it again."),
            tr("Quit"), [this] {
                m_mayClose = true;
                QTimer::singleShot(0, this, &QWidget::close);
            });
}

void MainWindow::showAbout()
{
    auto *box = new QMessageBox(QMessageBox::NoIcon, tr("About Saltlift"),
                                tr("Saltlift %1\n\nUpgrades and repairs Salt fleets over SSH: masters first, then "
                                   "minions, each one proven.\n\nUnder the Apache License 2.0. Built with Qt %2.")
                                    .arg(QApplication::applicationVersion(), qVersion()),
                                QMessageBox::Close, this);
    box->setIconPixmap(QApplication::windowIcon().pixmap(64));
    present(box);
}

} // namespace saltlift
