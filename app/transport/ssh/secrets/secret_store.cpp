#include "app/transport/ssh/secrets/secret_store.h"

namespace saltlift::ssh {

using namespace std::chrono_literals;

// With an operator present the keychain may be asking to be unlocked.
SecretStore::SecretStore(const SshOptions &options) : m_options(options), m_keychain(options.canAsk ? 60s : 10s) {}

SecretStore::~SecretStore()
{
    disconnect();
    m_keychain.finishWrites();
}

QString SecretStore::nameOf(const SecretNeed &need, SecretScope scope, const QString &group) const
{
    if (need.question.kind == SecretKind::Passphrase)
        return "passphrase\t" + need.place;
    const QString who = (need.question.kind == SecretKind::Password ? "login\t" : "sudo\t") + need.question.user;
    if (scope == SecretScope::Host)
        return who + "\thost\t" + need.place;
    return who + "\tfleet\t" + m_options.fleet + (scope == SecretScope::Group ? "\tgroup\t" + group : QString());
}

void SecretStore::add(const SecretNeed &need, const SecretAnswer &answer)
{
    const QString name = nameOf(need, answer.scope, answer.group);
    const Candidate candidate{answer.secret, name, answer.remember};
    m_answers.insert(name, candidate);
    // The host that asked keeps its answer even if a later one replaces the group's.
    m_answers.insert(nameOf(need, SecretScope::Host), candidate);
}

void SecretStore::provide(SecretKind kind, const SecretAnswer &answer)
{
    m_provided.prepend({kind, answer});
}

QList<SecretStore::Candidate> SecretStore::candidates(const SecretNeed &need) const
{
    QStringList names{nameOf(need, SecretScope::Host)};
    for (const QString &group : need.question.groups)
        names << nameOf(need, SecretScope::Group, group);
    names << nameOf(need, SecretScope::Fleet);

    QList<Candidate> found;
    for (const QString &name : names) {
        if (m_answers.contains(name))
            found << m_answers[name];
        if (&name == &names.constFirst() && !need.fromInventory.isEmpty())
            found << Candidate{need.fromInventory};
    }
    for (const auto &[kind, answer] : m_provided) {
        const bool forGroup = answer.scope == SecretScope::Group;
        if (kind == need.question.kind && (!forGroup || need.question.groups.contains(answer.group)))
            found << Candidate{answer.secret, nameOf(need, answer.scope, answer.group), answer.remember};
    }
    for (const QString &name : names) {
        if (m_keychain.secrets().contains(name))
            found << Candidate{m_keychain.secrets()[name], name};
    }
    return found;
}

bool SecretStore::ensureLoaded()
{
    if (m_options.useKeychain && m_loading == Loading::NotBegun) {
        m_loading = Loading::Begun;
        m_keychain.load([this](const std::optional<QString> &failure) {
            m_loading = Loading::Over;
            if (failure)
                tellMemoryOnly(*failure);
            emit loaded();
        });
    }
    return m_loading != Loading::Begun;
}

void SecretStore::accepted(const Candidate &candidate)
{
    if (!candidate.remember || m_written.value(candidate.name) == candidate.secret)
        return;
    m_written.insert(candidate.name, candidate.secret);
    if (!m_options.useKeychain) {
        tellMemoryOnly(tr("it is turned off"));
        return;
    }
    m_keychain.store(candidate.name, candidate.secret, [this](const std::optional<QString> &failure) {
        if (failure)
            tellMemoryOnly(*failure);
    });
}

// Left in the keychain, a refused password would be tried again at every start.
void SecretStore::discard(const Candidate &candidate)
{
    if (candidate.name.isEmpty() || m_keychain.secrets().value(candidate.name) != candidate.secret)
        return;
    m_written.remove(candidate.name);
    m_keychain.store(candidate.name, std::nullopt, [this](const std::optional<QString> &failure) {
        emit notice(
            failure
                ? tr("A remembered secret was refused, and could not be removed from the keychain: %1.").arg(*failure)
                : tr("A remembered secret was refused, and has been removed from the keychain."));
    });
}

void SecretStore::forget(Keychain::Done done)
{
    m_answers.clear();
    m_provided.clear();
    m_written.clear();
    if (m_options.useKeychain)
        m_keychain.clear(std::move(done));
    else
        done(std::nullopt);
}

void SecretStore::tellMemoryOnly(const QString &cause)
{
    if (!std::exchange(m_noticeShown, true))
        emit notice(
            tr("The system keychain cannot be used (%1), so secrets stay in memory until Saltlift closes.").arg(cause));
}

} // namespace saltlift::ssh
