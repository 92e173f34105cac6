#pragma once

#include "models/views/host_filter_model.h"

#include <QStyledItemDelegate>

namespace saltlift {

/// A selected row is only tinted, so that its marks, its steps and its button stay as easy to read as the others'.
void paintCellGround(QPainter &painter, const QStyleOptionViewItem &option);

/// The status cell: a mark and words, with a progress bar in a run, and a repair's steps beside the place of its
/// button.
class StatusDelegate : public QStyledItemDelegate
{
public:
    StatusDelegate(const HostFilterModel &model, QWidget *view);

    void paint(QPainter *painter, const QStyleOptionViewItem &option, const QModelIndex &index) const override;

    int plainHeight() const;
    /// What the row needs in a cell of this width.
    int height(int row, int width) const;
    QRect buttonRect(const QRect &cell) const;

private:
    QRect textRect(const QRect &cell, int reserved) const;

    const HostFilterModel &m_model;
    QWidget *m_view;
};

} // namespace saltlift
