#include "models/options/option_reader.h"

#include "models/base/tr.h"
#include "models/options/option_table.h"
#include "models/options/times.h"

namespace saltlift {

QStringList OptionReader::list(const QString &name) const
{
    QStringList items;
    for (const QString &item : m_texts.value(name).join(',').split(',', Qt::SkipEmptyParts))
        items << item.trimmed();
    return items;
}

void OptionReader::reject(const QString &name, const QString &value, const QString &expected)
{
    if (!m_error)
        m_error = {ErrorId::BadUsage, Tr::tr("--%1 cannot be \"%2\". It takes: %3.").arg(name, value, expected)};
}

void OptionReader::read(const QString &name, Seconds &value)
{
    if (!has(name))
        return;
    const auto duration = parseDuration(text(name));
    if (!duration)
        reject(name, text(name), Tr::tr("a time such as 90s, 5m, 2h or 30d"));
    value = duration.value_or(value);
}

void OptionReader::read(const QString &name, int &value)
{
    if (!has(name))
        return;
    bool isNumber = false;
    value = text(name).toInt(&isNumber);
    if (!isNumber || value < 0)
        reject(name, text(name), Tr::tr("a whole number"));
}

void OptionReader::read(const QString &name, bool &value) const
{
    value |= has(name);
}

void OptionReader::read(const QString &name, QString &value) const
{
    if (has(name))
        value = text(name);
}

void OptionReader::read(const QString &name, QStringList &value) const
{
    if (has(name))
        value = list(name);
}

void OptionReader::read(const QString &name, Amount &value)
{
    if (const auto amount = Amount::parse(text(name)))
        value = *amount;
    else
        reject(name, text(name), "3, 10%");
}

void OptionReader::read(const QString &name, QList<Amount> &value)
{
    if (const auto amounts = Amount::parseList(text(name)))
        value = *amounts;
    else
        reject(name, text(name), "1,10%,50%");
}

void OptionReader::read(const QString &name, QList<NamedWave> &value)
{
    value.clear();
    for (const QString &pair : m_texts.value(name)) {
        if (const auto wave = NamedWave::parse(pair))
            value << *wave;
        else
            reject(name, pair, "dev=N@dev");
    }
}

// Each time is read as coming after the one before it.
void OptionReader::read(const QString &name, QDateTime &value)
{
    const auto moment = text(name) == "none"
                            ? QDateTime()
                            : parseMoment(text(name), m_zone, m_lastTime.value_or(QDateTime::currentDateTimeUtc()));
    if (!moment)
        return reject(name, text(name), "22:00, 2027-01-31T22:00, +2h");
    value = moment->toUTC();
    if (value.isValid())
        m_lastTime = value;
}

void OptionReader::read(const QString &name, QMap<Family, QString> &value)
{
    for (const QString &pair : list(name))
        value.insert(readId<Family>(name, pair.section('=', 0, 0)), pair.section('=', 1));
}

void OptionReader::read(const QString &name, QMap<QString, int> &value)
{
    for (const QString &pair : list(name)) {
        const int number = pair.section('=', -1).toInt();
        if (number < 1 || !pair.contains('='))
            reject(name, pair, "web1=2");
        value.insert(pair.section('=', 0, -2), number);
    }
}

void OptionReader::read(const QString &name, QMap<Role, QStringList> &value)
{
    for (const QString &pair : m_texts.value(name))
        value[readId<Role>(name, pair.section('=', 0, 0))] << pair.section('=', 1).split(',');
}

void OptionReader::read(const QString &name, QMap<QString, QStringList> &value)
{
    for (const QString &pair : m_texts.value(name)) {
        const QStringList hosts = pair.section('=', 1).split(',', Qt::SkipEmptyParts);
        if (pair.isEmpty() || (pair.contains('=') && hosts.isEmpty()))
            reject(name, pair, "rehearsal, rehearsal=web1,web2");
        for (const QString &check : pair.section('=', 0, 0).split(','))
            value[check.trimmed()] << hosts;
    }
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
    if (has("waves"))
        options.namedWaves.clear();
    if (has("wave"))
        options.waves.clear();
    if (has("override"))
        options.accept.clear();
    if (has("lower-auth"))
        options.lowerAuthFor = std::chrono::hours(4);
    for (const Option &option : optionsOf(options)) {
        if (has(option.flag.name))
            std::visit([&](auto *value) { read(option.flag.name, *value); }, option.value);
    }
    options.leftOut = leftOutBefore + options.leftOut;
    options.overrideReason = options.overrideReason.trimmed();
    if (m_lastTime)
        options.timeZone = m_zone.id();
    if (has("to") && options.target.isEmpty())
        reject("to", {}, "3006.27");
    if (has("check") && options.hooks.check.trimmed().isEmpty())
        reject("check", {}, Tr::tr("a command"));
    if (has("override") && options.overrideReason.isEmpty())
        reject("override", {}, Tr::tr("a reason, for the record"));
    if (!m_error)
        m_error = validate(options);
    return options;
}

} // namespace saltlift
