#pragma once

#include "models/views/hosts/host_filter_model.h"

#include <QScrollArea>

class QLabel;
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
    int lineHeight() const;

signals:
    /// Asks to show the hosts of this cause, or of all causes if the key is empty.
    void chosen(const QString &key);
    /// `group` does not include the hosts that the operator has left out.
    void actionWanted(const saltlift::CauseGroup &group);

private:
    class Line;

    const HostFilterModel &m_hosts;
    QVBoxLayout *m_column;
    QLabel *m_empty;
    QList<Line *> m_lines;
};

} // namespace saltlift
