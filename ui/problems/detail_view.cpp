#include "ui/problems/detail_view.h"

#include "ui/style/theme.h"
#include "ui/widgets/plain_widgets.h"

#include <QBoxLayout>
#include <QScrollBar>

namespace saltlift {

DetailView::DetailView(const QString &name, const QString &accessibleName)
{
    setObjectName(name);
    setAccessibleName(accessibleName);
    setWidgetResizable(true);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setBackgroundRole(QPalette::Base);
}

void DetailView::setDetails(const QString &subject, const Details &details)
{
    if (subject == m_subject && details == m_details)
        return;
    const int scrolled = subject == m_subject ? verticalScrollBar()->value() : 0;
    m_subject = subject;
    m_details = details;

    auto *page = new QWidget;
    page->setBackgroundRole(QPalette::Base);
    auto *layout = new QVBoxLayout(page);
    layout->setSpacing(5);
    for (const Detail &detail : details) {
        if (detail.kind == Detail::Kind::Heading && !layout->isEmpty())
            layout->addSpacing(8);
        QWidget *widget = makeWidget(detail);
        layout->addWidget(widget, 0, detail.kind == Detail::Kind::Button ? Qt::AlignLeft : Qt::Alignment());
        if (detail.kind == Detail::Kind::Line)
            static_cast<ToneLine *>(widget)->say(detail.tone, detail.text);
    }
    layout->addStretch(1);
    // The old page is deleted later, because a click on one of its buttons may have caused this call.
    if (QWidget *old = takeWidget()) {
        old->hide();
        old->deleteLater();
    }
    setWidget(page);
    verticalScrollBar()->setValue(scrolled);
}

QWidget *DetailView::makeWidget(const Detail &detail)
{
    if (detail.kind == Detail::Kind::Line)
        return new ToneLine;
    if (detail.kind == Detail::Kind::Button) {
        QPushButton *button = namedButton(' ' + literalCaption(detail.text),
                                          detail.choice ? "choose " + idOf(*detail.choice) : "repairShown");
        button->setIcon(iconOf(Symbol::Repair));
        connect(button, &QPushButton::clicked, this, [this, choice = detail.choice] { emit chosen(choice); });
        return button;
    }
    QLabel *label = paragraph(detail.text.left(8000));
    if (detail.kind == Detail::Kind::Heading)
        emphasize(label);
    if (detail.kind == Detail::Kind::Code) {
        label->setFont(codeFont());
        label->setMargin(6);
        label->setAutoFillBackground(true);
        label->setBackgroundRole(QPalette::Window);
    }
    return label;
}

} // namespace saltlift
