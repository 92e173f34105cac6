#pragma once

#include "app/cli/session.h"
#include "app/report/webhook/webhook.h"

#include <QSocketNotifier>

namespace saltlift::cli {

/// Adds the flag that would help, if one would.
Error withHint(Error error);

/// Follows a run at the terminal: progress on standard error, questions, the webhook, and the summary.
class RunConsole : public QObject
{
public:
    using Begin = std::function<void(const Engine::Done<QString> &)>;

    /// What is done after the run, and adds to its summary.
    struct Addition {
        QJsonObject keys;
        QString text;
    };
    using Sequel = std::function<Result<Addition>(const RunState &)>;

    explicit RunConsole(Session &session) : m_session(session) {}
    ~RunConsole() override;

    /// Before anything is asked or changed.
    std::optional<Error> prepareWebhook();
    Exit follow(const Begin &begin, const Sequel &sequel = {});
    /// The next run is the rehearsal before the one to follow. Its result goes to standard error.
    void expectRehearsalFirst() { m_rehearsesFirst = true; }
    /// Shows nothing of the run's result. It is an error if the run was stopped.
    Result<RunState> followQuietly(const Begin &begin);

private:
    void listen();
    void open(const Run &run);
    std::optional<Error> drive(const Begin &begin);
    void take(const Event &event);
    void narrate(const Event &event);
    void askAboutStragglers();
    void ask(const QString &question);
    void readAnswer();
    void catchInterrupts();
    void releaseInterrupts();
    void request(const Event &event);
    Exit summarize(const Addition &addition);

    Session &m_session;
    RunState m_state;
    bool m_rehearsesFirst = false;
    std::unique_ptr<Webhook> m_webhook;
    QHash<QString, int> m_shownPercent;
    std::unique_ptr<QSocketNotifier> m_input;
    std::unique_ptr<QSocketNotifier> m_interrupts;
};

} // namespace saltlift::cli
