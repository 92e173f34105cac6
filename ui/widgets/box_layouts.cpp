#include "ui/widgets/box_layouts.h"

#include "models/base/one_of.h"

namespace saltlift {
namespace {

QBoxLayout *fillBox(QBoxLayout *box, std::initializer_list<BoxItem> items)
{
    for (const BoxItem &item : items) {
        std::visit(Overloaded{[&](QWidget *widget) { box->addWidget(widget, item.stretch); },
                              [&](QLayout *layout) { box->addLayout(layout, item.stretch); },
                              [&](Stretch stretch) { box->addStretch(stretch.factor); },
                              [&](Spacing spacing) { box->addSpacing(spacing.pixels); }},
                   item.content);
    }
    return box;
}

} // namespace

QBoxLayout *hbox(std::initializer_list<BoxItem> items, QWidget *parent)
{
    return fillBox(new QHBoxLayout(parent), items);
}

QBoxLayout *vbox(std::initializer_list<BoxItem> items, QWidget *parent)
{
    return fillBox(new QVBoxLayout(parent), items);
}

} // namespace saltlift
