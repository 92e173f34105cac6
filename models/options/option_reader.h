#pragma once

#include "models/options/plan_options.h"

#include <QTimeZone>

namespace saltlift {

/// Options as people write them, on the command line or in a profile: the values of each, by its flag's name.
using OptionTexts = QMap<QString, QStringList>;

/// Turns the text of options into values. It keeps the first error, so a caller can read all options and then check
/// once.
class OptionReader
{
public:
    explicit OptionReader(OptionTexts texts) : m_texts(std::move(texts)) {}

    /// What is not given stays as in `options`.
    PlanOptions planOptions(PlanOptions options = {});
    /// Each leaves the value as it is if the option is absent.
    void read(const QString &name, Seconds &value);
    void read(const QString &name, int &value);
    void read(const QString &name, bool &value) const;
    void read(const QString &name, QString &value) const;
    void read(const QString &name, QStringList &value) const;
    void read(const QString &name, QMap<QString, QStringList> &value);
    void reject(const QString &name, const QString &value, const QString &expected);

    template <typename E>
    E readId(const QString &name, const QString &text)
    {
        const auto value = fromId<E>(text);
        if (!value)
            reject(name, text, QStringList(enumIds<E>.begin(), enumIds<E>.end()).join(", "));
        return value.value_or(E{});
    }

    const std::optional<Error> &error() const { return m_error; }

private:
    // Call these only for options that are given.
    void read(const QString &name, Amount &value);
    void read(const QString &name, QList<Amount> &value);
    void read(const QString &name, QList<NamedWave> &value);
    void read(const QString &name, QDateTime &value);
    void read(const QString &name, Stragglers &value) { value = readId<Stragglers>(name, text(name)); }
    void read(const QString &name, Rehearse &value) { value = readId<Rehearse>(name, text(name)); }
    void read(const QString &name, QMap<Family, QString> &value);
    void read(const QString &name, QMap<QString, int> &value);
    void read(const QString &name, QMap<Role, QStringList> &value);
    /// Uses the zone `name` unless --time-zone is given.
    void chooseZone(QString name);

    bool has(const QString &name) const { return m_texts.contains(name); }
    QString text(const QString &name) const { return has(name) ? m_texts.value(name).last() : QString(); }
    QStringList list(const QString &name) const;

    OptionTexts m_texts;
    QTimeZone m_zone;
    std::optional<QDateTime> m_lastTime;
    std::optional<Error> m_error;
};

} // namespace saltlift
