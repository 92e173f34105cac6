#include "app/host/master_client.h"

#include "models/run/schedule/failure_in_run.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QRegularExpression>

using namespace std::chrono_literals;

namespace saltlift {

namespace {

constexpr qsizetype largestMasterReply = qsizetype{256} << 20;

// Escapes the characters at which salt splits a list of ids.
QString escapedForList(QString id)
{
    return id.replace('%', "%25").replace(',', "%2c").replace(' ', "%20");
}

// Linux takes at most 128 KiB in one argument.
QStringList idLists(const QStringList &ids)
{
    QStringList lists;
    for (const QString &id : ids) {
        if (lists.isEmpty() || lists.last().size() > 30000)
            lists << escapedForList(id);
        else
            lists.last() += ',' + escapedForList(id);
    }
    return lists;
}

Call masterCall(const QStringList &words, const QStringList &ids)
{
    const QStringList lists = idLists(ids);
    return {replyScript({command(words + lists)}), 110s * (lists.size() + 1), largestMasterReply};
}

QByteArray decodedIn(const Lines &lines, const char *tag)
{
    return QByteArray::fromBase64(textsOf(lines, QLatin1String(tag)).value(0).toLatin1());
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

// salt prints an entry even for a minion that does not answer. So if there is no entry at all, the master itself has
// failed.
std::optional<Message> failureIn(const Lines &lines, const char *tag, const QStringList &ids)
{
    if (ids.isEmpty() || !returnsIn(lines, tag).isEmpty())
        return std::nullopt;
    const QStringList output = textsOf(lines, QLatin1String(tag));
    return output.isEmpty() ? MESSAGE("salt-printed-nothing", "salt printed nothing.") : output.last().left(300);
}

// For a minion that does not answer, salt prints a sentence in place of the version, or nothing.
AnsweredVersions answersIn(const Lines &lines)
{
    AnsweredVersions answers;
    for (const auto &[id, value] : returnsIn(lines, "version").asKeyValueRange()) {
        if (const Version version(value.toString()); version.release())
            answers.insert(id, version);
    }
    return answers;
}

PingReplies pingRepliesIn(const Lines &lines)
{
    PingReplies replies{answersIn(lines)};
    for (const auto &[id, value] : returnsIn(lines, "family").asKeyValueRange()) {
        if (value == QJsonValue(""))
            replies.lackingGrains << id;
    }
    return replies;
}

BusReport busReportIn(const Lines &lines)
{
    BusReport report;
    for (const auto &[id, value] : returnsIn(lines, "activity").asKeyValueRange()) {
        // The text names the functions of the minion's running jobs, and then its schedules.
        const QString names = value.toString();
        if (!names.startsWith("Minion did not return"))
            report.answering << id;
        if (!names.startsWith(';'))
            continue;
        // Saltlift's own questions are running jobs too, and salt follows each up with find_job.
        static const QRegularExpression others(
            QStringLiteral(R"(\A(?!(?:saltutil\.find_job|slsutil\.renderer|test\.version|grains\.get)\z).)"));
        if (const QStringList jobs = names.section('|', 0, 0).split(';').filter(others); !jobs.isEmpty())
            report.jobs.insert(id, jobs);
        static const QRegularExpression changesPackages(QStringLiteral(R"(\A.* \(.*\b(state|pkg|cmd)\.\w.*\)\z)"));
        for (const QString &job : names.section('|', 1).split(';').filter(changesPackages))
            report.schedules[id] << "schedule " + job;
    }
    return report;
}

// With nothing disabled, the grain is missing, which Salt gives as an empty string.
QMap<QString, bool> suspendedIn(const Lines &lines)
{
    QMap<QString, bool> suspended;
    for (const auto &[id, value] : returnsIn(lines, "disabled").asKeyValueRange()) {
        if (value.isArray() || value == QJsonValue(""))
            suspended.insert(id, value.toArray().contains("highstate"));
    }
    return suspended;
}

QMap<QString, QString> topsIn(const Lines &lines)
{
    QMap<QString, QString> tops;
    for (const auto &[id, value] : returnsIn(lines, "top").asKeyValueRange()) {
        if (value.isObject())
            tops.insert(id, QJsonDocument(value.toObject()).toJson(QJsonDocument::Compact));
    }
    return tops;
}

std::optional<ServedChanges> servedIn(const Lines &lines)
{
    ServedChanges changes{textsOf(lines, QLatin1String("refused")), {}, textsOf(lines, QLatin1String("unserved"))};
    for (const Line &line : lines) {
        if (line.tag == "pillar-changed")
            changes.pillar[line.at(0)] << line.at(1);
    }
    return hasLine(lines, "served") || !changes.isEmpty() ? std::optional(changes) : std::nullopt;
}

BusSnapshot snapshotIn(const Lines &lines, const SnapshotRequest &request)
{
    BusSnapshot snapshot{.answers = answersIn(lines), .served = servedIn(lines)};
    if (const Line *files = findLine(lines, QLatin1String("files")))
        snapshot.files = QStringLiteral("%1 files (%2)").arg(files->at(0), files->at(1));
    for (const auto &[id, value] : returnsIn(lines, "pillar").asKeyValueRange()) {
        if (!value.isArray())
            continue;
        QStringList keys = value.toVariant().toStringList();
        keys.sort();
        snapshot.pillarKeys.insert(id, keys);
    }
    if (const auto failure = failureIn(lines, "version", request.ids))
        snapshot.problem = MESSAGE("master-question-failed", "The master could not be asked: %1").arg(*failure);
    else if (!snapshot.files)
        snapshot.problem = MESSAGE("file-list-failed", "salt-run fileserver.file_list failed.");
    else if (const Line *error = findLine(lines, QLatin1String("served-error")))
        snapshot.problem = error->from(0);
    else if (!snapshot.served && !request.baseline.isEmpty())
        snapshot.problem =
            MESSAGE("pillar-rendering-unfinished", "Salt's Python did not finish rendering pillar on the master.");
    return snapshot;
}

} // namespace

template <typename T>
MasterClient::Asked<T> MasterClient::askMinions(const Host &master, const QStringList &words, const char *tag,
                                                const QStringList &ids, T (*read)(const Lines &)) const
{
    return m_client.ask<T>(master, masterCall(words, ids), [=](const Lines &lines) -> HostReply<T> {
        if (const auto failure = failureIn(lines, tag, ids))
            return AccessError{AccessFault::Unreachable, *failure};
        return read(lines);
    });
}

MasterClient::Asked<AnsweredVersions> MasterClient::askVersions(const Host &master, const QStringList &ids) const
{
    return askMinions(master, {"ask_versions", "plain"}, "version", ids, answersIn);
}

MasterClient::Asked<PingReplies> MasterClient::ping(const Host &master, const QStringList &ids, bool withGrains) const
{
    return askMinions(master, {"ask_versions", withGrains ? "with-grains" : "plain"}, "version", ids, pingRepliesIn);
}

MasterClient::Asked<BusReport> MasterClient::askActivity(const Host &master, const QStringList &ids) const
{
    return askMinions(master, {"ask_activity"}, "activity", ids, busReportIn);
}

MasterClient::Asked<QMap<QString, QString>> MasterClient::askTops(const Host &master, const QStringList &ids) const
{
    return askMinions(master, {"ask_tops"}, "top", ids, topsIn);
}

MasterClient::Asked<QMap<QString, bool>> MasterClient::askSuspended(const Host &master, const QStringList &ids) const
{
    return askMinions(master, {"ask_disabled_states"}, "disabled", ids, suspendedIn);
}

MasterClient::Asked<BusSnapshot> MasterClient::takeSnapshot(const Host &master, const SnapshotRequest &request) const
{
    Call call = masterCall(
        {"ask_baseline", request.record ? "record" : "compare", request.baseline, idLists(request.pillarIds).join(',')},
        request.ids);
    call.timeout += 110s;
    return m_client.ask<BusSnapshot>(master, call,
                                     [request](const Lines &lines) { return snapshotIn(lines, request); });
}

MasterClient::Asked<bool> MasterClient::signIn(const Host &minion, const QString &master) const
{
    return m_client.ask<bool>(minion, masterCall({"sign_in", master}, {}),
                              [](const Lines &lines) { return !answersIn(lines).isEmpty(); });
}

MasterClient::Asked<Lines> MasterClient::forgetBaseline(const Host &master, const QString &name) const
{
    return m_client.ask<Lines>(master, masterCall({"forget_baseline", name}, {}), std::identity());
}

MasterClient::Asked<QStringList> MasterClient::tell(const Host &master, const QStringList &ids, const char *function,
                                                    const char *argument) const
{
    return m_client.ask<QStringList>(master, masterCall({"tell_minions", function, argument}, ids),
                                     [ids](const Lines &lines) {
                                         const auto returns = returnsIn(lines, "told");
                                         QStringList unconfirmed = ids;
                                         unconfirmed.removeIf([&](const QString &id) {
                                             return returns.contains(id) && !returns.value(id).isString();
                                         });
                                         return unconfirmed;
                                     });
}

MasterClient::Asked<MinionListing> MasterClient::listMinions(const Host &master) const
{
    Call call = masterCall({"list_minions"}, {});
    call.timeout = 400s;
    return m_client.ask<MinionListing>(master, call, [](const Lines &lines) {
        return MinionListing{decodedIn(lines, "keys"),
                             decodedIn(lines, "grains"),
                             textsOf(lines, QLatin1String("connected")),
                             textsOf(lines, QLatin1String("syndic")),
                             textsOf(lines, QLatin1String("own-id")).value(0),
                             readTargetAnswers(decodedIn(lines, "matches")).value_or(TargetAnswers()).groups};
    });
}

MasterClient::Asked<TargetAnswers> MasterClient::match(const Host &master, const QStringList &words) const
{
    return m_client.ask<TargetAnswers>(
        master, masterCall(QStringList{"match_words"} + words, {}), [](const Lines &lines) -> HostReply<TargetAnswers> {
            if (const auto answers = readTargetAnswers(decodedIn(lines, "matches")))
                return *answers;
            return AccessError{AccessFault::Unreachable,
                               MESSAGE("matchers-failed", "Salt's matchers did not run there.")};
        });
}

MasterClient::Asked<QMap<QString, QString>> MasterClient::seal(const Host &master, const QString &command,
                                                               const QStringList &ids) const
{
    return m_client.ask<QMap<QString, QString>>(master, masterCall({"seal_command", command}, ids),
                                                [](const Lines &lines) {
                                                    QMap<QString, QString> sealed;
                                                    for (const Line &line : lines) {
                                                        if (line.tag == "sealed")
                                                            sealed.insert(line.at(0), line.at(1));
                                                    }
                                                    return sealed;
                                                });
}

MasterClient::Asked<bool> MasterClient::statesMentionSalt(const Host &master) const
{
    return m_client.ask<bool>(master, masterCall({"states_mention_salt"}, {}),
                              [](const Lines &lines) { return hasLine(lines, "mentions"); });
}

} // namespace saltlift
