#include "ui/run_panel.h"

#include "models/base/text.h"
#include "ui/timeline_delegate.h"

#include <QBoxLayout>

namespace saltlift {

RunPanel::RunPanel(const HostTableModel &model, const Actions &actions)
    : m_model(model),
      m_waves(new TextTable("waves", tr("Waves"), {tr("Wave"), tr("State"), tr("Hosts"), tr("Timeline")})),
      m_decisions(new TextTable("decisions", tr("Decisions"), {tr("When"), tr("What")}, -1))
{
    setObjectName("runPanel");
    emphasize(m_title, 1.2);
    emphasize(m_note);
    m_title->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    auto *head = new QHBoxLayout;
    head->addWidget(m_mark);
    head->addWidget(m_title, 1);
    const QList<std::pair<Act, QString>> buttons{{Act::Pause, {}},
                                                 {Act::Stop, tr("Stop…")},
                                                 {Act::Resume, {}},
                                                 {Act::Retry, {}},
                                                 {Act::RollBackRun, tr("Roll back…")},
                                                 {Act::ReportRun, tr("Report…")},
                                                 {Act::CloseRun, tr("Close")}};
    for (const auto &[act, text] : buttons)
        head->addWidget(buttonWhileEnabled(actions[act], text, this));

    auto *figures = new QHBoxLayout;
    figures->addWidget(m_counts, 1);
    figures->addWidget(m_clock);
    auto *question = new QHBoxLayout;
    question->addWidget(m_note, 1);
    for (const Act act : {Act::Approve, Act::RestoreSetting, Act::KeepSetting})
        question->addWidget(buttonWhileEnabled(actions[act], {}, this));

    m_waves->setItemDelegateForColumn(3, new TimelineDelegate(model, this));
    m_waves->setSelectionMode(QAbstractItemView::NoSelection);
    auto *tables = new QHBoxLayout;
    tables->addWidget(m_waves, 3);
    tables->addWidget(m_decisions, 2);
    m_waves->setHeaderHidden(true);
    m_decisions->setHeaderHidden(true);

    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins(0, 2, 0, 2);
    layout->setSpacing(4);
    layout->addLayout(head);
    layout->addLayout(figures);
    layout->addLayout(question);
    layout->addLayout(tables);
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Maximum);
    hide();

    m_ticker.setInterval(1000);
    connect(&m_ticker, &QTimer::timeout, this, &RunPanel::tick);
}

void RunPanel::refresh(Driver driver)
{
    const RunState *run = m_model.run();
    setVisible(run != nullptr);
    if (!run || run->isFinished())
        m_ticker.stop();
    else if (!m_ticker.isActive())
        m_ticker.start();
    if (!run)
        return;

    const RunHeadline headline = runHeadline(*run, driver);
    m_mark->setTone(headline.tone);
    m_title->setText(printableLine(headline.title));
    m_counts->setText(headline.counts);
    m_note->setText(printableLine(headline.note.left(600)));
    m_note->setHidden(headline.note.isEmpty());

    const qsizetype decided = m_decisions->rows().size();
    m_waves->setRows(waveRows(*run));
    m_decisions->setRows(decisionRows(*run));
    m_decisions->setHidden(run->decisions().isEmpty());
    const auto lines = std::clamp<qsizetype>(std::max(run->waves().size(), run->decisions().size()), 1, 4);
    const int height = static_cast<int>(lines) * (fontMetrics().height() + 8) + 2 * m_waves->frameWidth();
    m_waves->setFixedHeight(height);
    m_decisions->setFixedHeight(height);
    if (decided != m_decisions->rows().size())
        m_decisions->scrollToBottom();
    if (std::exchange(m_shownWave, run->currentWave()) != run->currentWave())
        m_waves->scrollTo(m_waves->model()->index(m_shownWave, 0), QAbstractItemView::PositionAtCenter);
    tick();
}

void RunPanel::tick()
{
    if (const RunState *run = m_model.run())
        m_clock->setText(printableLine(runClock(*run, QDateTime::currentDateTime())));
    m_waves->viewport()->update();
}

} // namespace saltlift
