#pragma once

#include "app/cli/session.h"
#include "app/report/webhook/webhook.h"

#include <QSocketNotifier>

namespace saltlift::cli {

/// Adds to the message the flag that would help, if there is one.
Error withHint(Error error);

/// Follows a run at the terminal: progress on standard error, questions, the webhook, and the summary.
class RunConsole : public QObject
{
public:
    using Begin = std::function<void(const Engine::Done<QString> &)>;

    /// What a step after the run adds to the run's summary.
    struct Addition {
        QJsonObject keys;
        QString text;
    };
    using AfterRun = std::function<Result<Addition>(const RunState &)>;

    explicit RunConsole(Session &session) : m_session(session) {}
    ~RunConsole() override;

    /// Call this before anything is asked or changed.
    std::optional<Error> prepareWebhook();
    Exit follow(const Begin &begin, const AfterRun &afterRun = {});
    /// Says that a rehearsal comes before the run to follow. The rehearsal's result goes to standard error.
    void expectRehearsalFirst() { m_rehearsesFirst = true; }
    /// Shows nothing of the run's result. It is an error if the run was stopped.
    Result<RunState> followQuietly(const Begin &begin);

private:
    void connectToEngine();
    void onRunOpened(const Run &run);
    std::optional<Error> runToEnd(const Begin &begin);
    void onEvent(const Event &event);
    void printEvent(const Event &event);
    void askAboutStragglers();
    void ask(const QString &question);
    void readAnswer();
    void catchInterrupts();
    void releaseInterrupts();
    void request(const Event &event);
    Exit printSummary(const Addition &addition);

    Session &m_session;
    RunState m_state;
    bool m_rehearsesFirst = false;
    std::unique_ptr<Webhook> m_webhook;
    QHash<QString, int> m_shownPercent;
    std::unique_ptr<QSocketNotifier> m_input;
    std::unique_ptr<QSocketNotifier> m_interrupts;
};

} // namespace saltlift::cli
