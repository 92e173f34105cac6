#pragma once

#include "models/base/result.h"

namespace saltlift {

/// A repository of Salt's packages. An empty field takes its value from Salt's own repository.
struct PackageSource {
    QString address;
    QString suite; ///< For apt, with its components.
    QString key;   ///< The address of the signing key.
    QString fingerprint;
    QString plainFingerprint() const { return QString(fingerprint).remove(' ').toUpper(); }
    bool operator==(const PackageSource &) const = default;
    static void fields(const auto &field)
    {
        field("address", &PackageSource::address);
        field("suite", &PackageSource::suite);
        field("key", &PackageSource::key);
        field("fingerprint", &PackageSource::fingerprint);
    }
};

/// Returns an error if a value could not be written to a source file, or holds a password.
std::optional<Error> validate(const PackageSource &source);

} // namespace saltlift
