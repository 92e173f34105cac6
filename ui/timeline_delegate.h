#pragma once

#include "models/views/host_table_model.h"

#include <QStyledItemDelegate>

namespace saltlift {

/// Draws a wave as a bar on the time axis of the run in view. Rows are waves.
class TimelineDelegate : public QStyledItemDelegate
{
public:
    TimelineDelegate(const HostTableModel &model, QObject *parent) : QStyledItemDelegate(parent), m_model(model) {}

    void paint(QPainter *painter, const QStyleOptionViewItem &option, const QModelIndex &index) const override;

private:
    const HostTableModel &m_model;
};

} // namespace saltlift
