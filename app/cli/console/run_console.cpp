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

void sayWithTime(const QString &text)
{
    say(QTime::currentTime().toString("HH:mm:ss ") + text);
}

} // namespace

Error withHint(Error error)
{
    if (error.id == ErrorId::Leased)
        error.message += ' ' + Tr::tr("Wait for the other run, resume it, or give --take-over.");
    if (error.id == ErrorId::WindowEnded)
        error.message += ' ' + Tr::tr("Such as --end +2h, or --end none.");
    return error;
}

void RunConsole::connectToEngine()
{
    const Engine *engine = &m_session.engine();
    connect(engine, &Engine::runOpened, this, &RunConsole::onRunOpened);
    connect(engine, &Engine::eventsAppended, this, [this](const QString &, const Events &events) {
        for (const Event &event : events)
            onEvent(event);
    });
    connect(engine, &Engine::progressed, this, [this](const QString &host, int percent, const QString &text) {
        constexpr int step = 20;
        if (percent >= 0 && std::exchange(m_shownPercent[host], percent / step) != percent / step)
            sayWithTime(QStringLiteral("%1: %2% %3").arg(host, QString::number(percent), text));
    });
}

void RunConsole::onRunOpened(const Run &run)
{
    m_state = RunState(run);
    m_shownPercent.clear();
    sayWithTime(Tr::tr("Run %1. If this program ends, running jobs finish on their hosts; saltlift-cli resume "
                       "continues the run.")
                    .arg(run.id));
    catchInterrupts();
    if (m_state.status() == RunStatus::AwaitingApproval)
        printEvent(events::ApprovalWanted{m_state.currentWave()});
}

RunConsole::~RunConsole()
{
    releaseInterrupts();
}

void RunConsole::releaseInterrupts()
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

std::optional<Error> RunConsole::runToEnd(const Begin &begin)
{
    connectToEngine();
    auto error = await<std::optional<Error>>([&](auto done) {
        connect(&m_session.engine(), &Engine::runClosed, this, [this, done](const QString &, const QString &problem) {
            releaseInterrupts();
            if (!std::exchange(m_rehearsesFirst, false))
                done(problem.isEmpty() ? std::nullopt : std::optional(Error{ErrorId::RunBroken, problem}));
            else if (m_state.isFinished())
                say(rehearsalText(m_state) + '\n');
        });
        begin([done](const Result<QString> &run) {
            if (!run)
                done(withHint(run.error()));
        });
    });
    m_session.engine().disconnect(this);
    m_input.reset();
    return error;
}

Result<RunState> RunConsole::followQuietly(const Begin &begin)
{
    if (auto error = runToEnd(begin))
        return *error;
    if (!m_state.stoppedBy().isEmpty() || !m_state.haltReason().isEmpty())
        return Error{ErrorId::NotRehearsed, reasonToStop(m_state).text()};
    return m_state;
}

Exit RunConsole::follow(const Begin &begin, const AfterRun &afterRun)
{
    const auto error = runToEnd(begin);
    const Result<Addition> addition = error ? *error : afterRun ? afterRun(m_state) : Result<Addition>(Addition());
    if (!error && !addition)
        say(rehearsalText(m_state) + '\n');
    const Exit exit = addition ? printSummary(*addition) : m_session.fail(addition.error());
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
        sayWithTime(Tr::tr("Stopping after the current hosts. Interrupt again to leave at once."));
        request(events::StopRequested{});
    });
    struct sigaction action{};
    action.sa_handler = noteInterrupt;
    action.sa_flags = SA_RESETHAND | SA_RESTART;
    sigaction(SIGINT, &action, nullptr);
}

void RunConsole::onEvent(const Event &event)
{
    m_state.apply(event);
    if (m_state.status() != RunStatus::AwaitingApproval && m_state.status() != RunStatus::AwaitingDecision && m_input)
        m_input->setEnabled(false);
    printEvent(event);
    if (const auto notice = m_webhook && !m_rehearsesFirst ? noticeFor(m_state, event) : std::nullopt)
        m_webhook->send(*notice);
}

