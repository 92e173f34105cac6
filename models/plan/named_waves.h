#pragma once

#include "models/fleet/fleet.h"
#include "models/fleet/target.h"
#include "models/plan/plan_options.h"

namespace saltlift {

/// Tells which of a plan's named waves a host belongs to.
class WaveMatcher
{
public:
    /// The waves have passed validate().
    explicit WaveMatcher(const QList<NamedWave> &waves);

    /// An index into the waves, or their number if none takes the host.
    qsizetype waveOf(const Host &host) const;

private:
    QMap<qsizetype, Target> m_targets;
    qsizetype m_rest;
};

/// A mistyped target would let its hosts go with an earlier wave, so each must match some host of the fleet.
std::optional<Error> checkNamedWaves(const QList<NamedWave> &waves, const Fleet &fleet);

} // namespace saltlift
