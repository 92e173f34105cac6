#include "models/options/plan_options.h"

#include "models/base/tr.h"
#include "models/options/accept.h"
#include "models/options/option_table.h"
#include "models/targeting/target.h"

#include <QRegularExpression>
#include <QTimeZone>

#include <algorithm>

namespace saltlift {

namespace {

Error badOption(const QString &message)
{
    return {ErrorId::BadOption, message};
}

std::optional<Error> validateTargets(const PlanOptions &options)
{
    QStringList targets = options.familyTargets.values();
    targets.removeAll(QStringLiteral("latest"));
    targets.removeAll(QStringLiteral("stays"));
    if (!options.target.isEmpty())
        targets << options.target;
    for (const QString &target : targets) {
        if (!Release::parse(target))
            return badOption(Tr::tr("\"%1\" is not a version of Salt. Give one such as 3006.27.").arg(target));
    }
    return std::nullopt;
}

std::optional<Error> validateTimes(PlanOptions options)
{
    constexpr Seconds longest = std::chrono::days(7);
    for (const Option &option : optionsOf(options)) {
        Seconds *const *time = std::get_if<Seconds *>(&option.value);
        const bool mayBeZero = !option.field.hint.isEmpty();
        if (time && (**time < Seconds(mayBeZero ? 0 : 1) || **time > longest))
            return badOption(mayBeZero ? Tr::tr("A time cannot be negative or longer than seven days.")
                                       : Tr::tr("A time limit must be between one second and seven days."));
    }
    if (options.start.isValid() && options.end.isValid() && options.end <= options.start)
        return badOption(Tr::tr("The maintenance window ends before it starts."));
    if (!options.timeZone.isEmpty() && !QTimeZone(options.timeZone.toUtf8()).isValid())
        return badOption(Tr::tr("\"%1\" is not a time zone. Give one such as Europe/Berlin.").arg(options.timeZone));
    return std::nullopt;
}

std::optional<Error> validateNamedWaves(const PlanOptions &options)
{
    constexpr qsizetype most = 100;
    if (options.namedWaves.size() > most)
        return badOption(Tr::tr("A plan can have at most %1 named waves.").arg(most));
    if (!options.namedWaves.isEmpty() && !options.waves.isEmpty())
        return badOption(Tr::tr("Give waves either by size or by name, and not both."));
    QSet<QString> names;
    for (const NamedWave &wave : options.namedWaves) {
        if (names.contains(wave.name))
            return badOption(Tr::tr("Two waves have the name \"%1\".").arg(wave.name));
        names << wave.name;
        if (const auto target = Target::parse(wave.target); !target)
            return badOption(Tr::tr("Wave \"%1\": %2").arg(wave.name, target.error().message));
    }
    return std::nullopt;
}

std::optional<Error> validateAccept(const PlanOptions &options)
{
    if (!options.accept.isEmpty() && options.overrideReason.isEmpty())
        return badOption(Tr::tr("What is accepted needs a reason (--override)."));
    for (const QString &id : options.accept.keys()) {
        if (!overridableChecks.contains(id) && !excusableProofs.contains(id)) {
            return badOption(Tr::tr("\"%1\" cannot be accepted. The checks that can are %2. The proofs are %3.")
                                 .arg(id, overridableChecks.join(", "), excusableProofs.join(", ")));
        }
    }
    return std::nullopt;
}

std::optional<Error> validateExtensions(const PlanOptions &options)
{
    static const QRegularExpression requirement(
        QStringLiteral(R"(\A[A-Za-z0-9][A-Za-z0-9._-]*(\[[A-Za-z0-9._-]+\])?(==[A-Za-z0-9.+*]+)?\z)"));
    for (const QString &name : options.extensions) {
        if (!requirement.match(name).hasMatch() || name.endsWith(u".whl") || name.endsWith(u".tar.gz"))
            return badOption(Tr::tr("\"%1\" is not the name of an extension, such as saltext-mysql or "
                                    "saltext-mysql==1.1.0.")
                                 .arg(name));
    }
    return std::nullopt;
}

} // namespace

Result<NamedWave> NamedWave::parse(const QString &text)
{
    const NamedWave wave{text.section('=', 0, 0).trimmed(), text.section('=', 1).trimmed()};
    if (wave.name.isEmpty() || wave.target.isEmpty())
        return badOption(Tr::tr("\"%1\" is not a wave's name and its target, such as dev=N@dev.").arg(text));
    return wave;
}

Result<Amount> Amount::parse(const QString &text)
{
    static const QRegularExpression pattern(QStringLiteral(R"(\A\s*([0-9]{1,6})\s*(%?)\s*\z)"));
    const auto match = pattern.match(text);
    const Amount amount{match.capturedView(1).toInt(), !match.capturedView(2).isEmpty()};
    if (!match.hasMatch() || (amount.percent && amount.value > 100))
        return badOption(Tr::tr("\"%1\" is neither a number of hosts nor a share such as 10%.").arg(text));
    return amount;
}

Result<QList<Amount>> Amount::parseList(const QString &text)
{
    QList<Amount> amounts;
    if (text.trimmed().isEmpty())
        return amounts;
    for (const QString &part : text.split(',')) {
        const auto amount = parse(part);
        if (!amount)
            return amount.error();
        amounts << *amount;
    }
    return amounts;
}

int Amount::of(qsizetype total) const
{
    return percent ? static_cast<int>((total * value + 99) / 100) : value;
}

QString Amount::toString() const
{
    return QString::number(value) + (percent ? "%" : "");
}

std::optional<Error> validate(const PlanOptions &options)
{
    if (auto error = validateTargets(options))
        return error;
    if (auto error = validateNamedWaves(options))
        return error;
    if (auto error = validateExtensions(options))
        return error;
    if (auto error = validateAccept(options))
        return error;
    if (options.atOnce < 1 || options.atOncePerGroup < 0)
        return badOption(Tr::tr("At least one host must be allowed at once."));
    if (std::ranges::any_of(options.waves, [](const Amount &wave) { return wave.value < 1; }))
        return badOption(Tr::tr("A wave needs at least one host."));
    if (std::ranges::any_of(options.moves, [](int wave) { return wave < 1 || wave > 1000; }))
        return badOption(Tr::tr("Waves are numbered from 1 to 1000."));
    // A leading dash would be an option, and apt reads a trailing one as "remove".
    static const QRegularExpression packageName(QStringLiteral(R"(\A[A-Za-z0-9][A-Za-z0-9._+:~=-]*(?<!-)\z)"));
    for (const QStringList &names : options.extraPackages) {
        for (const QString &name : names) {
            if (!packageName.match(name).hasMatch())
                return badOption(Tr::tr("\"%1\" is not the name of a package.").arg(name));
        }
    }
    return validateTimes(options);
}

} // namespace saltlift
