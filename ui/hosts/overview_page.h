#pragma once

#include "models/views/hosts/overview.h"
#include "ui/change/spread_bar.h"
#include "ui/hosts/trend_chart.h"
#include "ui/widgets/text_table.h"

class QPushButton;

namespace saltlift {

/// How many hosts are at the target, behind and broken: in all, by master and group, and over past runs.
class OverviewPage : public QWidget
{
    Q_OBJECT

public:
    OverviewPage();

    void refresh(const FleetSummary &summary);
    TrendChart &trend() const { return *m_trend; }

signals:
    void hostsWanted(const saltlift::HostFilter &filter);

private:
    QList<QPushButton *> m_cards;
    SpreadBar *m_spread = new SpreadBar;
    TextTable *m_parts;
    TrendChart *m_trend = new TrendChart;
    QList<CountsLine> m_lines;
};

} // namespace saltlift
