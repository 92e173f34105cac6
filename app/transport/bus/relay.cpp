#include "app/transport/bus/relay.h"

#include "app/transport/bus/bundle.h"
#include "models/base/text.h"
#include "models/findings/foreign_minion.h"

#include <QJsonArray>
#include <QJsonDocument>

using namespace std::chrono_literals;

namespace saltlift {

namespace {

constexpr qsizetype enoughForAPublish = 500;
constexpr qsizetype longestEvent = qsizetype{16} << 20;
constexpr Milliseconds timeToStart = 2min;
constexpr Milliseconds longestIdle = 30s;

QString lastLineOf(const QString &text)
{
    return printableLine(text.trimmed().section('\n', -1).left(300));
}

} // namespace

Relay::Relay(Transport &ssh, Clock &clock, Host master, QByteArray script)
    : m_ssh(ssh), m_clock(clock), m_master(std::move(master)), m_script(std::move(script)), m_changed(clock),
      m_working(clock)
{}

void Relay::send(const QString &id, const Call &call, QObject *context, Done done)
{
    m_queue << PendingCall{id, call, context, std::move(done), m_clock.instant()};
    m_minions << id;
    standBy();
}

void Relay::standBy()
{
    if (m_working.isEmpty())
        m_working.start(work());
    m_changed.wakeAll();
}

Task<> Relay::work()
{
    co_await m_clock.sleep(0ms);
    do {
        if (!m_stream)
            openStream();
        const Instant publishing = m_ready && !m_queue.isEmpty() ? timeToPublish() : Instant::max();
        const Instant next = std::min(publishing, timeToGiveUp());
        if (!m_clock.hasPassed(next))
            co_await m_changed.wait(next);
        else if (next == publishing)
            publish();
        else
            failAll(MESSAGE("relay-unresponsive", "It stopped responding."));
    } while (m_stream || !m_queue.isEmpty());
}

// On a line that is not used, that only closes it.
Instant Relay::timeToGiveUp() const
{
    if (!m_ready)
        return m_lastUse + timeToStart;
    Instant time = m_batches.empty() && m_queue.isEmpty() ? m_lastUse + longestIdle : Instant::max();
    for (const auto &[number, batch] : m_batches)
        time = std::min(time, batch.deadline);
    return time;
}

// Every publish costs each of the master's minions something. The more replies are due, the more calls will follow
// them.
Instant Relay::timeToPublish() const
{
    if (m_queue.size() >= enoughForAPublish)
        return m_clock.instant();
    qsizetype due = 0;
    for (const auto &[number, batch] : m_batches)
        due += batch.open.size();
    const Milliseconds each = m_queue.first().call.purpose == Purpose::Watch ? 2ms : 10ms;
    return std::max(m_queue.first().queued + std::min<Milliseconds>(20ms + due * each, 5s),
                    m_lastPublish + 200ms + Milliseconds(m_minions.size() / 10));
}

void Relay::publish()
{
    m_queue.removeIf([](const PendingCall &pending) { return !pending.context; });
    if (m_queue.isEmpty())
        return;
    const bool runs = !m_queue.first().call.script.isEmpty();
    Bundle bundle;
    Batch batch;
    Milliseconds longest{0};
    std::chrono::seconds usual{0};
    QList<PendingCall> later;
    for (PendingCall &pending : m_queue) {
        if (pending.call.script.isEmpty() == runs || !bundle.add(pending.id, pending.call.script)) {
            later << std::move(pending);
            continue;
        }
        longest = std::max(longest, pending.call.timeout);
        usual = std::max(usual, pending.call.purpose == Purpose::Watch ? 7s : 1s);
        pending.call.script.clear();
        batch.open.insert(pending.id, pending);
    }
    m_queue = later;

    QJsonObject request{{"n", ++m_lastBatch},
                        {"ids", QJsonArray::fromStringList(bundle.ids())},
                        {"seconds", static_cast<int>(std::chrono::ceil<std::chrono::seconds>(longest).count())},
                        {"usual", static_cast<int>(usual.count())}};
    QJsonObject traits;
    for (const QString &id : bundle.ids()) {
        if (m_traits.contains(id))
            traits.insert(id, m_traits.value(id));
    }
    request.insert("traits", traits);
    if (runs) {
        request.insert("script", QString::fromUtf8(bundle.text()));
        request.insert("personal", bundle.isPersonal());
    }
    // A publish may be repeated once, and followed by the question who is there.
    batch.deadline = m_clock.after(2 * longest + 1min);
    m_batches.emplace(m_lastBatch, std::move(batch));
    m_lastPublish = m_lastUse = m_clock.instant();
    m_write(QJsonDocument(request).toJson(QJsonDocument::Compact) + '\n');
}

void Relay::openStream()
{
    m_stream = std::make_unique<QObject>();
    m_lastUse = m_clock.instant();
    m_write = m_ssh.openStream(m_master, m_script, m_stream.get(), std::bind_front(&Relay::onOutput, this),
                               [this](const CallResult &end) {
                                   failAll(end ? lastLineOf(QString::fromUtf8(end->errors)) : end.error().message);
                               });
}

void Relay::onOutput(const QByteArray &words)
{
    m_unread += words;
    const qsizetype end = m_unread.lastIndexOf('\n');
    const QList<QByteArray> lines = m_unread.first(end + 1).split('\n');
    m_unread.remove(0, end + 1);
    if (m_unread.size() > longestEvent)
        return failAll(MESSAGE("relay-reply-too-long", "It sent more than a reply can hold."));
    const QPointer<QObject> line = m_stream.get();
    // Salt prints warnings in between.
    for (auto text = lines.begin(); text != lines.end() && line; ++text)
        take(QJsonDocument::fromJson(*text).object());
    m_changed.wakeAll();
}

void Relay::take(const QJsonObject &event)
{
    m_ready |= event.contains("ready");
    if (event.contains("twice"))
        m_doubled << event["twice"].toString();
    if (event.contains("failed"))
        return failAll(lastLineOf(event["failed"].toString()));
    const auto batch = m_batches.find(event["n"].toInt());
    if (batch == m_batches.end() || !batch->second.open.contains(event["id"].toString()))
        return;
    const PendingCall pending = batch->second.open.take(event["id"].toString());
    if (batch->second.open.isEmpty())
        m_batches.erase(batch);
    m_lastUse = m_clock.instant();
    if (const QJsonObject traits = event["traits"].toObject(); !traits.isEmpty())
        m_traits.insert(pending.id, traits);
    else if (event.contains("traits"))
        m_traits.remove(pending.id);
    if (pending.context)
        pending.done(resultOf(event, pending));
}

CallResult Relay::resultOf(const QJsonObject &event, const PendingCall &pending) const
{
    if (event.contains("silent")) {
        const QString job = printableLine(event["job"].toString());
        const Message silence =
            MESSAGE("minion-silent-through-master", "The minion does not answer through %1.").arg(m_master.name);
        return AccessError{
            .fault = AccessFault::Silent,
            .message = job.isEmpty() ? silence
                                     : silence + ' ' + MESSAGE("job-still-open", "Its job %1 is still open.").arg(job),
            .openJob = job};
    }
    MinionAnswer answer{m_master.name, printableLine(event["version"].toString().left(100))};
    const QJsonObject grains = event["grains"].toObject();
    for (const QString key : {"kernel", "os", "os_family", "osrelease"}) {
        if (grains.contains(key))
            answer.grains.insert(key, {printableLine(grains[key].toString().left(100))});
    }
    // Such a minion runs nothing, and that is no fault.
    if (isForeign(answer.grains))
        return Reply{.minion = answer};
    const QJsonValue ran = event["ran"];
    if (!ran.isObject()) {
        return AccessError{AccessFault::CmdRefused,
                           MESSAGE("minion-runs-no-commands", "The minion answers, but runs no commands: %1")
                               .arg(lastLineOf(ran.toString()))};
    }
    const Reply reply{.output = ran["stdout"].toString().toUtf8(),
                      .errors = ran["stderr"].toString().right(16384).toUtf8(),
                      .exitCode = ran["retcode"].toInt(),
                      .minion = answer};
    if (reply.exitCode == Bundle::notRoot) {
        return AccessError{AccessFault::NotRoot,
                           MESSAGE("minion-not-root", "The minion answers, but runs as %1 and not as root.")
                               .arg(lastLineOf(ran["stderr"].toString()))};
    }
    if (reply.output.size() > pending.call.outputLimit)
        return AccessError{AccessFault::Unreachable,
                           MESSAGE("minion-reply-too-long", "The minion's reply was too long, and was dropped.")};
    return reply;
}

void Relay::failAll(const Message &cause)
{
    m_stream.reset();
    m_ready = false;
    m_unread.clear();
    QList<PendingCall> pendingCalls = std::exchange(m_queue, {});
    for (const auto &[number, batch] : std::exchange(m_batches, {})) {
        // A hash has no order, and a replay needs one.
        QStringList ids = batch.open.keys();
        ids.sort();
        for (const QString &id : std::as_const(ids))
            pendingCalls << batch.open.value(id);
    }
    m_changed.wakeAll();
    const AccessError error{
        AccessFault::Unreachable,
        MESSAGE("relay-failed", "The master %1 could not pass the request on. %2").arg(m_master.name, cause)};
    for (const PendingCall &pending : std::as_const(pendingCalls)) {
        if (pending.context)
            pending.done(error);
    }
}

} // namespace saltlift
