#include "app/cli/option_reader.h"

#include "app/cli/times.h"
#include "models/base/tr.h"
#include "models/plan/option_table.h"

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

void OptionReader::read(const QString &name, Amount &value)
{
    if (const auto amount = Amount::parse(m_arguments.value(name)))
        value = *amount;
    else
        reject(name, m_arguments.value(name), "3, 10%");
}

void OptionReader::read(const QString &name, QList<Amount> &value)
{
    if (const auto amounts = Amount::parseList(m_arguments.value(name)))
        value = *amounts;
    else
        reject(name, m_arguments.value(name), "1,10%,50%");
}

// Each time is read as coming after the one before it.
void OptionReader::read(const QString &name, QDateTime &value)
{
    const auto moment =
        m_arguments.value(name) == "none"
            ? QDateTime()
            : parseMoment(m_arguments.value(name), m_zone, m_lastTime.value_or(QDateTime::currentDateTimeUtc()));
    if (!moment)
        return reject(name, m_arguments.value(name), "22:00, 2027-01-31T22:00, +2h");
    value = moment->toUTC();
    if (value.isValid())
        m_lastTime = value;
}

void OptionReader::read(const QString &name, Stragglers &value)
{
    value = readId<Stragglers>(name, m_arguments.value(name));
}

void OptionReader::read(const QString &name, QMap<Family, QString> &value)
{
    for (const QString &wish : m_arguments.list(name))
        value.insert(readId<Family>(name, wish.section('=', 0, 0)), wish.section('=', 1));
}

void OptionReader::read(const QString &name, QMap<QString, int> &value)
{
    for (const QString &pair : m_arguments.list(name)) {
        const int number = pair.section('=', -1).toInt();
        if (number < 1 || !pair.contains('='))
            reject(name, pair, "web1=2");
        value.insert(pair.section('=', 0, -2), number);
    }
}

void OptionReader::read(const QString &name, QMap<Role, QStringList> &value)
{
    for (const QString &pair : m_arguments.options.value(name))
        value[readId<Role>(name, pair.section('=', 0, 0))] << pair.section('=', 1).split(',');
}

void OptionReader::chooseZone(QString name)
{
    read("time-zone", name);
    // A machine with no time zone data has no zone of its own.
    const QTimeZone own = QTimeZone::systemTimeZone().isValid() ? QTimeZone::systemTimeZone() : QTimeZone::utc();
    m_zone = name.isEmpty() ? own : QTimeZone(name.toUtf8());
    if (!m_zone.isValid())
        reject("time-zone", name, "Europe/Berlin, UTC");
}

PlanOptions OptionReader::planOptions(PlanOptions options)
{
    const QStringList leftOutBefore = std::exchange(options.leftOut, {});
    chooseZone(options.timeZone);
    if (m_arguments.has("lower-auth"))
        options.lowerAuthFor = std::chrono::hours(4);
    for (const Option &option : optionsOf(options)) {
        if (m_arguments.has(option.flag.name))
            std::visit([&](auto *value) { read(option.flag.name, *value); }, option.value);
    }
    options.leftOut = leftOutBefore + options.leftOut;
    options.overrideReason = options.overrideReason.trimmed();
    if (m_lastTime)
        options.timeZone = m_zone.id();
    if (m_arguments.has("to") && options.target.isEmpty())
        reject("to", {}, "3006.27");
    if (m_arguments.has("override") && options.overrideReason.isEmpty())
        reject("override", {}, Tr::tr("a reason, for the record"));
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
