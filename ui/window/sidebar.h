#pragma once

#include "ui/widgets/text_table.h"

#include <QSplitter>

namespace saltlift {

/// The filters with their counts, above the list of changes.
class Sidebar : public QSplitter
{
    Q_OBJECT

public:
    Sidebar();

    TextTable &filters() const { return *m_filters; }
    TextTable &runs() const { return *m_runs; }

private:
    TextTable *m_filters;
    TextTable *m_runs;
};

} // namespace saltlift
