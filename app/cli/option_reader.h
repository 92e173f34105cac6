#pragma once

#include "app/cli/arguments.h"
#include "app/ssh/ssh_options.h"
#include "models/plan/plan.h"

#include <QTimeZone>

namespace saltlift::cli {

/// Turns options' text into values. It keeps the first error, so that callers can read on and look once.
class OptionReader
{
public:
    explicit OptionReader(const Arguments &arguments) : m_arguments(arguments) {}

    /// What is not given stays as in `options`.
    PlanOptions planOptions(PlanOptions options = {});
    SshOptions sshOptions();
    QList<Choice> choices();
    /// Each leaves the value as it is if the option is absent.
    void read(const QString &name, Seconds &value);
    void read(const QString &name, int &value);
    void read(const QString &name, bool &value) const;
    void read(const QString &name, QString &value) const;
    void read(const QString &name, QStringList &value) const;

    const std::optional<Error> &error() const { return m_error; }

private:
    // For options that are given.
    void read(const QString &name, Amount &value);
    void read(const QString &name, QList<Amount> &value);
    void read(const QString &name, QDateTime &value);
    void read(const QString &name, Stragglers &value);
    void read(const QString &name, QMap<Family, QString> &value);
    void read(const QString &name, QMap<QString, int> &value);
    void read(const QString &name, QMap<Role, QStringList> &value);
    /// `name` applies if the command line has none.
    void chooseZone(QString name);
    void reject(const QString &name, const QString &value, const QString &expected);

    template <typename E>
    E readId(const QString &name, const QString &text)
    {
        const auto value = fromId<E>(text);
        if (!value)
            reject(name, text, QStringList(enumIds<E>.begin(), enumIds<E>.end()).join(", "));
        return value.value_or(E{});
    }

    const Arguments &m_arguments;
    QTimeZone m_zone;
    std::optional<QDateTime> m_lastTime;
    std::optional<Error> m_error;
};

} // namespace saltlift::cli
