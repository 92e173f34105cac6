#include "ui/window/welcome_page.h"

#include "models/host/address.h"
#include "ui/widgets/box_layouts.h"

#include <QLineEdit>

namespace saltlift {

WelcomePage::WelcomePage(const Actions &actions)
    : m_address(new QLineEdit), m_ask(namedButton(tr("Find its minions"), "findMinions"))
{
    QLabel *title = paragraph(tr("Where is your Salt master?"));
    emphasize(title, 1.8);
    m_address->setObjectName("masterAddress");
    m_address->setAccessibleName(tr("The master's address"));
    m_address->setPlaceholderText(tr("salt.example.com, or user@host:port"));
    m_address->setMinimumHeight(fontMetrics().height() * 2);
    m_ask->setMinimumHeight(fontMetrics().height() * 2);
    primary(m_ask)->setDefault(true);
    setFocusProxy(m_address);
    connect(m_address, &QLineEdit::returnPressed, m_ask, &QPushButton::click);
    connect(m_ask, &QPushButton::clicked, this, &WelcomePage::submit);

    auto *others = new QHBoxLayout;
    for (const Act act : {Act::ImportFile, Act::PasteList, Act::RepairOneOff})
        others->addWidget(actionButton(actions[act]));
    others->addStretch();

    auto *card = new QWidget;
    card->setFixedWidth(fontMetrics().averageCharWidth() * 92);
    auto *column = new QVBoxLayout(card);
    column->setSpacing(12);
    column->addStretch(2);
    column->addWidget(title);
    column->addWidget(paragraph(tr("Saltlift logs in as ssh would, asks the master for its minions and scans each of "
                                   "them. Nothing changes until you start a run.")));
    column->addLayout(hbox({{m_address, 1}, m_ask}));
    column->addWidget(m_status);
    column->addSpacing(24);
    column->addWidget(paragraph(tr("Or begin with a salt-ssh roster, an Ansible inventory, a spreadsheet or a list:")));
    column->addLayout(others);
    QPushButton *latest = actionButton(actions[Act::LatestRun]);
    latest->setParent(card);
    latest->setVisible(actions[Act::LatestRun]->isEnabled());
    connect(actions[Act::LatestRun], &QAction::enabledChanged, latest, &QWidget::setVisible);
    column->addWidget(latest, 0, Qt::AlignLeft);
    column->addStretch(3);
    hbox({card}, this);
}

void WelcomePage::submit()
{
    if (m_address->text().trimmed().isEmpty())
        return showProblem(tr("Type the master's address first."));
    const auto master = parseAddress(m_address->text().trimmed());
    if (master)
        emit masterGiven(*master);
    else
        showProblem(master.error().message);
}

void WelcomePage::showBusy(const QString &text)
{
    m_ask->setEnabled(false);
    m_status->say(Tone::Busy, text);
}

void WelcomePage::showProblem(const QString &text)
{
    m_ask->setEnabled(true);
    m_status->say(Tone::Error, text);
}

} // namespace saltlift
