#pragma once

#include "models/views/hosts/host_filter_model.h"

#include <QScrollArea>

class QVBoxLayout;

namespace saltlift {

/// One line and one button for each cause. A line keeps its place when its hosts are repaired, so that no button moves
/// under the pointer, until forgetResolved().
class CauseList : public QScrollArea
{
    Q_OBJECT

public:
    explicit CauseList(const HostFilterModel &hosts);

    void setCauses(const QList<CauseGroup> &causes);
    void forgetResolved();
    /// An empty key marks none.
    void markChosen(const QString &key);
    /// Of one line.
    int lineHeight() const;

signals:
    /// Its hosts are to be shown, or with an empty key those of all causes.
    void chosen(const QString &key);
    /// Without the hosts that are left out.
    void actionWanted(const saltlift::CauseGroup &group);

private:
    class Line;

    const HostFilterModel &m_hosts;
    QVBoxLayout *m_column;
    QWidget *m_empty;
    QList<Line *> m_lines;
};

} // namespace saltlift
