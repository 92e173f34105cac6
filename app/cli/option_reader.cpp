#include "app/cli/option_reader.h"

#include "app/cli/times.h"
#include "models/tr.h"

#include <QFileInfo>

namespace saltlift::cli {

void OptionReader::reject(const QString &name, const QString &value, const QString &expected)
{
    if (!m_error)
        m_error = usageError(Tr::tr("--%1 cannot be \"%2\". It takes: %3.").arg(name, value, expected));
}

void OptionReader::read(const QString &name, Seconds &value)
{
    if (!m_arguments.has(name))
        return;
    const auto duration = parseDuration(m_arguments.value(name));
    if (!duration)
        reject(name, m_arguments.value(name), Tr::tr("a time such as 90s, 5m, 2h or 30d"));
    value = duration.value_or(value);
}

void OptionReader::read(const QString &name, int &value)
{
    if (!m_arguments.has(name))
        return;
    bool good = false;
    value = m_arguments.value(name).toInt(&good);
    if (!good || value < 0)
        reject(name, m_arguments.value(name), Tr::tr("a whole number"));
}

void OptionReader::read(const QString &name, bool &value) const
{
    value |= m_arguments.has(name);
}

void OptionReader::read(const QString &name, QString &value) const
{
    if (m_arguments.has(name))
        value = m_arguments.value(name);
}

void OptionReader::read(const QString &name, QStringList &value) const
{
    if (m_arguments.has(name))
        value = m_arguments.list(name);
}

void OptionReader::readWaves(PlanOptions &options)
{
    read("canary", options.canaries);
    options.leftOut << m_arguments.list("leave-out");
    read("limit-group", options.limitedGroups);
    read("approve-waves", options.approveWaves);
    if (const auto waves = Amount::parseList(m_arguments.value("waves")))
        options.waves = m_arguments.has("waves") ? *waves : options.waves;
    else
        reject("waves", m_arguments.value("waves"), "1,10%,50%");
    if (const auto budget = Amount::parse(m_arguments.value("max-failures")))
        options.failureBudget = *budget;
    else if (m_arguments.has("max-failures"))
        reject("max-failures", m_arguments.value("max-failures"), "3, 10%");
    for (const QString &move : m_arguments.list("move")) {
        const int wave = move.section('=', -1).toInt();
        if (wave < 1 || !move.contains('='))
            reject("move", move, "web1=2");
        options.moves.insert(move.section('=', 0, -2), wave);
    }
    read("at-once", options.atOnce);
    read("at-once-per-group", options.atOncePerGroup);
    read("soak", options.soak);
}

void OptionReader::readWindow(PlanOptions &options)
{
    read("time-zone", options.timeZone);
    // A machine with no time zone data has no zone of its own.
    const QTimeZone own = QTimeZone::systemTimeZone().isValid() ? QTimeZone::systemTimeZone() : QTimeZone::utc();
    const QTimeZone zone = options.timeZone.isEmpty() ? own : QTimeZone(options.timeZone.toUtf8());
    if (!zone.isValid())
        return reject("time-zone", options.timeZone, "Europe/Berlin, UTC");
    QDateTime after = QDateTime::currentDateTimeUtc();
    for (const auto &[name, moment] : {std::pair("start", &options.start), std::pair("end", &options.end)}) {
        if (!m_arguments.has(name))
            continue;
        if (m_arguments.value(name) == "none") {
            *moment = {};
            continue;
        }
        const auto parsed = parseMoment(m_arguments.value(name), zone, after);
        if (!parsed)
            return reject(name, m_arguments.value(name), "22:00, 2027-01-31T22:00, +2h");
        *moment = after = parsed->toUTC();
        options.timeZone = zone.id();
    }
    read("host-time", options.hostTime);
}

void OptionReader::readSurroundings(PlanOptions &options)
{
    read("change-pins", options.changePins);
    read("accept-master-changes", options.acceptMasterChanges);
    read("override", options.overrideReason);
    options.overrideReason = options.overrideReason.trimmed();
    if (m_arguments.has("override") && options.overrideReason.isEmpty())
        reject("override", {}, Tr::tr("a reason, for the record"));
    if (m_arguments.has("lower-auth"))
        options.lowerAuthFor = std::chrono::hours(4);
    read("lower-auth-for", options.lowerAuthFor);
    if (m_arguments.has("stragglers"))
        options.stragglers = readId<Stragglers>("stragglers", m_arguments.value("stragglers"));
    read("suspend-states", options.suspendStates);
    read("reinstall-pip", options.reinstallPipModules);
    read("reboot", options.reboot);
    for (const QString &extra : m_arguments.options.value("also-install"))
        options.extraPackages[readId<Role>("also-install", extra.section('=', 0, 0))]
            << extra.section('=', 1).split(',');
    read("before-host", options.hooks.beforeHost);
    read("after-host", options.hooks.afterHost);
    read("before-wave", options.hooks.beforeWave);
    read("after-wave", options.hooks.afterWave);
    read("hook-timeout", options.hooks.limit);
}

PlanOptions OptionReader::planOptions(PlanOptions options)
{
    read("to", options.target);
    read("ticket", options.ticket);
    if (m_arguments.has("to") && options.target.isEmpty())
        reject("to", {}, "3006.27");
    for (const QString &wish : m_arguments.list("to-family"))
        options.familyTargets.insert(readId<Family>("to-family", wish.section('=', 0, 0)), wish.section('=', 1));
    readWaves(options);
    readWindow(options);
    readSurroundings(options);
    read("stay-up", options.patience.stayUp);
    read("answer-timeout", options.patience.answer);
    read("lock-timeout", options.patience.lock);
    read("salt-jobs-timeout", options.patience.saltJobs);
    read("job-timeout", options.patience.job);
    read("lost-timeout", options.patience.outOfSight);
    read("lease", options.patience.lease);
    if (!m_error)
        m_error = validate(options);
    return options;
}

SshOptions OptionReader::sshOptions()
{
    SshOptions options{.configFile = m_arguments.value("ssh-config"), .fleet = m_arguments.value("fleet")};
    if (m_arguments.has("inventory"))
        options.fleet = QFileInfo(m_arguments.value("inventory")).absoluteFilePath();
    if (m_arguments.has("ssh-config") && options.configFile != "none" && !QFileInfo(options.configFile).isReadable())
        reject("ssh-config", options.configFile, Tr::tr("a file that can be read"));
    read("connections", options.atOnce);
    Seconds timeout = std::chrono::duration_cast<Seconds>(options.connectTimeout);
    read("connect-timeout", timeout);
    options.atOnce = std::max(options.atOnce, 1);
    options.connectTimeout = std::clamp<Seconds>(timeout, Seconds(1), std::chrono::hours(1));
    return options;
}

QList<Choice> OptionReader::choices()
{
    QList<Choice> chosen;
    for (const QString &id : m_arguments.list("choose"))
        chosen << readId<Choice>("choose", id);
    return chosen;
}

} // namespace saltlift::cli
