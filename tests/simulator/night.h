#pragma once

#include <QMap>
#include <QString>

namespace saltlift::simulator {

/// The simulator's translator puts this before each text that it is asked for.
constexpr QChar translationMark = u'§';

struct NightReport {
    QString broken;              ///< The first promise that was broken; empty if none was.
    QByteArray digest;           ///< Of all that happened.
    QMap<QString, int> outcomes; ///< By id, of every host in every run.
};

/// One maintenance window, wholly decided by the seed: the fleet, the options, the operator and all that goes wrong.
NightReport simulateNight(quint32 seed, bool tracing);

} // namespace saltlift::simulator
