#pragma once

#include "models/views/hosts/fleet_summary.h"

#include <QWidget>

namespace saltlift {

/// How the fleet is spread over versions: one labelled segment a release, the newest first.
class SpreadBar : public QWidget
{
    Q_OBJECT

public:
    SpreadBar();
    void setSpread(const QList<ReleaseShare> &spread);

protected:
    void paintEvent(QPaintEvent *) override;

private:
    QString caption(const ReleaseShare &share) const;

    QList<ReleaseShare> m_spread;
};

} // namespace saltlift
