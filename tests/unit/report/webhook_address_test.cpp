#include "app/keychain/keychain_job.h"
#include "app/report/webhook/webhook_address.h"

#include <QDirIterator>
#include <QProcess>
#include <QTemporaryDir>
#include <QTest>

#include <cstdio>

using namespace saltlift;

namespace {

// QtKeychain chooses its backend once, so each step is a process of its own. It prints its result.
int actOnKeychain(const QString &step)
{
    const auto print = [](const QString &result) {
        std::printf("[%s]", qPrintable(result));
        QCoreApplication::quit();
    };
    const auto printError = [print](const std::optional<Error> &error) { print(error ? idOf(error->id) : "done"); };
    if (step == "--save")
        saveWebhookAddress(QUrl("https://chat.example/hooks/s3cret"), QCoreApplication::instance(), printError);
    else if (step == "--hurry")
        runKeychainJob(newKeychainJob<QKeychain::ReadPasswordJob>("webhook"), {}, QCoreApplication::instance(),
                       [print](const std::optional<QString> &failure) { print(failure.value_or("done")); });
    else if (step == "--forget")
        forgetWebhookAddress(QCoreApplication::instance(), printError);
    else
        loadWebhookAddress(QCoreApplication::instance(),
                           [print](const Result<QUrl> &url) { print(url ? url->toString() : idOf(url.error().id)); });
    return QCoreApplication::exec();
}

} // namespace

class WebhookAddressTest : public QObject
{
    Q_OBJECT

    // With a home of its own and nothing of the user's session, so that their keychain is unreachable.
    static QByteArray outputOf(const QTemporaryDir &home, const QStringList &command)
    {
        QProcess process;
        process.start("env", QStringList{"-i", "PATH=" + qEnvironmentVariable("PATH"), "LC_ALL=C.UTF-8",
                                         "HOME=" + home.path(), "XDG_RUNTIME_DIR=" + home.path(),
                                         "DBUS_SESSION_BUS_ADDRESS=unix:path=" + home.filePath("no-bus")} +
                                 command + QStringList{QCoreApplication::applicationFilePath()});
        process.waitForFinished(200000);
        return process.readAllStandardOutput();
    }

    static bool holdsSecret(const QTemporaryDir &home)
    {
        QDirIterator files(home.path(), QDir::Files | QDir::Hidden, QDirIterator::Subdirectories);
        while (files.hasNext()) {
            if (QFile file(files.next()); file.open(QIODevice::ReadOnly) && file.readAll().contains("s3cret"))
                return true;
        }
        return false;
    }

private slots:
    void addressIsKeptInTheSecretService()
    {
        const QString script = R"(
            printf pass | gnome-keyring-daemon --foreground --unlock --components=secrets >&2 &
            until dbus-send --print-reply --dest=org.freedesktop.DBus / org.freedesktop.DBus.NameHasOwner \
                string:org.freedesktop.secrets | grep -q true; do kill -0 $! || exit; sleep 0.1; done
            for step in load save load forget load forget save hurry; do "$0" --$step; done
            kill $!)";
        const QTemporaryDir home;
        QCOMPARE(outputOf(home, {"dbus-run-session", "sh", "-c", script}),
                 "[][done][https://chat.example/hooks/s3cret][done][][done][done][no answer within 0 s]");
        QVERIFY(!holdsSecret(home));
    }

    void withNoKeychainNothingIsWritten()
    {
        const QTemporaryDir home;
        QCOMPARE(outputOf(home, {"sh", "-c", R"("$0" --save; "$0" --load)"}), "[no-keychain][no-keychain]");
        QVERIFY(!holdsSecret(home));
    }
};

int main(int argc, char **argv)
{
    const QCoreApplication application(argc, argv);
    if (const QString step = QCoreApplication::arguments().value(1); step.startsWith("--"))
        return actOnKeychain(step);
    WebhookAddressTest test;
    return QTest::qExec(&test, argc, argv);
}

#include "webhook_address_test.moc"
