#include "ui/hosts/shares_bar.h"

#include "ui/style/theme.h"

#include <QPainter>

namespace saltlift {

SharesBar::SharesBar()
{
    setFixedHeight(10);
}

void SharesBar::setShares(const QList<std::pair<Tone, int>> &shares)
{
    if (std::exchange(m_shares, shares) != shares)
        update();
}

void SharesBar::paintEvent(QPaintEvent *)
{
    QPainter painter(this);
    paintShares(painter, rect(), m_shares, palette());
}

} // namespace saltlift
