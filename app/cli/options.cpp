#include "app/cli/options.h"

#include "app/inventory/profile.h"
#include "models/base/tr.h"

#include <QFileInfo>

namespace saltlift::cli {

namespace {

template <typename T>
Result<T> unlessRejected(const OptionReader &reader, const T &value)
{
    return reader.error() ? *reader.error() : Result<T>(value);
}

} // namespace

Result<PlanOptions> planOptionsIn(const Arguments &arguments, const PlanOptions &options)
{
    auto texts = arguments.has("profile") ? readProfile(arguments.value("profile")) : OptionTexts();
    if (!texts)
        return texts.error();
    for (const QString &name : arguments.list("without")) {
        if (texts->remove(name) == 0)
            return usageError(Tr::tr("--without names \"%1\", which no profile has set.").arg(name));
    }
    // The options of each pair set the same thing, so the one on the command line replaces the other in the profile.
    for (const auto &[given, other] :
         {std::pair("waves", "wave"), {"wave", "waves"}, {"lower-auth", "lower-auth-for"}}) {
        if (arguments.has(given))
            texts->remove(other);
    }
    texts->insert(arguments.options);
    OptionReader reader(*texts);
    const PlanOptions read = reader.planOptions(options);
    return unlessRejected(reader, read);
}

Result<std::optional<Event>> limitsRequest(const Arguments &arguments, const RunState &run)
{
    if (!arguments.has("end") && !arguments.has("at-once") && !arguments.has("max-failures"))
        return std::optional<Event>();
    const auto options = planOptionsIn(arguments, run.limits().appliedTo(run.plan().options));
    if (!options)
        return options.error();
    return std::optional<Event>(events::LimitsChanged{.limits = Limits::of(*options)});
}

Result<SshOptions> sshOptionsIn(const Arguments &arguments)
{
    OptionReader reader(arguments.options);
    SshOptions options{.configFile = arguments.value("ssh-config"), .fleet = arguments.value("fleet")};
    if (arguments.has("inventory"))
        options.fleet = QFileInfo(arguments.value("inventory")).absoluteFilePath();
    if (arguments.has("ssh-config") && options.configFile != "none" && !QFileInfo(options.configFile).isReadable())
        reader.reject("ssh-config", options.configFile, Tr::tr("a file that can be read"));
    reader.read("connections", options.atOnce);
    Seconds timeout = std::chrono::duration_cast<Seconds>(options.connectTimeout);
    reader.read("connect-timeout", timeout);
    options.atOnce = std::max(options.atOnce, 1);
    options.connectTimeout = std::clamp<Seconds>(timeout, Seconds(1), std::chrono::hours(1));
    return unlessRejected(reader, options);
}

Result<QList<Choice>> choicesIn(const Arguments &arguments)
{
    OptionReader reader({});
    QList<Choice> chosen;
    for (const QString &id : arguments.list("choose"))
        chosen << reader.readId<Choice>("choose", id);
    return unlessRejected(reader, chosen);
}

} // namespace saltlift::cli
