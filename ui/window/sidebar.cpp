#include "ui/window/sidebar.h"

#include "ui/style/tone_delegate.h"

#include <QHeaderView>

namespace saltlift {

namespace {

class CountDelegate : public ToneDelegate
{
public:
    using ToneDelegate::ToneDelegate;

protected:
    void initStyleOption(QStyleOptionViewItem *option, const QModelIndex &index) const override
    {
        ToneDelegate::initStyleOption(option, index);
        option->displayAlignment = Qt::AlignRight | Qt::AlignVCenter;
    }
};

// The second column goes under the first, since the list is narrow.
class TwoLineDelegate : public ToneDelegate
{
public:
    using ToneDelegate::ToneDelegate;

    QSize sizeHint(const QStyleOptionViewItem &option, const QModelIndex &) const override
    {
        return {0, 2 * option.fontMetrics.height() + 10};
    }

protected:
    void initStyleOption(QStyleOptionViewItem *option, const QModelIndex &index) const override
    {
        ToneDelegate::initStyleOption(option, index);
        option->text += QChar::LineSeparator + index.siblingAtColumn(1).data().toString();
    }
};

} // namespace

Sidebar::Sidebar()
    : QSplitter(Qt::Vertical), m_filters(new TextTable("filters", tr("Filters"), {tr("Filter"), tr("Hosts")})),
      m_runs(new TextTable("runs", tr("Changes"), {tr("Changes"), tr("State")}))
{
    setObjectName("sidebar");
    m_filters->setHeaderHidden(true);
    m_filters->setItemDelegateForColumn(1, new CountDelegate(this));
    m_filters->header()->setStretchLastSection(false);
    m_filters->header()->setSectionResizeMode(0, QHeaderView::Stretch);
    m_filters->header()->setSectionResizeMode(1, QHeaderView::ResizeToContents);

    m_runs->setItemDelegate(new TwoLineDelegate(this));
    m_runs->hideColumn(1);
    m_runs->header()->setSectionResizeMode(0, QHeaderView::Stretch);
    m_runs->setPlaceholder(tr("Upgrades and repairs are kept here."));

    for (TextTable *list : {m_filters, m_runs}) {
        list->setFrameShape(NoFrame);
        list->viewport()->setBackgroundRole(QPalette::Window);
        list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    }
    addWidget(m_filters);
    addWidget(m_runs);
    setChildrenCollapsible(false);
    setSizes({680, 320});
}

} // namespace saltlift
