#include "models/options/option_writer.h"

#include "models/options/option_table.h"

namespace saltlift {

namespace {

QString durationText(Seconds time)
{
    const auto seconds = time.count();
    return seconds == 0 || seconds % 60 != 0 ? QString::number(seconds) + 's'
           : seconds % 3600 != 0             ? QString::number(seconds / 60) + 'm'
                                             : QString::number(seconds / 3600) + 'h';
}

template <typename T>
QStringList valueTexts(const T &value)
{
    if constexpr (std::is_same_v<T, bool>) {
        return {QString()};
    } else if constexpr (std::is_same_v<T, int>) {
        return {QString::number(value)};
    } else if constexpr (std::is_same_v<T, Seconds>) {
        return {durationText(value)};
    } else if constexpr (std::is_same_v<T, QString>) {
        return {value};
    } else if constexpr (std::is_same_v<T, QDateTime>) {
        return {value.toUTC().toString(Qt::ISODate)};
    } else if constexpr (std::is_enum_v<T>) {
        return {idOf(value)};
    } else if constexpr (requires { value.toString(); }) {
        return {value.toString()};
    } else if constexpr (requires { value.firstKey(); }) {
        QStringList pairs;
        for (auto entry = value.begin(); entry != value.end(); ++entry) {
            const QString text = valueTexts(entry.value()).first();
            pairs << valueTexts(entry.key()).first() + (text.isEmpty() ? QString() : QString('=' + text));
        }
        return pairs;
    } else {
        QStringList items;
        for (const auto &item : value)
            items << valueTexts(item);
        return std::is_same_v<T, QList<NamedWave>> ? items : QStringList{items.join(',')};
    }
}

/// Calls `visit(option, value, default)` for every option.
void visitWithDefaults(PlanOptions &options, const auto &visit)
{
    PlanOptions defaults;
    const QList<Option> usual = optionsOf(defaults);
    const QList<Option> own = optionsOf(options);
    for (qsizetype row = 0; row < own.size(); ++row)
        std::visit([&](auto *value) { visit(own.at(row), *value, *std::get<decltype(value)>(usual.at(row).value)); },
                   own.at(row).value);
}

} // namespace

OptionTexts textsOf(PlanOptions options)
{
    OptionTexts texts;
    visitWithDefaults(options, [&](const Option &option, const auto &value, const auto &usual) {
        if (value != usual)
            texts.insert(option.flag.name, valueTexts(value));
    });
    return texts;
}

PlanOptions reusableOptions(PlanOptions options)
{
    visitWithDefaults(options, [](const Option &option, auto &value, const auto &usual) {
        if (option.oneRun)
            value = usual;
    });
    return options;
}

PlanOptions optionsOfRehearsal(PlanOptions options)
{
    visitWithDefaults(options, [](const Option &option, auto &value, const auto &usual) {
        if (!option.inRehearsal && option.scope != OptionScope::Versions &&
            option.field.section != OptionSection::Timeouts)
            value = usual;
    });
    options.changePins = true;
    return options;
}

PlanOptions optionsOfOneRun(PlanOptions options)
{
    visitWithDefaults(options, [](const Option &option, auto &value, const auto &usual) {
        if (!option.oneRun)
            value = usual;
    });
    return options;
}

} // namespace saltlift
