#include "app/desktop/desktop.h"
#include "app/language/language.h"

#include <QApplication>
#include <QCommandLineParser>
#include <QFileInfo>

#include <cstdio>

namespace {

struct Main {
    Q_DECLARE_TR_FUNCTIONS(Main)
};

// Exits on --help, --version and bad usage.
saltlift::DesktopOptions readCommandLine(const QStringList &arguments)
{
    QCommandLineParser parser;
    parser.setApplicationDescription(Main::tr("Upgrades and repairs a Salt fleet."));
    const QCommandLineOption help({"h", "help"}, Main::tr("Show this help."));
    const QCommandLineOption version("version", Main::tr("Show the version."));
    const QCommandLineOption inventory({"i", "inventory"}, Main::tr("Open the hosts of this inventory."), "FILE");
    const QCommandLineOption config("F", Main::tr("Use this SSH configuration, as ssh -F does."), "FILE");
    const QCommandLineOption state("state-dir", Main::tr("Keep history, fleets and settings here."), "DIR");
    parser.addOptions({help, version, inventory, config, state});

    QString problem = parser.parse(arguments) ? QString() : parser.errorText();
    if (problem.isEmpty() && !parser.positionalArguments().isEmpty())
        problem = Main::tr("Unexpected argument '%1'.").arg(parser.positionalArguments().first());
    if (!problem.isEmpty()) {
        std::fprintf(stderr, "saltlift: %s\n", qPrintable(problem + ' ' + Main::tr("See saltlift --help.")));
        std::exit(2);
    }
    if (parser.isSet(help))
        parser.showHelp();
    if (parser.isSet(version))
        parser.showVersion();
    const auto path = [&parser](const QCommandLineOption &option) {
        return parser.isSet(option) ? QFileInfo(parser.value(option)).absoluteFilePath() : QString();
    };
    return {.inventory = path(inventory),
            .sshConfig = parser.value(config) == "none" ? parser.value(config) : path(config),
            .stateFolder = path(state)};
}

bool onlyAsksForText(int argc, char **argv)
{
    return std::any_of(argv + 1, argv + argc,
                       [](std::string_view word) { return word == "--help" || word == "-h" || word == "--version"; });
}

} // namespace

int main(int argc, char **argv)
{
    QCoreApplication::setApplicationName("saltlift");
    QCoreApplication::setApplicationVersion(SALTLIFT_VERSION);
    // --help and --version must work without a display.
    if (onlyAsksForText(argc, argv)) {
        const QCoreApplication application(argc, argv);
        installLanguage(saltlift::Language::UserLocale);
        readCommandLine(QCoreApplication::arguments());
        return 0;
    }

    const QApplication application(argc, argv);
    installLanguage(saltlift::Language::UserLocale);
    QApplication::setApplicationDisplayName("Saltlift");
    QApplication::setDesktopFileName("io.github.saltlift.Saltlift");
    QApplication::setWindowIcon(QIcon(":/icons/saltlift.svg"));
    saltlift::Desktop desktop(readCommandLine(QApplication::arguments()));
    desktop.window().show();
    return QApplication::exec();
}