void RunConsole::printEvent(const Event &event)
{
    using namespace events;
    const Plan &plan = m_state.plan();
    const QDateTime &end = m_state.limits().end;
    event.visit(
        [&](const Finished &finished) {
            if (!finished.hosts.isEmpty())
                sayWithTime(activeGuardsText(m_state).text());
        },
        [&](const PhaseChanged &changed) { sayWithTime(changed.host + ": " + label(changed.phase)); },
        [&](const HostEnded &ended) {
            sayWithTime(QStringLiteral("%1: %2. %3")
                            .arg(ended.host, label(ended.result), ended.result.reason.firstLine().text()));
        },
        [&](const WaveOpened &opened) {
            const QString left = Tr::tr("%1 left in the window").arg(label(Seconds(event.time.secsTo(end))));
            sayWithTime("== " + waveLabel(plan, opened.wave) + (end.isValid() ? ", " + left : QString()));
        },
        [&](const WaveClosed &closed) {
            if (const QDateTime soakEnds = soakEnd(m_state, closed.wave + 1);
                soakEnds > event.time && reasonToStop(m_state).isEmpty())
                sayWithTime(Tr::tr("Soaking for %1").arg(label(Seconds(event.time.secsTo(soakEnds)))));
        },
        [&](const ApprovalWanted &wanted) {
            say(plainText(approvalEvidence(m_state)).trimmed());
            sayWithTime(Tr::tr("Waiting for approval of: %1. Run: saltlift-cli approve %2")
                            .arg(waveLabel(plan, wanted.wave), m_state.id()));
            ask(Tr::tr("Or type \"approve\" or \"stop\" here."));
        },
        [&](const auto &) {
            if (const QString text = describe(event, plan); !text.isEmpty())
                sayWithTime(text);
        });
    if (event.is<StragglersFound>() && plan.options.stragglers == Stragglers::Ask)
        askAboutStragglers();
}

void RunConsole::askAboutStragglers()
{
    if (!hasTerminal() && m_session.arguments().value("stragglers") != idOf(Stragglers::Ask))
        return QTimer::singleShot(0, this, [this] { request(events::StragglersDecided{Stragglers::Restore}); });
    sayWithTime(Tr::tr("Run: saltlift-cli stragglers restore|keep %1").arg(m_state.id()));
    ask(Tr::tr("Or type \"restore\" or \"keep\" here."));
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
        request(word == "stop" ? Event(events::StopRequested{}) : Event(events::Approved{}));
    else if (word == "restore" || word == "keep")
        request(events::StragglersDecided{*fromId<Stragglers>(word)});
}

void RunConsole::request(const Event &event)
{
    if (const auto error = m_session.engine().request(m_state.id(), event))
        say(error->message);
}

Exit RunConsole::printSummary(const Addition &addition)
{
    const HostRecords records = m_session.engine().records();
    const bool isRehearsal = m_state.plan().kind == RunKind::Rehearsal;
    const auto document = [&] {
        QJsonObject whole = runDocument(m_state, records);
        for (const QString &key : addition.keys.keys())
            whole.insert(key, addition.keys.value(key));
        return whole;
    };
    m_session.show(document, [&] { return (isRehearsal ? rehearsalText(m_state) : runText(m_state)) + addition.text; });
    const bool broken = !isRehearsal && std::ranges::any_of(records, [this](const HostRecord &record) {
        const int index = m_state.indexOf(record.host.name);
        return index >= 0 && m_state.plan().hosts.at(index).intent != Intent::LeftOut && record.has(Severity::Error);
    });
    return m_state.isFullSuccess() && !broken ? Exit::Success : Exit::Trouble;
}

} // namespace saltlift::cli
