#pragma once

#include "models/views/changes/timeline.h"
#include "ui/widgets/text_table.h"

namespace saltlift {

/// The waves of a change, each with its counts and with a bar on an axis of time.
class TimelineView : public TextTable
{
    Q_OBJECT

public:
    TimelineView();

    void setTimeline(const Timeline &timeline);

private:
    Timeline m_timeline;
};

} // namespace saltlift
