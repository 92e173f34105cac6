#pragma once

#include "models/fleet/saved/fleet_counts.h"

#include <QWidget>

namespace saltlift {

/// Where the fleet stood after each of its last runs, as one column each.
class TrendChart : public QWidget
{
    Q_OBJECT

public:
    TrendChart();

    void setMilestones(const QList<Milestone> &milestones);

protected:
    void paintEvent(QPaintEvent *) override;

private:
    void paintColumn(QPainter &painter, const QRectF &place, const Milestone &milestone, int most) const;

    QList<Milestone> m_milestones;
};

} // namespace saltlift
