#pragma once

#include <QStringList>

namespace saltlift::cli {

class Session;

enum class Exit { Success = 0, Trouble = 1, BadInput = 2, Refused = 3 };

struct OptionSpec {
    QString name;
    QString valueName; ///< Empty for a switch.
    QString help;
    QString shortName;
};

struct CommandSpec {
    QString name;
    QString operands; ///< Such as "[RUN]"; those in brackets may be left out.
    QString help;
    QList<OptionSpec> options; ///< Besides the common ones.
    Exit (*run)(Session &) = nullptr;
};

QList<OptionSpec> commonOptions();
QList<CommandSpec> commands();

/// The help for one command, or for the program if `command` is null.
QString helpText(const CommandSpec *command);

} // namespace saltlift::cli
