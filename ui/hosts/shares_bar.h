#pragma once

#include "models/views/tone.h"

#include <QWidget>

namespace saltlift {

/// A bar of hosts by how they stand. The words beside it say the same.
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
