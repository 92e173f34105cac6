#include "app/cli/arguments.h"

#include "models/base/tr.h"

#include <QCommandLineParser>

namespace saltlift::cli {

namespace {

std::optional<Error> checkAgainstCommand(const Arguments &arguments)
{
    const CommandSpec &command = *arguments.command;
    const QList<OptionSpec> allowed = command.options + commonOptions();
    for (const QString &name : arguments.options.keys()) {
        if (std::ranges::find(allowed, name, &OptionSpec::name) == allowed.end())
            return usageError(Tr::tr("\"%1\" does not take --%2. See saltlift-cli %1 --help.").arg(command.name, name));
    }
    const qsizetype maxOperands = command.operands.split(' ', Qt::SkipEmptyParts).size();
    const qsizetype given = arguments.operands.size();
    if (given > maxOperands || given < maxOperands - command.operands.count('['))
        return usageError(
            Tr::tr("Usage: saltlift-cli %1 [OPTIONS]").arg((command.name + ' ' + command.operands).trimmed()));
    return std::nullopt;
}

} // namespace

Error usageError(const QString &message)
{
    return {ErrorId::BadUsage, message};
}

Result<Arguments> Arguments::parse(const QStringList &words)
{
    const QList<CommandSpec> allCommands = commands();
    QMap<QString, OptionSpec> specs;
    for (const CommandSpec &command : allCommands) {
        for (const OptionSpec &option : command.options + commonOptions())
            specs.insert(option.name, option);
    }
    QCommandLineParser parser;
    for (const OptionSpec &spec : specs)
        parser.addOption({spec.shortName.isEmpty() ? QStringList{spec.name} : QStringList{spec.shortName, spec.name},
                          {},
                          spec.valueName});
    if (!parser.parse(words))
        return usageError(parser.errorText());

    Arguments arguments{.operands = parser.positionalArguments().mid(1)};
    for (const OptionSpec &spec : specs) {
        if (parser.isSet(spec.name))
            arguments.options.insert(spec.name,
                                     spec.valueName.isEmpty() ? QStringList{QString()} : parser.values(spec.name));
    }
    const QString name = parser.positionalArguments().value(0);
    if (const auto found = std::ranges::find(allCommands, name, &CommandSpec::name); found != allCommands.end())
        arguments.command = *found;
    if (arguments.has("help") || arguments.has("version"))
        return arguments;
    if (!arguments.command)
        return usageError(name.isEmpty() ? Tr::tr("Name a command. See saltlift-cli --help.")
                                         : Tr::tr("There is no command \"%1\". See saltlift-cli --help.").arg(name));
    if (const auto error = checkAgainstCommand(arguments))
        return *error;
    return arguments;
}

QStringList Arguments::list(const QString &name) const
{
    QStringList items;
    for (const QString &item : options.value(name).join(',').split(',', Qt::SkipEmptyParts))
        items << item.trimmed();
    return items;
}

} // namespace saltlift::cli
