#include "app/async/simulated_clock.h"
#include "app/engine/proof/ping_queue.h"
#include "app/store/store.h"
#include "made_hosts.h"

#include <QPointer>
#include <QTemporaryDir>
#include <QTest>

using namespace saltlift;
using namespace std::chrono_literals;

namespace {

/// Answers a master's probe at once, and leaves each question to its bus open until the test replies.
class HeldBus : public Transport
{
public:
    void call(const Host &, Call call, QObject *context, std::function<void(CallResult)> done) override
    {
        if (call.script.contains("request() {\nask_versions")) {
            questions << [caller = QPointer(context), done](const CallResult &result) {
                if (caller)
                    done(result);
            };
            return;
        }
        done(replyOf("manager|apt\ndpkg|salt|ii |salt-common|3006.27|\ndpkg|salt|ii |salt-master|3006.27|\n"
                     "unit|Id=salt-master.service\nunit|ActiveState=active\nunit|MainPID=7\n"
                     "master|key\nkey|minions|a\nkey|minions|b\n"));
    }

    OutputHandler openStream(const Host &, const QByteArray &, QObject *, OutputHandler,
                             std::function<void(CallResult)>) override
    {
        qFatal("These hosts are reached over SSH.");
    }

    void reply(int question, const QList<QByteArray> &answering)
    {
        QByteArray lines;
        for (const QByteArray &id : answering)
            lines += "version|{\"" + id + "\": \"3006.27\"}\n";
        std::function(questions.at(question))(replyOf(lines));
    }

    QList<std::function<void(CallResult)>> questions;

private:
    static Reply replyOf(const QByteArray &lines)
    {
        QByteArray text = "begin\n" + lines + "end";
        return {"@sl1\t" + text.replace('|', '\t').replace("\n", "\n@sl1\t") + '\n'};
    }
};

struct WaveOfTwo {
    explicit WaveOfTwo(bool moreToStart = false) { queue.expect(2, moreToStart); }

    void announceBoth()
    {
        queue.announce("a");
        queue.announce("b");
    }

    Task<> awaitAndNote(QString name)
    {
        co_await queue.awaitAnswer(name);
        released << name;
    }

    void await(const QString &name) { tasks.start(awaitAndNote(name)); }

    qsizetype questions()
    {
        clock.pass(100ms);
        return bus.questions.size();
    }

    void reply(int question, const QList<QByteArray> &answering)
    {
        bus.reply(question, answering);
        clock.pass(0ms);
    }

    void restartAgent(const QString &name)
    {
        HostRecord record = scanner.fleet().at(name);
        Facts facts = *record.facts();
        ++facts.units.first().pid;
        record.seen = {.time = clock.now(), .facts = std::make_shared<const Facts>(facts)};
        scanner.adopt(record);
    }

    SimulatedClock clock;
    HeldBus bus;
    QTemporaryDir folder;
    std::unique_ptr<Store> store = std::move(*Store::open(folder.path()));
    Router router{bus, clock, {}};
    Environment environment{router, *store, clock, *QRandomGenerator::global()};
    Scanner scanner{environment, made::fleetOf({made::master("master", "3006.27"), made::minion("a", "3006.27"),
                                                made::minion("b", "3006.27")})};
    PingQueue queue{scanner, clock, Seconds(600)};
    QStringList released;
    TaskGroup tasks{clock};
};

} // namespace

class PingQueueTest : public QObject
{
    Q_OBJECT

private slots:
    void anEarlyAnswerSparesTheQuestionButNotTheWait()
    {
        WaveOfTwo wave;
        wave.queue.announce("a");
        QCOMPARE(wave.questions(), 0);
        wave.queue.announce("b");
        QCOMPARE(wave.questions(), 1);
        wave.reply(0, {"a", "b"});
        QCOMPARE(wave.released, QStringList());
        wave.await("a");
        wave.await("b");
        QCOMPARE(wave.released, (QStringList{"a", "b"}));
        QCOMPARE(wave.questions(), 1);
    }

    void earlySilenceIsNoFinding()
    {
        WaveOfTwo wave;
        wave.announceBoth();
        wave.reply(0, {"a"});
        QCOMPARE(wave.scanner.fleet().at("b").seen.ping, PingResult::NotAsked);
        wave.await("a");
        wave.await("b");
        wave.queue.expect(1);
        QCOMPARE(wave.released, QStringList{"a"});
        QCOMPARE(wave.questions(), 2);
        wave.reply(1, {"b"});
        QCOMPARE(wave.released, (QStringList{"a", "b"}));
    }

    void whicheverQuestionIsAnsweredFirstReleasesOnce_data()
    {
        QTest::addColumn<int>("first");
        QTest::newRow("the early one") << 0;
        QTest::newRow("the later one") << 1;
    }

    void whicheverQuestionIsAnsweredFirstReleasesOnce()
    {
        QFETCH(int, first);
        WaveOfTwo wave;
        wave.announceBoth();
        wave.await("a");
        wave.await("b");
        QCOMPARE(wave.questions(), 2);
        wave.reply(first, {"a", "b"});
        QCOMPARE(wave.released.size(), 2);
        wave.reply(1 - first, {"a", "b"});
        QCOMPARE(wave.released.size(), 2);

        // The proof at the end of the run needs an answer of its own.
        wave.await("a");
        wave.await("b");
        QCOMPARE(wave.questions(), 3);
        QCOMPARE(wave.released.size(), 2);
    }

    void theLastHostIsAskedOnceAnOvertakenQuestionEnds()
    {
        WaveOfTwo wave;
        wave.announceBoth();
        wave.await("a");
        wave.queue.expect(1);
        QCOMPARE(wave.questions(), 2);
        wave.reply(0, {"a"});
        wave.await("b");
        wave.reply(1, {"a"});
        QCOMPARE(wave.questions(), 3);
    }

    void anEarlyAnswerHoldsOnlyForTheProcessThatGaveIt()
    {
        WaveOfTwo wave;
        wave.announceBoth();
        wave.restartAgent("a");
        wave.reply(0, {"a", "b"});
        wave.restartAgent("b");
        wave.await("a");
        wave.await("b");
        QCOMPARE(wave.released, QStringList());
    }

    void aPingThatIsCancelledRecordsNothing()
    {
        WaveOfTwo wave;
        TaskGroup(wave.clock).start(wave.scanner.ping({"a"}));
        wave.tasks.start(wave.scanner.ping({"b"}));
        wave.reply(0, {"a"});
        wave.reply(1, {"b"});
        QCOMPARE(wave.scanner.fleet().at("a").seen.ping, PingResult::NotAsked);
        QCOMPARE(wave.scanner.fleet().at("b").seen.ping, PingResult::Answers);
    }

    void aMasterThatPrintsNothingHasNotBeenAsked()
    {
        WaveOfTwo wave;
        wave.tasks.start(wave.scanner.ping({"a"}));
        wave.reply(0, {});
        QCOMPARE(wave.scanner.fleet().at("a").seen.ping, PingResult::CouldNotAsk);
        QVERIFY(wave.scanner.fleet().at("a").has(findingIds::agentNotAsked));
    }

    void onlyTheLastHostsOfAWaveAreAskedEarly()
    {
        WaveOfTwo wave(true);
        wave.announceBoth();
        QCOMPARE(wave.questions(), 0);
        wave.queue.expect(2, false);
        QCOMPARE(wave.questions(), 1);
    }
};

QTEST_GUILESS_MAIN(PingQueueTest)
#include "ping_queue_test.moc"
