#include "app/host/master_client.h"

#include "app/host/scripts.h"
#include "models/tr.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

using namespace std::chrono_literals;

namespace saltlift {

namespace {

constexpr qsizetype largestMasterReply = qsizetype{256} << 20;

// Linux takes at most 128 KiB in one argument.
QStringList idLists(const QStringList &ids)
{
    QStringList lists;
    for (const QString &id : ids) {
        if (lists.isEmpty() || lists.last().size() > 30000)
            lists << id;
        else
            lists.last() += ',' + id;
    }
    return lists;
}

Call masterCall(const QStringList &words, const QStringList &ids)
{
    const QStringList lists = idLists(ids);
    return {replyScript({"settings", "master"}, {command(words + lists)}), 110s * (lists.size() + 1),
            largestMasterReply};
}

// Salt prints one document a minion, and its complaints in between as plain text.
QMap<QString, QJsonValue> returnsIn(const Lines &lines, const char *tag)
{
    QMap<QString, QJsonValue> returns;
    for (const QString &text : textsOf(lines, QLatin1String(tag))) {
        const QJsonObject object = QJsonDocument::fromJson(text.toUtf8()).object();
        for (auto entry = object.begin(); entry != object.end(); ++entry) {
            if (!entry->toString().startsWith("Minion did not return") || !returns.contains(entry.key()))
                returns.insert(entry.key(), entry.value());
        }
    }
    return returns;
}

// A silent minion comes back as a sentence, or not at all.
Answers answersIn(const Lines &lines)
{
    Answers answers;
    const auto returns = returnsIn(lines, "version");
    for (auto entry = returns.begin(); entry != returns.end(); ++entry) {
        if (const Version version(entry->toString()); version.release())
            answers.insert(entry.key(), version);
    }
    return answers;
}

BusReport busReportIn(const Lines &lines)
{
    BusReport report;
    const auto returns = returnsIn(lines, "activity");
    for (auto entry = returns.begin(); entry != returns.end(); ++entry) {
        for (const auto &job : (*entry)["saltutil.running"].toArray()) {
            // This very question is a running job too: its function is a list, and salt follows it up with find_job.
            if (const QString function = job.toObject().value("fun").toString();
                !function.isEmpty() && function != "saltutil.find_job")
                report.jobs[entry.key()] << function;
        }
        const QJsonObject schedule = (*entry)["pillar.get"].toObject();
        for (auto job = schedule.begin(); job != schedule.end(); ++job) {
            const QString function = job->toObject().value("function").toString();
            if (QStringList{"state", "pkg", "cmd"}.contains(function.section('.', 0, 0)))
                report.schedules[entry.key()] << Tr::tr("schedule %1").arg(job.key() + " (" + function + ')');
        }
    }
    return report;
}

BusSnapshot snapshotIn(const Lines &lines)
{
    BusSnapshot snapshot{answersIn(lines)};
    snapshot.baseline.answering = snapshot.answers.keys();
    if (const Line *files = findLine(lines, QLatin1String("files")))
        snapshot.baseline.files = QStringLiteral("%1 files (%2)").arg(files->at(0), files->at(1));
    const auto returns = returnsIn(lines, "pillar");
    for (auto entry = returns.begin(); entry != returns.end(); ++entry) {
        if (!entry->isArray())
            continue;
        QStringList keys = entry->toVariant().toStringList();
        keys.sort();
        snapshot.baseline.pillarKeys.insert(entry.key(), keys);
    }
    return snapshot;
}

} // namespace

void MasterClient::askVersions(const Host &master, const QStringList &ids, Done<Answers> done) const
{
    const Done<Lines> judge = [done = std::move(done)](const HostReply<Lines> &lines) {
        if (!lines)
            return done(lines.error());
        const QStringList said = textsOf(*lines, QLatin1String("version"));
        if (!said.isEmpty() && returnsIn(*lines, "version").isEmpty())
            return done(AccessError{AccessFault::Unreachable, said.last().left(300)});
        done(answersIn(*lines));
    };
    m_client.ask(master, masterCall({"ask_versions", "5"}, ids), judge, std::identity());
}

void MasterClient::askActivity(const Host &master, const QStringList &ids, Done<BusReport> done) const
{
    m_client.ask(master, masterCall({"ask_activity"}, ids), std::move(done), busReportIn);
}

void MasterClient::takeSnapshot(const Host &master, const QStringList &ids, const QStringList &pillarIds,
                                Done<BusSnapshot> done) const
{
    m_client.ask(master, masterCall({"ask_baseline", pillarIds.join(',')}, ids), std::move(done), snapshotIn);
}

void MasterClient::tell(const Host &master, const QString &function, const QStringList &ids,
                        Done<QStringList> done) const
{
    m_client.ask(master, masterCall({"tell_minions", function}, ids), std::move(done), [ids](const Lines &lines) {
        const auto returns = returnsIn(lines, "told");
        QStringList unconfirmed = ids;
        unconfirmed.removeIf([&](const QString &id) { return returns.contains(id) && !returns.value(id).isString(); });
        return unconfirmed;
    });
}

void MasterClient::listMinions(const Host &master, Done<MinionListing> done) const
{
    Call call = masterCall({"list_minions"}, {});
    call.timeout = 400s;
    m_client.ask(master, call, std::move(done), [](const Lines &lines) {
        const auto decoded = [&](const char *tag) {
            return QByteArray::fromBase64(textsOf(lines, QLatin1String(tag)).value(0).toLatin1());
        };
        return MinionListing{decoded("keys"), decoded("grains"), textsOf(lines, QLatin1String("connected")),
                             textsOf(lines, QLatin1String("syndic")), textsOf(lines, QLatin1String("own-id")).value(0)};
    });
}

} // namespace saltlift
