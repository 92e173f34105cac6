#include "app/cli/console/run_console.h"

#include "app/cli/await.h"
#include "app/cli/console/terminal.h"
#include "app/cli/console/texts.h"
#include "app/report/json/json_documents.h"
#include "app/report/webhook/webhook_address.h"
#include "models/base/tr.h"
#include "models/run/job/guards.h"
#include "models/run/labels.h"
#include "models/run/schedule/scheduler.h"
#include "models/run/schedule/wave_gate.h"
#include "models/views/details/evidence.h"

#include <csignal>
#include <sys/eventfd.h>
#include <unistd.h>

namespace saltlift::cli {

namespace {

int interruptDescriptor = -1;

// The handler resets itself, so a second interrupt ends the program.
void noteInterrupt(int)
{
    eventfd_write(interruptDescriptor, 1);
}

void tell(const QString &text)
{
    say(QTime::currentTime().toString("HH:mm:ss ") + text);
}

} // namespace

void RunConsole::listen()
{
    const Engine *engine = &m_session.engine();
    connect(engine, &Engine::runOpened, this, [this](const Run &run) { m_state = RunState(run); });
    connect(engine, &Engine::eventsAppended, this, [this](const QString &, const Events &events) {
        for (const Event &event : events)
            take(event);
    });
    connect(engine, &Engine::progressed, this, [this](const QString &host, int percent, const QString &text) {
        constexpr int step = 20;
        if (percent >= 0 && std::exchange(m_shownPercent[host], percent / step) != percent / step)
            tell(QStringLiteral("%1: %2% %3").arg(host, QString::number(percent), text));
    });
}

RunConsole::~RunConsole()
{
    if (m_interrupts) {
        static_cast<void>(std::signal(SIGINT, SIG_DFL));
        m_interrupts.reset();
        close(interruptDescriptor);
    }
}

std::optional<Error> RunConsole::prepareWebhook()
{
    const Arguments &arguments = m_session.arguments();
    if (!arguments.has("notify") && !arguments.has("webhook-fd"))
        return std::nullopt;
    const auto form = arguments.has("notify") ? fromId<WebhookForm>(arguments.value("notify")) : WebhookForm::Json;
    if (!form)
        return usageError(Tr::tr("--notify takes json or slack."));
    bool isNumber = false;
    const int descriptor = arguments.value("webhook-fd").toInt(&isNumber);
    const auto address = arguments.has("webhook-fd")
                             ? Webhook::parseAddress(readLine(isNumber ? descriptor : -1).value_or(QString()))
                             : await<Result<QUrl>>([this](auto done) { loadWebhookAddress(this, done); });
    if (!address)
        return address.error();
    if (address->isEmpty())
        return usageError(Tr::tr("No webhook is set. Run saltlift-cli webhook set, or give --webhook-fd."));
    m_webhook = std::make_unique<Webhook>(*address, *form);
    m_webhook->setLimits({.attempt = Seconds(4), .pause = Seconds(1), .attempts = 2});
    connect(m_webhook.get(), &Webhook::failed, this, &say);
    return std::nullopt;
}

std::optional<Error> RunConsole::drive(const Begin &begin)
{
    listen();
    auto error = await<std::optional<Error>>([&](auto done) {
        connect(&m_session.engine(), &Engine::runClosed, this, [done](const QString &, const QString &problem) {
            done(problem.isEmpty() ? std::nullopt : std::optional(Error{"run-broken", problem}));
        });
        begin([this, done](const Result<QString> &run) {
            if (!run && run.error().id == "leased")
                return done(Error{"leased", run.error().message + ' ' +
                                                Tr::tr("Wait for the other run, resume it, or give --take-over.")});
            if (!run)
                return done(run.error());
            tell(Tr::tr("Run %1. If this program ends, running jobs finish on their hosts; saltlift-cli resume "
                        "continues the run.")
                     .arg(*run));
            catchInterrupts();
            if (m_state.status() == RunStatus::AwaitingApproval)
                narrate({.kind = EventKind::ApprovalWanted, .wave = m_state.currentWave()});
        });
    });
    m_session.engine().disconnect(this);
    m_input.reset();
    return error;
}

Result<RunState> RunConsole::followQuietly(const Begin &begin)
{
    if (auto error = drive(begin))
        return *error;
    if (!m_state.stoppedBy().isEmpty() || !m_state.haltReason().isEmpty())
        return Error{"not-rehearsed", reasonToStop(m_state)};
    return m_state;
}

std::optional<Error> RunConsole::followAside(const Begin &begin)
{
    const auto run = followQuietly(begin);
    if (m_state.isFinished())
        say(rehearsalText(m_state) + '\n');
    return run ? std::nullopt : std::optional(run.error());
}

Exit RunConsole::follow(const Begin &begin, const Sequel &sequel)
{
    const auto error = drive(begin);
    const Result<Addition> addition = error ? *error : sequel ? sequel(m_state) : Result<Addition>(Addition());
    if (!error && !addition)
        say(rehearsalText(m_state) + '\n');
    const Exit exit = addition ? summarize(*addition) : m_session.fail(addition.error());
    if (m_webhook && !m_webhook->isIdle())
        await<bool>([this](auto done) {
            connect(m_webhook.get(), &Webhook::idle, this, [done] { done(true); }, Qt::SingleShotConnection);
        });
    return exit;
}

void RunConsole::catchInterrupts()
{
    interruptDescriptor = eventfd(0, EFD_CLOEXEC);
    m_interrupts = std::make_unique<QSocketNotifier>(interruptDescriptor, QSocketNotifier::Read);
    connect(m_interrupts.get(), &QSocketNotifier::activated, this, [this] {
        m_interrupts->setEnabled(false);
        tell(Tr::tr("Stopping after the current hosts. Interrupt again to leave at once."));
        request({.kind = EventKind::StopRequested});
    });
    struct sigaction action{};
    action.sa_handler = noteInterrupt;
    action.sa_flags = SA_RESETHAND | SA_RESTART;
    sigaction(SIGINT, &action, nullptr);
}

void RunConsole::take(const Event &event)
{
    m_state.apply(event);
    if (m_state.status() != RunStatus::AwaitingApproval && m_state.status() != RunStatus::AwaitingDecision && m_input)
        m_input->setEnabled(false);
    narrate(event);
    if (const auto notice = m_webhook ? noticeFor(m_state, event) : std::nullopt)
        m_webhook->send(*notice);
}

void RunConsole::narrate(const Event &event)
{
    const Plan &plan = m_state.plan();
    switch (event.kind) {
    case EventKind::Started:
    case EventKind::BaselineTaken:
    case EventKind::JobPrepared:
    case EventKind::Rechecked:
    case EventKind::GuardsSeen: return;
    case EventKind::Finished: return event.names.isEmpty() ? void() : tell(guardsAtWorkText(m_state));
    case EventKind::PhaseChanged: return tell(event.host + ": " + label(event.phase));
    case EventKind::HostEnded:
        return tell(QStringLiteral("%1: %2. %3")
                        .arg(event.host, label(*event.result), event.result->reason.section('\n', 0, 0)));
    case EventKind::WaveOpened: {
        const Seconds left(event.time.secsTo(m_state.limits().end));
        return tell(
            "== " + waveLabel(plan, event.wave) +
            (m_state.limits().end.isValid() ? ", " + Tr::tr("%1 left in the window").arg(label(left)) : QString()));
    }
    case EventKind::WaveClosed:
        if (const QDateTime end = soakEnd(m_state, event.wave + 1); end > event.time && reasonToStop(m_state).isEmpty())
            tell(Tr::tr("Soaking for %1").arg(label(Seconds(event.time.secsTo(end)))));
        return;
    case EventKind::ApprovalWanted:
        say(plainText(approvalEvidence(m_state)).trimmed());
        tell(Tr::tr("Waiting for approval of: %1. Run: saltlift-cli approve %2")
                 .arg(waveLabel(plan, event.wave), m_state.id()));
        return ask(Tr::tr("Or type \"approve\" or \"stop\" here."));
    case EventKind::StragglersFound:
        tell(describe(event, plan));
        if (plan.options.stragglers != Stragglers::Ask)
            return;
        if (hasTerminal() || m_session.arguments().value("stragglers") == idOf(Stragglers::Ask)) {
            tell(Tr::tr("Run: saltlift-cli stragglers restore|keep %1").arg(m_state.id()));
            return ask(Tr::tr("Or type \"restore\" or \"keep\" here."));
        }
        return QTimer::singleShot(
            0, this, [this] { request({.kind = EventKind::StragglersDecided, .text = idOf(Stragglers::Restore)}); });
    default: return tell(describe(event, plan));
    }
}

void RunConsole::ask(const QString &question)
{
    if (!hasTerminal())
        return;
    say(question);
    if (!m_input) {
        m_input = std::make_unique<QSocketNotifier>(STDIN_FILENO, QSocketNotifier::Read);
        connect(m_input.get(), &QSocketNotifier::activated, this, &RunConsole::readAnswer);
    }
    m_input->setEnabled(true);
}

void RunConsole::readAnswer()
{
    const auto line = readLine(STDIN_FILENO);
    const QString word = line.value_or(QString()).trimmed();
    if (!line)
        m_input->setEnabled(false);
    else if (word == "approve" || word == "stop")
        request({.kind = word == "stop" ? EventKind::StopRequested : EventKind::Approved});
    else if (word == "restore" || word == "keep")
        request({.kind = EventKind::StragglersDecided, .text = word});
}

void RunConsole::request(const Event &event)
{
    if (const auto error = m_session.engine().request(m_state.id(), event))
        say(error->message);
}

Exit RunConsole::summarize(const Addition &addition)
{
    const HostRecords records = m_session.engine().records();
    const bool rehearses = m_state.plan().traits().rehearses;
    const auto document = [&] {
        QJsonObject whole = runDocument(m_state, records);
        for (const QString &key : addition.keys.keys())
            whole.insert(key, addition.keys.value(key));
        return whole;
    };
    m_session.show(document, [&] { return (rehearses ? rehearsalText(m_state) : runText(m_state)) + addition.text; });
    const bool broken = !rehearses && std::ranges::any_of(records, [this](const HostRecord &record) {
        const int index = m_state.indexOf(record.host.name);
        return index >= 0 && m_state.plan().hosts.at(index).intent != Intent::LeftOut && record.has(Severity::Error);
    });
    return m_state.allWell() && !broken ? Exit::Well : Exit::Trouble;
}

} // namespace saltlift::cli
