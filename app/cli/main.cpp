#include "app/cli/console/terminal.h"
#include "app/cli/session.h"
#include "app/language/language.h"

#include <QGuiApplication>
#include <QTemporaryDir>

#include <csignal>

using namespace saltlift::cli;

namespace {

Exit runCommand(const QStringList &words)
{
    const auto arguments = Arguments::parse(words);
    if (!arguments)
        return Session::report(arguments.error(), words.contains("--json"));
    if (arguments->has("version") || arguments->has("help")) {
        print(arguments->has("help") ? helpText(arguments->command ? &*arguments->command : nullptr)
                                     : "saltlift-cli " SALTLIFT_VERSION);
        return Exit::Success;
    }
    Session session(*arguments);
    if (const auto error = session.open())
        return session.fail(*error);
    return arguments->command->run(session);
}

} // namespace

int main(int argc, char **argv)
{
    static_cast<void>(std::signal(SIGPIPE, SIG_IGN));
    QStringList words;
    for (int i = 0; i < argc; ++i)
        words << QString::fromLocal8Bit(argv[i]);

    // Qt gets no arguments, because it would treat some of ours as its own. Only a PDF report needs QGuiApplication,
    // for its fonts; it needs no display.
    int qtArgumentCount = 1;
    std::optional<QTemporaryDir> runtimeFolder;
    std::unique_ptr<QCoreApplication> application;
    if (words.contains("report")) {
        qputenv("QT_QPA_PLATFORM", "offscreen");
        qunsetenv("QT_QPA_PLATFORMTHEME");
        // Under cron or sudo XDG_RUNTIME_DIR is not set, and Qt would print a warning.
        if (qEnvironmentVariableIsEmpty("XDG_RUNTIME_DIR"))
            qputenv("XDG_RUNTIME_DIR", runtimeFolder.emplace().path().toLocal8Bit());
        application = std::make_unique<QGuiApplication>(qtArgumentCount, argv);
    } else {
        application = std::make_unique<QCoreApplication>(qtArgumentCount, argv);
    }
    QCoreApplication::setApplicationName("saltlift");
    QCoreApplication::setApplicationVersion(SALTLIFT_VERSION);
    installLanguage(saltlift::languageForCommandLine(words));
    return static_cast<int>(runCommand(words));
}
