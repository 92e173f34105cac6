#include "ui/host_pane.h"

#include "ui/plain_widgets.h"

#include <QBoxLayout>
#include <QTabWidget>

namespace saltlift {

HostPane::HostPane(const HostTableModel &model, const Actions &actions)
    : m_model(model), m_title(plainLabel({}, "hostTitle")), m_details(new DetailView("details", tr("Host's details"))),
      m_history(new TextTable("history", tr("Host's history"),
                              {tr("Outcome"), tr("When"), tr("Run"), tr("Version"), tr("Reason")}))
{
    setObjectName("hostPane");
    emphasize(m_title, 1.1);
    m_title->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    auto *head = new QHBoxLayout;
    head->addSpacing(4);
    head->addWidget(m_title, 1);
    head->addWidget(actionButton(actions[Act::OpenTerminal]));
    head->addWidget(actionButton(actions[Act::CopyDiagnosis]));
    auto *left = new QWidget;
    auto *layout = new QVBoxLayout(left);
    layout->setContentsMargins({});
    layout->setSpacing(3);
    layout->addLayout(head);
    layout->addWidget(m_details);

    m_history->setPlaceholder(tr("No run has touched this host."));
    auto *tabs = new QTabWidget;
    tabs->setAccessibleName(tr("Log and history"));
    tabs->setDocumentMode(true);
    tabs->addTab(m_log, tr("Log"));
    tabs->addTab(m_history, tr("History"));
    addWidget(left);
    addWidget(tabs);
    setChildrenCollapsible(false);
    setSizes({1000, 1000});

    actions.on(Act::GoToDetails, this, [this] { m_details->setFocus(); });
    for (const auto &[act, page] : {std::pair<Act, QWidget *>(Act::GoToLog, m_log), {Act::GoToHistory, m_history}}) {
        actions.on(act, this, [tabs, page = page] {
            tabs->setCurrentWidget(page);
            page->setFocus();
        });
    }
    showHost({});
}

void HostPane::showHost(const QString &name)
{
    const HostRow *row = m_model.find(name);
    m_title->setText(row ? row->cells[NameColumn] : tr("No host selected"));
    m_details->setDetails(
        name, row ? hostDetails(m_model, *row, QDateTime::currentDateTime())
                  : Details{{Detail::Kind::Aside, tr("Select a host to see its findings, its log and its history.")}});
}

} // namespace saltlift
