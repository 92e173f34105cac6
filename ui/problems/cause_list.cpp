#include "ui/problems/cause_list.h"

#include "ui/style/theme.h"
#include "ui/widgets/box_layouts.h"
#include "ui/widgets/plain_widgets.h"

#include <QPainter>

namespace saltlift {

class CauseList::Line : public QWidget
{
public:
    Line(CauseList &list, const Cause &cause)
        : m_list(list), m_group{cause}, m_title(namedButton({}, "cause " + cause.id)),
          m_button(namedButton({}, "repair " + cause.id))
    {
        setFixedHeight(list.lineHeight());
        m_title->setFlat(true);
        m_title->setToolTip(CauseList::tr("Show only these hosts"));
        emphasize(m_title);
        m_button->setFixedWidth(std::max(fontMetrics().horizontalAdvance(CauseList::tr("Repair %n…", nullptr, 8888)),
                                         fontMetrics().horizontalAdvance(CauseList::tr("Rejoin"))) +
                                24);
        m_action->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
        QLayout *layout = hbox({m_mark, m_title, {m_action, 1}, Spacing{10}, m_button}, this);
        layout->setContentsMargins(10, 0, 10, 1);
        layout->setSpacing(0);
        connect(m_title, &QPushButton::clicked, &list, [this] { emit m_list.chosen(m_chosen ? QString() : key()); });
        connect(m_button, &QPushButton::clicked, &list,
                [this] { emit m_list.actionWanted({m_group.cause, ticked()}); });
    }

    QString key() const { return m_group.cause.key(); }
    bool isResolved() const { return m_group.hosts.isEmpty() && m_busy.isEmpty(); }
    QWidget *title() const { return m_title; }
    QWidget *button() const { return m_button; }

    void setChosen(bool chosen)
    {
        if (std::exchange(m_chosen, chosen) != chosen)
            update();
    }

    void follow(const CauseGroup *group)
    {
        const HostTableModel &hosts = m_list.m_hosts.hosts();
        m_busy << std::exchange(m_group.hosts, {});
        m_busy.removeIf([&](const QString &name) {
            return !hosts.find(name) || !isBusy(*hosts.find(name)) || !hosts.cause(*hosts.find(name)).id.isEmpty();
        });
        if (group)
            m_group = *group;
        const Cause &cause = m_group.cause;
        const auto count = static_cast<int>(ticked().size());
        const auto busy = static_cast<int>(m_busy.size());
        m_mark->setTone(group ? markOf(cause.severity) : busy > 0 ? Tone::Busy : Tone::Good);
        m_title->setText(literalCaption(group      ? headlineOf(m_group)
                                        : busy > 0 ? CauseList::tr("%1: %n in progress", nullptr, busy).arg(cause.title)
                                                   : CauseList::tr("%1: none left").arg(cause.title)));
        m_action->say(isResolved()             ? QString()
                      : cause.action.isEmpty() ? CauseList::tr("Saltlift has no repair for this now")
                                               : cause.action);
        m_button->setText(cause.id == rejoinCause ? CauseList::tr("Rejoin")
                          : cause.asksFirst()     ? CauseList::tr("Repair %n…", nullptr, count)
                                                  : CauseList::tr("Repair %n", nullptr, count));
        m_button->setAccessibleName(m_title->text() + ". " + cause.action);
        m_button->setEnabled(count > 0);
        m_button->setVisible(group && !cause.action.isEmpty());
    }

protected:
    void paintEvent(QPaintEvent *) override
    {
        QPainter painter(this);
        if (m_chosen)
            painter.fillRect(rect(), selectionColor(palette()));
        painter.fillRect(0, height() - 1, width(), 1,
                         blend(palette().color(QPalette::Base), lineColor(palette()), 0.5F));
    }

private:
    QStringList ticked() const
    {
        QStringList names = m_group.hosts;
        names.removeIf([this](const QString &name) { return m_list.m_hosts.leftOut().contains(name); });
        return names;
    }

    CauseList &m_list;
    CauseGroup m_group;
    QStringList m_busy; ///< Hosts that had this cause, and that a run is working on.
    bool m_chosen = false;
    ToneMark *m_mark = new ToneMark;
    QPushButton *m_title;
    ElidedLabel *m_action = new ElidedLabel;
    QPushButton *m_button;
};

CauseList::CauseList(const HostFilterModel &hosts) : m_hosts(hosts), m_column(new QVBoxLayout)
{
    setObjectName("causes");
    setAccessibleName(tr("Causes"));
    setFrameShape(NoFrame);
    setWidgetResizable(true);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setFocusPolicy(Qt::NoFocus);
    m_empty = paragraph(tr("No host needs attention."));
    m_empty->setAlignment(Qt::AlignCenter);
    auto *page = new QWidget;
    page->setBackgroundRole(QPalette::Base);
    page->setLayout(m_column);
    m_column->setContentsMargins({});
    m_column->setSpacing(0);
    m_column->addWidget(m_empty, 1);
    m_column->addStretch();
    setWidget(page);
}

int CauseList::lineHeight() const
{
    return fontMetrics().height() + 15;
}

void CauseList::setCauses(const QList<CauseGroup> &causes)
{
    QHash<QString, const CauseGroup *> byKey;
    for (const CauseGroup &group : causes) {
        byKey.insert(group.cause.key(), &group);
        if (std::ranges::find(m_lines, group.cause.key(), &Line::key) != m_lines.end())
            continue;
        auto *line = new Line(*this, group.cause);
        m_column->insertWidget(static_cast<int>(m_lines.size()), line);
        setTabOrder(m_lines.isEmpty() ? static_cast<QWidget *>(this) : m_lines.last()->button(), line->title());
        setTabOrder(line->title(), line->button());
        m_lines << line;
    }
    for (Line *line : std::as_const(m_lines))
        line->follow(byKey.value(line->key()));
    m_empty->setVisible(m_lines.isEmpty());
    setFocusProxy(m_lines.isEmpty() ? nullptr : m_lines.first()->title());
}

void CauseList::forgetResolved()
{
    setFocusProxy(nullptr);
    m_lines.removeIf([](Line *line) {
        if (!line->isResolved())
            return false;
        line->hide();
        line->deleteLater();
        return true;
    });
}

void CauseList::markChosen(const QString &key)
{
    for (Line *line : std::as_const(m_lines))
        line->setChosen(line->key() == key);
}

} // namespace saltlift
