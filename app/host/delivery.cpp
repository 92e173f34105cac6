#include "app/host/delivery.h"

#include "app/async/task_group.h"
#include "models/base/tr.h"

#include <QCryptographicHash>
#include <QDir>

using namespace std::chrono_literals;

namespace saltlift {

namespace {

constexpr qint64 pieceSize = 1 << 20;
constexpr int mostTriesOfAPiece = 3;

struct Received {
    bool whole = false;
    qint64 bytes = 0;
    Message error;
};

HostClient::Asked<Received> sendCommand(const HostClient &client, const Host &host, const QStringList &words,
                                        Milliseconds timeout = 180s)
{
    return client.ask<Received>(host, {replyScript({command(words)}), timeout}, [](const Lines &lines) {
        const Line *part = findLine(lines, QLatin1String("part"));
        return Received{hasLine(lines, "whole"), part ? part->number(1) : 0,
                        hasLine(lines, "damaged")
                            ? MESSAGE("checksum-differs", "Its checksum is not the one in the plan.")
                            : errorIn(lines)};
    });
}

Task<std::optional<Message>> deliverFile(const HostClient &client, const Host &host, QString path, QString digest,
                                         std::function<void(int)> progress)
{
    QFile file(path);
    QStringList words{"delivered", digest};
    qint64 reached = -1;
    for (int tries = 1;; ++tries) {
        const HostReply<Received> reply = co_await sendCommand(client, host, words);
        if (reply && (reply->whole || !reply->error.isEmpty()))
            co_return reply->whole ? std::nullopt : std::optional(reply->error);
        if (reply && reply->bytes > reached) {
            reached = reply->bytes;
            tries = 0;
        }
        if (tries == mostTriesOfAPiece)
            co_return reply ? MESSAGE("delivery-stalled", "The host takes no more of it.") : reply.error().message;
        if (reached < 0)
            continue;
        if (!(file.isOpen() || file.open(QIODevice::ReadOnly)) || !file.seek(reached))
            co_return file.errorString();
        progress(static_cast<int>(100 * reached / std::max<qint64>(1, file.size())));
        words = QStringList{"take_piece", digest, QString::number(reached), QString::number(file.size()),
                            QString::fromLatin1(file.read(pieceSize).toBase64())};
    }
}

Task<> showProgress(const HostClient &client, Clock &clock, const Host &host, QString digest, qint64 size,
                    std::function<void(int)> progress)
{
    const QStringList words{"delivered", digest};
    for (;;) {
        co_await clock.sleep(3s);
        const HostReply<Received> reply = co_await sendCommand(client, host, words);
        if (reply && !reply->whole)
            progress(static_cast<int>(100 * reply->bytes / std::max<qint64>(1, size)));
    }
}

} // namespace

Result<LocalFiles> listFiles(const QString &folder, const QString &pattern)
{
    LocalFiles files;
    for (const QFileInfo &entry : QDir(folder).entryInfoList({pattern}, QDir::Files | QDir::System, QDir::Name)) {
        // A link may lead to a device or a pipe, which never ends.
        if (!entry.isFile())
            return Error{ErrorId::BadOption, Tr::tr("%1 is not a plain file.").arg(entry.filePath())};
        QFile file(entry.filePath());
        QCryptographicHash hash(QCryptographicHash::Sha256);
        if (!file.open(QIODevice::ReadOnly) || !hash.addData(&file))
            return Error{ErrorId::BadOption, Tr::tr("%1 cannot be read: %2").arg(entry.filePath(), file.errorString())};
        files << LocalFile{hash.result().toHex(), entry.fileName()};
    }
    if (files.isEmpty())
        return Error{ErrorId::BadOption, Tr::tr("%1 is not a folder with files named %2.").arg(folder, pattern)};
    return files;
}

Task<std::optional<Message>> deliverFiles(const HostClient &client, Host host, QString folder, LocalFiles files,
                                          DeliveryProgress progress)
{
    for (const LocalFile &entry : std::as_const(files)) {
        const QString name = entry.name;
        const std::function<void(int)> ofFile = [&](int percent) { progress(percent, name); };
        const QString path = QDir(folder).filePath(name);
        const std::optional<Message> failure = co_await deliverFile(client, host, path, entry.digest, ofFile);
        if (failure)
            co_return MESSAGE("not-delivered", "%1 could not be delivered. %2").arg(path, *failure);
    }
    co_return std::nullopt;
}

Task<Result<QString, Message>> serveFiles(const HostClient &client, Host master, LocalFiles files, Seconds time)
{
    QStringList words{"serve_files", QString::number(time.count())};
    for (const LocalFile &entry : std::as_const(files))
        words << entry.digest;
    const Call call{replyScript({command(words)}), 180s};
    const HostReply<Lines> lines = co_await client.ask<Lines>(master, call, std::identity());
    if (const Line *serving = lines ? findLine(*lines, QLatin1String("serving")) : nullptr)
        co_return serving->at(0);
    const Message why =
        !lines ? lines.error().message
        : hasLine(*lines, "no-root")
            ? MESSAGE("no-file-roots", "Its fileserver_backend lacks \"roots\", or it has no file_roots.")
            : errorIn(*lines);
    co_return MESSAGE("files-not-served", "The master %1 cannot serve the files. %2").arg(master.name, why);
}

Task<> stopServing(const HostClient &client, Host master)
{
    const Call call{replyScript({"stop_serving"})};
    std::ignore = co_await client.ask<Lines>(master, call, std::identity());
}

Task<std::optional<Message>> fetchServed(const HostClient &client, Clock &clock, Host minion, QString environment,
                                         QString folder, LocalFiles files, DeliveryProgress progress)
{
    for (const LocalFile &entry : std::as_const(files)) {
        const QString name = entry.name;
        const QString digest = entry.digest;
        const std::function<void(int)> ofFile = [&](int percent) { progress(percent, name); };
        ofFile(0);
        TaskGroup progressTasks(clock);
        progressTasks.start(showProgress(client, clock, minion, digest, QFileInfo(QDir(folder), name).size(), ofFile));
        const QStringList words{"fetch_served", environment, digest};
        const HostReply<Received> reply = co_await sendCommand(client, minion, words, 30min);
        if (!reply || !reply->whole) {
            co_return MESSAGE("file-not-fetched", "%1 could not be fetched from the master's file server. %2")
                .arg(name, reply ? reply->error : reply.error().message);
        }
    }
    co_return std::nullopt;
}

} // namespace saltlift
