// One program holds every target, as most of the build is shared. SALTLIFT_FUZZ names the one to run.

#include "tests/fuzz/fuzzer.h"

#include <QMap>

#include <cstdint>
#include <cstdio>
#include <cstdlib>

namespace saltlift::fuzz {

namespace {

using Run = void (*)(const QByteArray &);

QMap<QByteArray, Run> &targets()
{
    static QMap<QByteArray, Run> byName;
    return byName;
}

} // namespace

Fuzzer::Fuzzer(const char *name, Run run)
{
    targets().insert(name, run);
}

void require(bool holds, const char *property)
{
    if (holds)
        return;
    std::fprintf(stderr, "ERROR: it does not hold that %s\n", property);
    std::abort();
}

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t *data, std::size_t size)
{
    static const Run run = targets().value(qgetenv("SALTLIFT_FUZZ"));
    require(run != nullptr, "SALTLIFT_FUZZ names a target");
    run(QByteArray(reinterpret_cast<const char *>(data), static_cast<qsizetype>(size)));
    return 0;
}

} // namespace saltlift::fuzz
