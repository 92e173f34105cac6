#include "ui/hosts/inspector.h"

#include "models/views/changes/change_rows.h"
#include "models/views/changes/rehearsal_rows.h"
#include "models/views/details/cause_details.h"
#include "models/views/details/details.h"
#include "ui/widgets/box_layouts.h"

#include <QTabBar>
#include <QTabWidget>

namespace saltlift {

Inspector::Inspector(const HostTableModel &model, const Actions &actions)
    : m_model(model), m_tabs(new QTabWidget), m_details(new DetailView("details", tr("Details"))),
      m_log(new LogPane(actions[Act::EnlargeLog])),
      m_history(new TextTable("history", tr("Host's history"),
                              {tr("Outcome"), tr("When"), tr("Version"), tr("Run"), tr("Reason")})),
      m_change(new DetailView("change", tr("The change's story")))
{
    setObjectName("hostPane");
    setAutoFillBackground(true);
    setBackgroundRole(QPalette::Base);
    emphasize(m_title);
    QLayout *head = hbox({{m_title, 1},
                          toolButton(actions[Act::OpenTerminal], Symbol::Terminal),
                          toolButton(actions[Act::CopyDiagnosis], Symbol::Copy)});
    head->setContentsMargins(10, 4, 4, 0);
    head->setSpacing(0);
    QLayout *layout = vbox({head, m_tabs}, this);
    layout->setContentsMargins({});
    layout->setSpacing(0);

    m_history->setPlaceholder(tr("No run has touched this host."));
    for (QFrame *frame : std::initializer_list<QFrame *>{m_details, m_history, m_change})
        frame->setFrameShape(QFrame::NoFrame);
    m_tabs->setAccessibleName(tr("Details, log, history and change"));
    m_tabs->tabBar()->setAccessibleName(m_tabs->accessibleName());
    m_tabs->setDocumentMode(true);
    m_tabs->setUsesScrollButtons(false);
    const auto addTab = [&](Act act, QWidget *tab, const QString &title) {
        m_tabs->addTab(tab, title);
        actions.on(act, this, [this, tab] {
            show();
            bringUp(*tab);
            tab->setFocus();
        });
    };
    addTab(Act::GoToDetails, m_details, tr("Details"));
    addTab(Act::GoToLog, m_log, tr("Log"));
    addTab(Act::GoToHistory, m_history, tr("History"));
    addTab(Act::GoToChange, m_change, tr("Change"));
    actions.on(Act::EnlargeLog, m_log, &LogPane::enlarge);
    showHost({});
}

void Inspector::bringUp(QWidget &tab)
{
    m_tabs->setCurrentWidget(&tab);
}

void Inspector::showHost(const QString &name)
{
    const HostRow *row = m_model.find(name);
    m_title->say(row ? row->cells[NameColumn] : tr("No host selected"));
    m_details->setDetails(
        name, row ? hostDetails(m_model, *row, QDateTime::currentDateTime())
                  : Details{{Detail::Kind::Aside, tr("Select a host to see its findings, its log and its history.")}});
}

void Inspector::showCauses(const QList<CauseGroup> &causes)
{
    const auto find = [this](const QString &name) {
        return m_model.find(name) ? &m_model.find(name)->record : nullptr;
    };
    Details details;
    for (const CauseGroup &group : causes) {
        details << causeDetails(group, find);
        if (group.cause.id == failedCause)
            addDetail(details, Detail::Kind::Aside, tr("Select a host to read why."));
    }
    m_title->say(tr("What the repairs run"));
    m_details->setDetails("\ncauses", details);
}

void Inspector::showRemedies(const QList<SharedCause> &causes)
{
    m_title->say(tr("What to do"));
    m_details->setDetails("\nremedies", rehearsalDetails(causes));
}

void Inspector::showChange(const QStringList &failed)
{
    m_change->setDetails({}, changeDetails(m_model.runs(), failed));
}

} // namespace saltlift
