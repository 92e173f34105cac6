#include "app/transport/ssh/secrets/secret_broker.h"

#include <QCryptographicHash>
#include <QTimer>

#include <algorithm>

namespace saltlift::ssh {

namespace {

QString topicOf(const SecretNeed &need)
{
    const bool ofUser = need.question.kind != SecretKind::Passphrase;
    return QString::number(static_cast<int>(need.question.kind)) + (ofUser ? need.question.user : "") + '@' +
           need.place;
}

} // namespace

SecretBroker::SecretBroker(const SshOptions &options) : m_canAsk(options.canAsk), m_store(options)
{
    connect(&m_store, &SecretStore::notice, this, &SecretBroker::notice, Qt::QueuedConnection);
    connect(&m_store, &SecretStore::loaded, this, [this] {
        for (const quint64 id : std::exchange(m_awaitingKeychain, {}))
            serve(id);
    });
}

void SecretBroker::request(quint64 id, SecretNeed need, std::function<void(Grant)> reply)
{
    m_requests.emplace(id, Request{std::move(need), std::move(reply)});
    serve(id);
}

// The limit belongs to the secret's value, so that the same password in a thousand inventory rows has one limit.
SecretBroker::RateLimit &SecretBroker::rateLimitOf(const SecretNeed &need, const QString &secret)
{
    SecretNeed anywhere = need;
    if (need.question.kind != SecretKind::Passphrase)
        anywhere.place.clear();
    return m_rateLimits[QCryptographicHash::hash((topicOf(anywhere) + '\n' + secret).toUtf8(),
                                                 QCryptographicHash::Sha256)];
}

void SecretBroker::serve(quint64 id)
{
    const auto found = m_requests.find(id);
    if (found == m_requests.end())
        return;
    Request &request = found->second;
    request.question = 0;
    if (request.need.question.kind == SecretKind::OneTimeCode) {
        m_codes.isEmpty() ? ask(id, request.need.question.refusedBefore) : request.reply(m_codes.takeFirst());
        return;
    }
    const QList<SecretStore::Candidate> candidates = m_store.candidates(request.need);
    for (const SecretStore::Candidate &candidate : candidates) {
        RateLimit &rateLimit = rateLimitOf(request.need, candidate.secret);
        switch (rateLimit.admits(request.need.place)) {
        case SecretRateLimit::Admission::Never: continue;
        case SecretRateLimit::Admission::Later: rateLimit.waiting.push_back(id); return;
        case SecretRateLimit::Admission::Now:
            rateLimit.begin(request.need.place);
            request.rateLimit = &rateLimit;
            request.candidate = candidate;
            request.reply(candidate.secret);
            return;
        }
    }
    if (m_store.ensureLoaded())
        ask(id, !candidates.isEmpty() || request.need.question.refusedBefore);
    else
        m_awaitingKeychain << id;
}

void SecretBroker::ask(quint64 id, bool refusedBefore)
{
    Request &request = m_requests.at(id);
    const QString topic = topicOf(request.need);
    if (!m_canAsk || request.need.withoutQuestion || m_declined.contains(topic)) {
        request.reply(refusedBefore ? NoSecretReason::AllRefused
                      : m_canAsk    ? NoSecretReason::Declined
                                    : NoSecretReason::NoneKnown);
        return;
    }
    const auto same = std::ranges::find_if(m_questions, [&](const auto &open) {
        return open.second.need.place == request.need.place && topicOf(open.second.need) == topic;
    });
    if (same != m_questions.end() && request.need.question.kind != SecretKind::OneTimeCode) {
        request.question = same->first;
        same->second.requests << id;
        return;
    }
    request.question = ++m_lastQuestion;
    SecretQuestion question = request.need.question;
    question.id = request.question;
    question.refusedBefore = refusedBefore;
    m_questions.emplace(question.id, Question{request.need, {id}});
    // The signal is emitted from the event loop, so that a slot may answer at once. An earlier answer may have settled
    // the question by then.
    QTimer::singleShot(0, this, [this, question] {
        if (const auto open = m_questions.find(question.id); open != m_questions.end()) {
            open->second.announced = true;
            emit secretNeeded(question);
        }
    });
}

QList<quint64> SecretBroker::withdraw(quint64 questionId)
{
    const auto question = m_questions.extract(questionId);
    if (question.mapped().announced)
        QTimer::singleShot(0, this, [this, questionId] { emit questionWithdrawn(questionId); });
    return question.mapped().requests;
}

void SecretBroker::settle(quint64 id, Verdict verdict)
{
    const auto node = m_requests.extract(id);
    if (node.empty())
        return;
    const Request &request = node.mapped();
    if (const auto open = m_questions.find(request.question); open != m_questions.end()) {
        open->second.requests.removeOne(id);
        if (open->second.requests.isEmpty())
            withdraw(request.question);
    }
    if (!request.rateLimit)
        return;

    RateLimit &rateLimit = *request.rateLimit;
    rateLimit.end(request.need.place, verdict);
    if (verdict == Verdict::Accepted)
        m_store.accepted(request.candidate);
    else if (verdict == Verdict::Refused && !rateLimit.wasEverAccepted())
        m_store.discard(request.candidate);
    for (const quint64 next : std::exchange(rateLimit.waiting, {})) {
        const auto waiting = m_requests.find(next);
        if (waiting != m_requests.end() &&
            rateLimit.admits(waiting->second.need.place) == SecretRateLimit::Admission::Later)
            rateLimit.waiting.push_back(next);
        else
            serve(next);
    }
}

void SecretBroker::answer(quint64 questionId, const std::optional<SecretAnswer> &answer)
{
    const auto node = m_questions.extract(questionId);
    if (node.empty())
        return;
    const Question &question = node.mapped();
    if (!answer) {
        m_declined << topicOf(question.need);
    } else if (question.need.question.kind == SecretKind::OneTimeCode) {
        m_codes.prepend(answer->secret);
    } else {
        m_store.add(question.need, *answer);
        rateLimitOf(question.need, answer->secret).renew(question.need.place);
    }
    for (const quint64 id : question.requests)
        serve(id);
    if (answer)
        serveCoveredQuestions();
}

void SecretBroker::provide(SecretKind kind, const SecretAnswer &answer)
{
    if (kind == SecretKind::OneTimeCode)
        m_codes << answer.secret;
    else
        m_store.provide(kind, answer);
    serveCoveredQuestions();
}

void SecretBroker::serveCoveredQuestions()
{
    QList<quint64> covered;
    for (const auto &[id, question] : m_questions) {
        const SecretNeed &need = question.need;
        const auto isUsable = [&](const SecretStore::Candidate &candidate) {
            return rateLimitOf(need, candidate.secret).admits(need.place) != SecretRateLimit::Admission::Never;
        };
        if (need.question.kind != SecretKind::OneTimeCode && std::ranges::any_of(m_store.candidates(need), isUsable))
            covered << id;
    }
    for (const quint64 questionId : covered) {
        for (const quint64 id : withdraw(questionId))
            serve(id);
    }
}

void SecretBroker::forget(Keychain::Done done)
{
    m_codes.clear();
    for (auto &[id, request] : m_requests)
        request.candidate.remember = false;
    m_store.forget(std::move(done));
}

} // namespace saltlift::ssh
