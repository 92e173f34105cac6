#pragma once

#include "models/base/result.h"

namespace saltlift {

/// A repository of Salt's packages. What is empty is as in Salt's own.
struct PackageSource {
    QString address;
    QString suite; ///< For apt, with its components.
    QString key;   ///< Its address.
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

/// An error for what could not stand in a source's file, or holds a password.
std::optional<Error> validate(const PackageSource &source);

} // namespace saltlift
