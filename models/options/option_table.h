#pragma once

#include "models/options/plan_options.h"

#include <variant>

namespace saltlift {

/// The commands that take an option. An upgrade takes all.
enum class OptionScope {
    Versions, ///< Those that choose a release.
    AnyRun,
    Rollout, ///< A retry and a roll back, but not a repair.
};

/// Where an option stands in the plan's form.
enum class OptionSection { Top, Rehearsal, Waves, Window, Install, Overrides, Commands, Timeouts };

/// One option of a plan, for the plan file, the command line with its man page, and the form. Each of them reads and
/// writes the value by its type.
struct Option {
    std::variant<bool *, int *, Seconds *, QString *, QStringList *, Amount *, QList<Amount> *, QDateTime *,
                 Stragglers *, Rehearse *, QMap<Family, QString> *, QMap<QString, int> *, QMap<Role, QStringList> *,
                 QList<NamedWave> *, QMap<QString, QStringList> *>
        value;
    const char *key; ///< In plan files, where it is never renamed.

    struct Flag {
        QString name; ///< It also names the form's field.
        QString valueName;
        QString help;
    } flag;

    struct Field {
        OptionSection section = OptionSection::Top;
        QString caption; ///< Empty if the form has no field for it.
        QString hint;    ///< What no text or zero means, or an example. A time with no hint cannot be zero.
    } field;

    OptionScope scope = OptionScope::Rollout;
    bool inRollback = false; ///< It protects the hosts' services, so a rollback copies it from the upgrade.

    bool oneRun = false; ///< It applies to one run only, so it is neither remembered nor saved in a profile.
    bool inRehearsal = false;

    template <typename T>
    bool points(const T &at) const
    {
        T *const *own = std::get_if<T *>(&value);
        return own && *own == &at;
    }
};

/// Every option, pointing into these values, in the order of the form.
QList<Option> optionsOf(PlanOptions &options);

} // namespace saltlift
