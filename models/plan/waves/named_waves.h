#pragma once

#include "models/fleet/fleet.h"
#include "models/fleet/selection.h"
#include "models/options/plan_options.h"
#include "models/targeting/target.h"

namespace saltlift {

/// Tells which of a plan's named waves a host belongs to.
class WaveMatcher
{
public:
    /// The waves have passed validate().
    WaveMatcher(const QList<NamedWave> &waves, const Fleet &fleet);

    /// An index into the waves, or their number if none takes the host.
    qsizetype waveOf(const QString &host) const { return m_waves.value(host, m_rest); }

private:
    QHash<QString, qsizetype> m_waves;
    qsizetype m_rest;
};

/// The waves have passed validate().
QList<Target> targetsOf(const QList<NamedWave> &waves);

/// A mistyped target would let its hosts go with an earlier wave, so each must match some host of the fleet.
std::optional<Error> checkNamedWaves(const QList<NamedWave> &waves, const Fleet &fleet);

} // namespace saltlift
