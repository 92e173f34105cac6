#include "models/proof/outcome.h"
#include "tests/simulator/night.h"

#include <QCommandLineParser>
#include <QCoreApplication>
#include <QHashSeed>
#include <QTranslator>

#include <cstdio>

using namespace saltlift;
using namespace saltlift::simulator;

namespace {

class MarkingTranslator : public QTranslator
{
public:
    QString translate(const char *, const char *english, const char *, int) const override
    {
        return translationMark + QString::fromUtf8(english);
    }
    bool isEmpty() const override { return false; }
};

} // namespace

int main(int argc, char **argv)
{
    QHashSeed::setDeterministicGlobalSeed();
    const QCoreApplication application(argc, argv);
    MarkingTranslator translator;
    QCoreApplication::installTranslator(&translator);
    QCommandLineParser parser;
    parser.addHelpOption();
    parser.addOptions(
        {{"seed", "The first seed (1).", "N", "1"},
         {"count", "How many seeds. With one, which is the default, all that happens is printed.", "N", "1"}});
    parser.process(application);
    const quint32 first = parser.value("seed").toUInt();
    const quint32 count = parser.value("count").toUInt();
    if (count == 0)
        parser.showHelp(2);

    int failures = 0;
    QMap<QString, int> outcomes;
    for (quint32 seed = first; seed < first + count; ++seed) {
        NightReport report = simulateNight(seed, count == 1);
        if (seed % 100 == 0 && report.digest != simulateNight(seed, false).digest)
            report.broken = "Replay: the same seed went another way";
        for (const auto &[id, hosts] : report.outcomes.asKeyValueRange())
            outcomes[id] += hosts;
        if (report.broken.isEmpty())
            continue;
        ++failures;
        std::printf("saltlift-simulator --seed %u: %s\n", seed, qPrintable(report.broken));
        std::fflush(stdout);
    }
    std::printf("%u seeds, %d failed. Hosts by outcome:", count, failures);
    bool anyUnseen = false;
    QList<const char *> ids(enumIds<Outcome>.begin(), enumIds<Outcome>.end());
    ids << "reverted";
    for (const char *id : std::as_const(ids)) {
        std::printf(" %s %d", id, outcomes.value(id));
        anyUnseen |= outcomes.value(id) == 0;
    }
    std::puts("");
    // Many nights in which some outcome never comes up have not tested the engine.
    return failures > 0 || (anyUnseen && count >= 1000) ? 1 : 0;
}
