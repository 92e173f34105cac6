#include "ui/window/status_strip.h"

#include "models/base/text.h"
#include "models/views/changes/run_headline.h"
#include "models/views/hosts/overview.h"
#include "ui/hosts/shares_bar.h"
#include "ui/style/theme.h"
#include "ui/widgets/box_layouts.h"

#include <QPainter>

namespace saltlift {

StatusStrip::StatusStrip(const HostTableModel &model, const Actions &actions)
    : m_model(model), m_actions(actions), m_bar(new SharesBar)
{
    setObjectName("runPanel");
    emphasize(m_title, 1.35);
    QLayout *words = vbox({m_title, m_note});
    words->setSpacing(0);
    QLayout *figures = vbox({Stretch(), m_bar, m_clock, Stretch()});
    figures->setSpacing(3);
    m_bar->setFixedWidth(fontMetrics().horizontalAdvance('0') * 36);

    QBoxLayout *layout = hbox({m_mark, Spacing{4}, {words, 1}}, this);
    layout->setContentsMargins(12, 6, 10, 6);
    // Buttons that appear and disappear are on the left, so that the buttons of a run in progress never move.
    const auto add = [&](Act act, const QString &text) {
        m_buttons.insert(act, actionButton(actions[act], text));
        layout->addWidget(m_buttons.value(act));
    };
    for (const Act act : {Act::KeepSetting, Act::RestoreSetting, Act::Approve})
        add(act, {});
    layout->addSpacing(6);
    layout->addLayout(figures);
    layout->addSpacing(6);
    add(Act::Resume, {});
    add(Act::Retry, {});
    add(Act::WriteFix, {});
    add(Act::ChangeLimits, tr("Limits…"));
    add(Act::Pause, {});
    add(Act::Stop, tr("Stop…"));
    add(Act::RollBackRun, tr("Roll back…"));
    add(Act::CloseRun, tr("Close"));
    add(Act::SetTarget, tr("Set the target…"));
    m_buttons.value(Act::Pause)->setMinimumWidth(fontMetrics().horizontalAdvance('0') * 11);
    setFixedHeight(QFontMetrics(m_title->font()).height() + fontMetrics().height() + 18);
}

void StatusStrip::refresh(const FleetSummary &summary, const QString &target)
{
    if (const RunState *run = m_model.run())
        showRun(*run, summary);
    else
        showFleet(summary, target);
}

void StatusStrip::showFleet(const FleetSummary &summary, const QString &target)
{
    const HostCounts &hosts = summary.census.all;
    setAmber(false);
    m_mark->setTone(summary.scanning > 0            ? Tone::Busy
                    : hosts[Position::Broken] > 0   ? Tone::Error
                    : hosts[Position::Behind] > 0   ? Tone::Upgradable
                    : hosts[Position::NotKnown] > 0 ? Tone::Unknown
                                                    : Tone::Good);
    m_title->say(countsOf(hosts));
    m_note->say(targetText(target) + QStringLiteral("  ·  ") + freshnessOf(summary, QDateTime::currentDateTime()));
    m_bar->setShares(sharesOf(hosts));
    m_clock->say(tr("%1 of %2 at the target").arg(hosts[Position::AtTarget]).arg(hosts.total()));
    showButtons({Act::SetTarget}, {});
}

void StatusStrip::showRun(const RunState &run, const FleetSummary &summary)
{
    const QDateTime now = QDateTime::currentDateTime();
    const Driver driver = m_model.runs().driverOf(run);
    RunHeadline headline = runHeadline(run, driver, now);
    if (run.isFinished())
        headline = withCurrentHostState(headline, run, summary.failed, summary.broken);
    setAmber(headline.wantsOperator);
    m_mark->setTone(headline.tone);
    m_title->say(headline.title);
    m_note->say(headline.note);
    m_bar->setShares(runShares(run));
    m_clock->say(runClock(run, now));

    QList<Act> acts{Act::KeepSetting, Act::RestoreSetting, Act::Approve,     Act::Resume,
                    Act::Retry,       Act::WriteFix,       Act::RollBackRun, Act::CloseRun};
    acts.removeIf([this](Act act) { return !m_actions[act]->isEnabled(); });
    std::optional<Act> primaryAct;
    for (const Act act : {Act::WriteFix, Act::Resume, Act::Retry, Act::Approve, Act::RestoreSetting})
        primaryAct = acts.contains(act) ? act : primaryAct;
    if (driver != Driver::Nobody && run.status() != RunStatus::AwaitingDecision)
        acts << Act::ChangeLimits << Act::Pause << Act::Stop;
    showButtons(acts, run.status() == RunStatus::Paused && driver != Driver::Nobody ? Act::Pause : primaryAct);
}

void StatusStrip::showButtons(const QList<Act> &acts, std::optional<Act> primaryAct)
{
    for (auto button = m_buttons.cbegin(); button != m_buttons.cend(); ++button)
        primary(*button, button.key() == primaryAct)->setVisible(acts.contains(button.key()));
    m_bar->setHidden(acts.contains(Act::KeepSetting));
    m_clock->setHidden(m_bar->isHidden());
}

// The amber is the same in the light and dark themes, because it must be visible from a distance.
void StatusStrip::setAmber(bool amber)
{
    if (std::exchange(m_amber, amber) == amber)
        return;
    QPalette colors;
    if (amber) {
        colors.setColor(QPalette::Window, 0xffc233);
        colors.setColor(QPalette::Base, 0xfff3d1);
        colors.setColor(QPalette::Button, 0xfff3d1);
        for (const auto role : {QPalette::WindowText, QPalette::Text, QPalette::ButtonText})
            colors.setColor(role, Qt::black);
    }
    setPalette(colors);
}

void StatusStrip::paintEvent(QPaintEvent *)
{
    QPainter painter(this);
    painter.fillRect(rect(), palette().color(m_amber ? QPalette::Window : QPalette::Base));
    painter.fillRect(0, 0, width(), 1, lineColor(palette()));
    painter.fillRect(0, height() - 1, width(), 1, lineColor(palette()));
}

} // namespace saltlift
