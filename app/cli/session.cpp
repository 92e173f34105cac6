#include "app/cli/session.h"

#include "app/cli/await.h"
#include "app/cli/console/terminal.h"
#include "app/cli/options.h"
#include "app/inventory/inventory.h"
#include "app/report/json/json_documents.h"
#include "models/base/tr.h"
#include "models/fleet/selection.h"
#include "models/options/option_reader.h"
#include "models/targeting/target.h"

#include <QFileInfo>
#include <QJsonDocument>

namespace saltlift::cli {

namespace {

bool wouldOverwriteInput(const Arguments &arguments)
{
    // QFileInfo treats a missing file and a pipe as equal, because neither has a canonical path. Hence isFile().
    const QFileInfo output(arguments.value("output"));
    const auto isNamedBy = [&](const QString &option) { return output == QFileInfo(arguments.value(option)); };
    // Only the "plan" command writes plans, so only it may overwrite the plan that it reads.
    return output.isFile() && (isNamedBy("inventory") || isNamedBy("ssh-config") || isNamedBy("profile") ||
                               (isNamedBy("plan") && arguments.command->name != "plan"));
}

} // namespace

std::optional<Error> Session::open()
{
    auto options = sshOptionsIn(m_arguments);
    if (!options)
        return options.error();
    options->canAsk = hasTerminal();
    if (m_arguments.has("route")) {
        OptionReader reader({});
        m_route = reader.readId<Route>("route", m_arguments.value("route"));
        if (reader.error())
            return reader.error();
    }
    if (wouldOverwriteInput(m_arguments))
        return usageError(Tr::tr("Saltlift never rewrites a file that it reads. Name another with -o."));
    auto store = Store::open(m_arguments.has("state-dir") ? m_arguments.value("state-dir") : Store::defaultFolder());
    if (!store)
        return store.error();
    m_store = std::move(*store);
    m_transport = std::make_unique<SshTransport>(*options);
    m_engine = std::make_unique<Engine>(*m_transport, *m_store, m_clock);
    if (m_route)
        m_engine->overrideRoute(*m_route);

    Engine *context = m_engine.get();
    QObject::connect(context, &Engine::notice, context, &say);
    QObject::connect(m_transport.get(), &SshTransport::notice, context, &say);
    QObject::connect(m_transport.get(), &SshTransport::questionWithdrawn, context,
                     [this](quint64 id) { m_withdrawnQuestions << id; });
    QObject::connect(
        m_transport.get(), &SshTransport::secretNeeded, context,
        [this](const SecretQuestion &question) { askSecret(question); }, Qt::QueuedConnection);
    QObject::connect(context, &Engine::planProgressed, context, [shown = 0](const PlanProgress &progress) mutable {
        constexpr int fewHosts = 50;
        const int fifth = 5 * progress.done / std::max(progress.total, 1);
        if (std::exchange(shown, fifth) != fifth && fifth > 0 && progress.total > fewHosts)
            say(progress.text());
    });
    QObject::connect(context, &Engine::accessFailed, context,
                     [this](const Host &, const AccessError &error) { noteNewKey(error); });
    QObject::connect(context, &Engine::recordsChanged, context, [this](const HostRecords &records) {
        for (const HostRecord &record : records) {
            if (record.seen.error)
                noteNewKey(*record.seen.error);
        }
    });
    if (auto error = loadInventory())
        return error;
    return provideSecrets();
}

bool Session::hasInventory() const
{
    return m_arguments.has("inventory") || m_arguments.has("fleet");
}

std::optional<Error> Session::loadInventory()
{
    if (m_arguments.has("inventory")) {
        const auto inventory = readInventory(m_arguments.value("inventory"));
        if (!inventory)
            return inventory.error();
        for (const QString &note : inventory->notes)
            say(note);
        m_fleet = FleetName::ofFile(m_arguments.value("inventory"));
        setHosts(inventory->hosts);
    } else if (m_arguments.has("fleet")) {
        const auto fleets = m_store->fleets();
        if (!fleets)
            return fleets.error();
        const auto found = std::ranges::find(*fleets, m_arguments.value("fleet"), &SavedFleet::name);
        if (found == fleets->end())
            return usageError(Tr::tr("No fleet is saved as \"%1\".").arg(m_arguments.value("fleet")));
        m_fleet = found->fleetName();
        setHosts(found->hosts);
    }
    return std::nullopt;
}

void Session::setHosts(const Hosts &hosts)
{
    m_hosts = hosts;
    for (qsizetype at = 0; m_route && at < m_hosts.size(); ++at)
        m_hosts[at].route = *m_route;
    m_engine->setHosts(m_hosts, m_fleet);
}

Result<PlanOptions> Session::optionsForPlan()
{
    const auto settings = m_store->settings(m_fleet.key);
    return settings ? planOptionsIn(m_arguments, settings->optionsForPlan(m_arguments.has("like-last")))
                    : settings.error();
}

std::optional<Error> Session::provideSecrets()
{
    for (const auto &[name, kind] :
         {std::pair("password-fd", SecretKind::Password), std::pair("sudo-password-fd", SecretKind::SudoPassword),
          std::pair("passphrase-fd", SecretKind::Passphrase)}) {
        if (!m_arguments.has(name))
            continue;
        bool isNumber = false;
        const int descriptor = m_arguments.value(name).toInt(&isNumber);
        const auto secret = isNumber ? readLine(descriptor) : std::nullopt;
        if (!secret)
            return usageError(Tr::tr("--%1 needs the number of an open descriptor with a line to read.").arg(name));
        m_transport->provide(kind,
                             {.secret = *secret, .scope = SecretScope::Fleet, .remember = m_arguments.has("remember")});
    }
    return std::nullopt;
}

void Session::askSecret(const SecretQuestion &question)
{
    if (m_withdrawnQuestions.contains(question.id))
        return;
    const QString login = question.user + '@' + question.subject;
    const QString prompt = question.kind == SecretKind::Password       ? Tr::tr("Password of %1:").arg(login)
                           : question.kind == SecretKind::SudoPassword ? Tr::tr("sudo password of %1:").arg(login)
                           : question.kind == SecretKind::Passphrase
                               ? Tr::tr("Passphrase of %1:").arg(question.subject)
                               : QStringLiteral("(%1) %2").arg(login, question.prompt);
    if (question.refusedBefore)
        say(Tr::tr("The last answer was refused."));
    const QString secret = askLine(prompt, true).value_or(QString());
    if (secret.isEmpty())
        return m_transport->answer(question.id, std::nullopt);
    const bool shareable =
        (question.kind == SecretKind::Password || question.kind == SecretKind::SudoPassword) && m_hosts.size() > 1;
    const bool shared = shareable && confirm(Tr::tr("Use it for %1 on the other hosts too?").arg(question.user));
    m_transport->answer(question.id, SecretAnswer{.secret = secret,
                                                  .scope = shared ? SecretScope::Fleet : SecretScope::Host,
                                                  .remember = m_arguments.has("remember")});
}

void Session::noteNewKey(const AccessError &error)
{
    if (!error.key)
        return;
    if (const QString id = error.key->host + ' ' + error.key->fingerprint; !m_reviewedKeys.contains(id))
        m_newKeys.insert(id, *error.key);
}

bool Session::reviewKeys()
{
    const auto keys = std::exchange(m_newKeys, {});
    if (keys.isEmpty() || !hasTerminal())
        return false;
    QList<QStringList> rows;
    for (auto key = keys.begin(); key != keys.end(); ++key) {
        m_reviewedKeys << key.key();
        rows << QStringList{key->host, key->type, key->fingerprint};
    }
    say(Tr::tr("These host keys are new. Compare them with what you know of the hosts:") + '\n' +
        indented(table(rows), 2));
    if (!confirm(Tr::tr("Trust them from now on?")))
        return false;
    const auto error =
        await<std::optional<Error>>([&](auto done) { m_transport->trust(keys.values(), m_engine.get(), done); });
    if (error)
        say(error->message);
    return !error;
}

void Session::scan(const QStringList &names, bool refreshLists)
{
    do {
        await<bool>([&](auto done) { m_engine->scan(names, refreshLists, [done] { done(true); }); });
    } while (reviewKeys());
}

Result<HostRecords> Session::scanSelected()
{
    const auto options = planOptionsIn(m_arguments);
    if (options && m_arguments.has("at-once"))
        m_engine->setProbesAtOnce(options->atOnce);
    const auto names = options ? select() : options.error();
    if (!names)
        return names.error();
    scan(*names, m_arguments.has("refresh"));
    return recordsOf(*names);
}

Result<QStringList> Session::select(bool preferInventory)
{
    if (m_hosts.isEmpty())
        return usageError(hasInventory()
                              ? Tr::tr("The inventory has no hosts.")
                              : Tr::tr("Name an inventory with -i FILE, or a saved fleet with --fleet NAME."));
    const QString expression = m_arguments.has("target") ? m_arguments.value("target") : QStringLiteral("*");
    const auto target = Target::parse(expression);
    if (!target)
        return target.error();
    Result<QStringList> names = QStringList();
    if (const Fleet known = Fleet::of(preferInventory ? m_engine->records() : HostRecords());
        preferInventory && isDeclaredByInventory(*target, known)) {
        for (const Host &host : std::as_const(m_hosts))
            *names << host.name;
        names = selectHosts(*target, known, *names);
    } else {
        do
            names = await<Result<QStringList>>([&](auto done) { m_engine->select(*target, {}, done); });
        while (reviewKeys());
    }
    if (names && names->isEmpty())
        return Error{ErrorId::NoMatch, Tr::tr("The target \"%1\" matches no host.").arg(expression)};
    return names;
}

HostRecords Session::recordsOf(const QStringList &names)
{
    const QSet<QString> wanted(names.begin(), names.end());
    HostRecords records = m_engine->records();
    records.removeIf([&](const HostRecord &record) { return !wanted.contains(record.host.name); });
    return records;
}

std::optional<Error> Session::consent(const QString &question) const
{
    if (m_arguments.has("yes") || (hasTerminal() && confirm(question)))
        return std::nullopt;
    return Error{ErrorId::NotConfirmed,
                 hasTerminal()
                     ? Tr::tr("Nothing was changed.")
                     : Tr::tr("Nothing was changed: there is no terminal to ask at. Give --yes to go ahead.")};
}

void Session::show(const std::function<QJsonObject()> &document, const std::function<QString()> &text) const
{
    if (m_arguments.has("json"))
        printRaw(QJsonDocument(document()).toJson());
    else
        print(text());
}

Exit Session::report(const Error &error, bool asJson)
{
    say("saltlift-cli: " + error.message);
    if (asJson)
        printRaw(QJsonDocument(errorDocument(error)).toJson());
    switch (error.id) {
    case ErrorId::Leased:
    case ErrorId::LeaseFailed:
    case ErrorId::RunDriven:
    case ErrorId::NotConfirmed:
    case ErrorId::NotNow:
    case ErrorId::NotRehearsed: return Exit::Refused;
    case ErrorId::Unreachable:
    case ErrorId::MasterUnreachable:
    case ErrorId::RunBroken: return Exit::Trouble;
    default: return Exit::BadInput;
    }
}

} // namespace saltlift::cli
