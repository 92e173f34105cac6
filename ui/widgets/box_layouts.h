#pragma once

#include <QBoxLayout>

#include <variant>

namespace saltlift {

/// Empty space that grows.
struct Stretch {
    int factor = 0;
};

/// Empty space of a fixed size.
struct Spacing {
    int pixels = 0;
};

/// One part of a box layout. Write `{widget, 1}` to give it a stretch factor.
struct BoxItem {
    template <typename Content>
    BoxItem(Content what, int factor = 0) : content(what), stretch(factor)
    {}

    std::variant<QWidget *, QLayout *, Stretch, Spacing> content;
    int stretch;
};

// With a parent, the new layout becomes that widget's layout.
QBoxLayout *hbox(std::initializer_list<BoxItem> items, QWidget *parent = nullptr);
QBoxLayout *vbox(std::initializer_list<BoxItem> items, QWidget *parent = nullptr);

} // namespace saltlift
