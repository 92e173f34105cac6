#include "app/desktop/hosts/access_controller.h"

#include "app/desktop/system/terminal.h"
#include "models/base/text.h"
#include "ui/dialogs/host_keys_dialog.h"
#include "ui/dialogs/prompts.h"
#include "ui/dialogs/secret_dialog.h"

#include <QApplication>
#include <QClipboard>

namespace saltlift {

AccessController::AccessController(const DesktopParts &parts) : Controller(parts), m_secrets(new SecretDialog(&window))
{
    const Actions &acts = window.acts();
    acts.on(Act::Scan, this, [this] { scan(fleetNames()); });
    acts.on(Act::RefreshLists, this, [this] { scan(fleetNames(), true); });
    acts.on(Act::ScanSelected, this, [this] { scan(onlyInFleet(selectedHosts())); });
    acts.on(Act::ReviewKeys, this, &AccessController::reviewNewKeys);
    acts.on(Act::ForgetSecrets, this, &AccessController::forgetSecrets);
    acts.on(Act::OpenTerminal, this, &AccessController::openTerminal);

    connect(&backend, &Backend::rowsChanged, this, &AccessController::updateOfferedKeys);
    connect(&backend, &Backend::fleetReplaced, this, [this] {
        m_offered.clear();
        updateOfferedKeys({});
    });
    connect(&backend, &Backend::notice, this,
            [this](const QString &text) { window.banners().addNote("access", text); });
    connect(&backend, &Backend::secretNeeded, m_secrets, &SecretDialog::ask);
    connect(&backend, &Backend::questionWithdrawn, m_secrets, &SecretDialog::withdraw);
    connect(&backend, &Backend::questionsDropped, m_secrets, &SecretDialog::withdrawAll);
    connect(m_secrets, &SecretDialog::answered, this, [this](quint64 id, const std::optional<SecretAnswer> &answer) {
        backend.post([id, answer](Services &services) { services.transport.answer(id, answer); });
    });
}

void AccessController::scan(const QStringList &names, bool refreshLists)
{
    if (names.isEmpty())
        return;
    const auto work = [names, refreshLists](Services &services, const auto &reply) {
        services.engine.scan(names, refreshLists, [reply] { reply(true); });
    };
    backend.ask<bool>(this, work, [this](bool) {
        window.page().refresh();
        window.page().selectMostUrgentHost();
        if (m_offered.isEmpty())
            return;
        const auto isUnseen = [this](const OfferedKey &key) { return !m_declined.contains(key.fingerprint); };
        window.banners().post("keys", Tone::Warning,
                              tr("%n host(s) cannot be scanned until you trust a new host key.", nullptr,
                                 static_cast<int>(m_offered.size())),
                              tr("Review…"), [this] { reviewNewKeys(); });
        // A scan that is still under way will offer these keys together with its own.
        if (window.page().summary().scanning == 0 && std::ranges::any_of(std::as_const(m_offered), isUnseen) &&
            !QApplication::activeModalWidget())
            reviewNewKeys();
    });
}

void AccessController::updateOfferedKeys(const HostRows &rows)
{
    for (const HostRow &row : rows) {
        const std::optional<AccessError> &error = row.record.seen.error;
        if (error && error->fault == AccessFault::HostKeyUnknown && error->key)
            m_offered.insert(row.record.host.name, *error->key);
        else
            m_offered.remove(row.record.host.name);
    }
    window.setHasNewKeys(!m_offered.isEmpty());
    if (m_offered.isEmpty())
        window.banners().withdraw("keys");
}

void AccessController::reviewNewKeys()
{
    if (m_offered.isEmpty())
        return;
    // Every host behind a bastion fails with the bastion's key, which is listed only once.
    QMap<QString, OfferedKey> distinct;
    for (const OfferedKey &key : std::as_const(m_offered))
        distinct.insert(naturalKey(key.host) + '\n' + key.fingerprint, key);
    review(distinct.values(), [this](bool trusted) { scan(trusted ? m_offered.keys() : QStringList()); });
}

void AccessController::review(const QList<OfferedKey> &keys, const std::function<void(bool)> &then)
{
    for (const OfferedKey &key : keys)
        m_declined << key.fingerprint;
    auto *dialog = new HostKeysDialog(keys, dialogParent());
    connect(dialog, &QDialog::rejected, this, [then] { then(false); });
    connect(dialog, &QDialog::accepted, this, [this, dialog, then] {
        const auto work = [trusted = dialog->trusted()](Services &services, const auto &reply) {
            services.transport.trust(trusted, &services.engine, reply);
        };
        backend.ask<std::optional<Error>>(this, work,
                                          [this, then](const std::optional<Error> &error) { then(!failed(error)); });
    });
    present(dialog);
}

void AccessController::forgetSecrets()
{
    const auto work = [](Services &services, const auto &reply) {
        services.transport.forgetSecrets(&services.engine, reply);
    };
    confirm(&window, tr("Forget the passwords and passphrases that Saltlift holds, in memory and in the keychain?"),
            tr("Forget"), [this, work] {
                backend.ask<std::optional<Error>>(this, work, [this](const std::optional<Error> &error) {
                    if (!failed(error))
                        window.say(tr("The passwords are forgotten."));
                });
            });
}

void AccessController::openTerminal()
{
    const HostRow *row = hosts.find(currentHost());
    if (!row)
        return;
    const auto work = [host = row->record.host, terminal = preferences.settings().terminal](Services &services) {
        const QStringList command = services.transport.terminalCommand(host);
        return std::pair(command, !command.isEmpty() && startInTerminal(terminal, command));
    };
    backend.read(this, work, [this](const std::pair<QStringList, bool> &result) {
        if (result.second)
            return;
        if (result.first.isEmpty())
            return tell(&window, tr("This host's address or user is not valid."));
        QStringList words;
        for (const QString &word : result.first)
            words << shellQuote(word);
        QApplication::clipboard()->setText(words.join(' '));
        tell(&window, tr("No terminal could be started; you can name one in the settings. This command is on the "
                         "clipboard:\n\n%1")
                          .arg(words.join(' ')));
    });
}

} // namespace saltlift
