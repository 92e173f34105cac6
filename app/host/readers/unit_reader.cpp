#include "app/host/readers/probe_reader.h"

#include "app/host/readers/probed_fields.h"

#include <QHash>

namespace saltlift {

namespace {

using UnitProperties = QHash<QString, QString>;

// The probe asks in UTC, which systemd prints as "Fri 2026-01-02 03:04:05 UTC".
qint64 systemdTime(const QString &text)
{
    const QDateTime time =
        QDateTime::fromString(text.section(' ', 1, 1) + 'T' + text.section(' ', 2, 2) + 'Z', Qt::ISODate);
    return time.isValid() ? time.toSecsSinceEpoch() : 0;
}

Activity activityOf(const UnitProperties &properties)
{
    const QString state = properties.value("ActiveState");
    if (state == "active" || state == "reloading")
        return Activity::Active;
    if (state == "activating")
        return properties.value("SubState").startsWith("auto-restart") ? Activity::Restarting : Activity::Starting;
    return state == "failed" ? Activity::Failed : Activity::Stopped;
}

// A unit that is told to stop stops being active before its process exits.
void readLastExit(const UnitProperties &properties, Unit &unit)
{
    const auto microseconds = [&](const char *name) {
        return std::max<qint64>(0, properties.value(name + QStringLiteral("TimestampMonotonic")).toLongLong());
    };
    const qint64 started = microseconds("ExecMainStart");
    const qint64 exited = microseconds("ExecMainExit");
    const qint64 left = microseconds("ActiveExit");
    unit.process = properties.value("MainPID") + ':' + QString::number(started);
    unit.exitedByItself =
        unit.pid == 0 && started > 0 && exited > started && (left >= exited || unit.activity != Activity::Stopped);
    if (unit.exitedByItself)
        unit.lastLifetime = (exited - started) / 1'000'000 + 1;
}

Unit unitOf(const UnitProperties &properties)
{
    const QString name = properties.value("Id").section('.', 0, -2);
    const QString fileState = properties.value("UnitFileState");
    const bool masked = fileState.startsWith("masked") || properties.value("LoadState") == "masked";
    const qint64 left = std::max<qint64>(0, properties.value("ActiveExitTimestampMonotonic").toLongLong());
    const qint64 entered = properties.value("ActiveEnterTimestampMonotonic").toLongLong();
    return {.name = name,
            .role = fromId<Role>(name.section('@', 0, 0).section('-', -1)).value_or(Role::Minion),
            .activity = activityOf(properties),
            .enablement = masked                    ? Enablement::Masked
                          : fileState == "disabled" ? Enablement::Disabled
                                                    : Enablement::Enabled,
            .result = properties.value("Result"),
            .killMode = properties.value("KillMode"),
            .changedOnDisk = properties.value("NeedDaemonReload") == "yes",
            .pid = properties.value("MainPID").toLongLong(),
            .restarts = properties.value("NRestarts").toInt(),
            .startedAt = systemdTime(properties.value("ExecMainStartTimestamp")),
            .endedAt = systemdTime(properties.value("ExecMainExitTimestamp")),
            .lastGapMs = left > 0 && entered > left ? (entered - left) / 1000 : 0};
}

void readDetail(const Line &line, Unit &unit)
{
    static const QHash<QString, Defect> defects{
        {"no-such-user", Defect::NoUser}, {"missing-program", Defect::NoProgram},      {"missing-file", Defect::NoFile},
        {"distrust", Defect::Distrust},   {"foreign-program", Defect::ForeignProgram}, {"key-fault", Defect::Key}};
    if (defects.contains(line.tag)) {
        unit.defects.insert(defects.value(line.tag), line.at(1));
    } else if (line.tag == "owner") {
        unit.owners.insert(line.at(1), line.at(2));
    } else if (line.tag == "script-user") {
        unit.scriptUser = line.at(1);
        unit.scriptUserPlace = line.at(2);
    }
}

} // namespace

void readUnits(const Lines &lines, Facts &facts)
{
    // The reply has no empty lines between units, so a repeated property marks the start of the next unit.
    QList<UnitProperties> paragraphs;
    for (const QString &assignment : textsOf(lines, QLatin1String("unit"))) {
        const QString key = assignment.section('=', 0, 0);
        if (paragraphs.isEmpty() || paragraphs.last().contains(key))
            paragraphs.emplaceBack();
        paragraphs.last().insert(key, assignment.section('=', 1));
    }
    for (const UnitProperties &properties : paragraphs) {
        Unit unit = unitOf(properties);
        readLastExit(properties, unit);
        const auto isForeign = [&](const Line &line) {
            return line.tag == "foreign-program" && line.at(0) == unit.name;
        };
        if (std::ranges::any_of(lines, isForeign))
            unit.unitFiles = (properties.value("FragmentPath") + ' ' + properties.value("DropInPaths"))
                                 .split(' ', Qt::SkipEmptyParts);
        // A removed package leaves its unit masked.
        const bool leftover = (unit.enablement == Enablement::Masked && !facts.has(unit.role)) ||
                              (!facts.removed.isEmpty() && unit.activity != Activity::Active);
        if (properties.value("LoadState") != "not-found" && !leftover && !unit.name.isEmpty())
            facts.units << unit;
    }
    QHash<QString, qint64> earlierStarts;
    for (const Line &line : lines) {
        const auto unit = std::ranges::find(facts.units, line.at(0), &Unit::name);
        if (unit == facts.units.end() || readProbedField(line, 1, *unit))
            continue;
        if (line.tag == "stray")
            unit->strays << line.at(1).trimmed();
        else if (line.tag == "program")
            unit->program = fromId<Program>(line.at(1)).value_or(Program::NotKnown);
        else if (line.tag == "started" && !earlierStarts.contains(unit->name))
            earlierStarts.insert(unit->name, line.number(1));
        else if (line.tag == "started" && !unit->exitedByItself)
            unit->lastLifetime = std::max<qint64>(0, line.number(1) - earlierStarts.value(unit->name)) + 1;
        else
            readDetail(line, *unit);
    }
}

} // namespace saltlift
