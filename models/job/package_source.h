#pragma once

#include "models/base/result.h"
#include "models/job/step.h"

namespace saltlift {

/// A repository of Salt's packages. What is empty is as in Salt's own.
struct PackageSource {
    QString address;
    QString suite; ///< For apt, with its components.
    QString key;   ///< Its address.
    QString fingerprint;
    bool operator==(const PackageSource &) const = default;
};

/// An error for what could not stand in a source's file, or holds a password.
std::optional<Error> validate(const PackageSource &source);

/// Replaces the host's retired sources. Nothing if it has none.
Steps moveSourceSteps(const Facts &facts);
/// The same steps, with that source in place of Salt's own.
Steps withSource(Steps steps, const PackageSource &source);

QString sourceDiff(const Step &step, PackageManager manager);

} // namespace saltlift
