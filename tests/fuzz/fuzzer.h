#pragma once

#include <QByteArray>

namespace saltlift::fuzz {

/// Defining one adds a target. Its seeds are in seeds/NAME.
struct Fuzzer {
    Fuzzer(const char *name, void (*run)(const QByteArray &input));
};

/// Ends the run as a find unless the property holds.
void require(bool holds, const char *property);

} // namespace saltlift::fuzz
