#pragma once

#include "models/views/tone.h"

#include <QWidget>

namespace saltlift {

/// A bar that shows the share of hosts in each state. The text beside it gives the same information.
class SharesBar : public QWidget
{
public:
    SharesBar();

    void setShares(const QList<std::pair<Tone, int>> &shares);

protected:
    void paintEvent(QPaintEvent *) override;

private:
    QList<std::pair<Tone, int>> m_shares;
};

} // namespace saltlift
