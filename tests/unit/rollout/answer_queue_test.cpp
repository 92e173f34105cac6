#include "app/rollout/answer_queue.h"
#include "made_hosts.h"

#include <QTest>

using namespace saltlift;

namespace {

/// Answers a master's probe at once, and leaves each question to its bus open until the test replies.
class HeldBus : public Transport
{
public:
    void call(const Host &, Call call, QObject *, std::function<void(CallResult)> done) override
    {
        if (call.script.contains("request() {\nask_versions")) {
            questions << std::move(done);
            return;
        }
        done(replyOf("manager|apt\ndpkg|salt|ii |salt-common|3006.27|\ndpkg|salt|ii |salt-master|3006.27|\n"
                     "unit|Id=salt-master.service\nunit|ActiveState=active\nunit|MainPID=7\n"
                     "master|key\nkey|minions|a\nkey|minions|b\n"));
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

    void foreseeBoth()
    {
        queue.foresee("a");
        queue.foresee("b");
    }

    void await(const QString &name)
    {
        queue.await(name, {&queue, [=, this] { settled << name; }});
    }

    void restartAgent(const QString &name)
    {
        HostRecord record = scanner.fleet().at(name);
        Facts facts = *record.facts();
        ++facts.units.first().pid;
        record.seen = {.time = QDateTime::currentDateTimeUtc(), .facts = std::make_shared<const Facts>(facts)};
        scanner.adopt(record);
    }

    HeldBus bus;
    Scanner scanner{
        bus,
        made::fleetOf({made::master("master", "3006.27"), made::minion("a", "3006.27"), made::minion("b", "3006.27")}),
        nullptr};
    AnswerQueue queue{scanner, Seconds(600), nullptr};
    QStringList settled;
};

} // namespace

class AnswerQueueTest : public QObject
{
    Q_OBJECT

private slots:
    void anEarlyAnswerSparesTheQuestionButNotTheWait()
    {
        WaveOfTwo wave;
        wave.queue.foresee("a");
        QCOMPARE(wave.bus.questions.size(), 0);
        wave.queue.foresee("b");
        QCOMPARE(wave.bus.questions.size(), 1);
        wave.bus.reply(0, {"a", "b"});
        QCOMPARE(wave.settled, QStringList());
        wave.await("a");
        wave.await("b");
        QCOMPARE(wave.settled, (QStringList{"a", "b"}));
        QCOMPARE(wave.bus.questions.size(), 1);
    }

    void earlySilenceIsNoFinding()
    {
        WaveOfTwo wave;
        wave.foreseeBoth();
        wave.bus.reply(0, {"a"});
        QCOMPARE(wave.scanner.fleet().at("b").seen.hearing, Hearing::NotAsked);
        wave.await("a");
        wave.await("b");
        wave.queue.expect(1);
        QCOMPARE(wave.settled, QStringList{"a"});
        QTRY_COMPARE(wave.bus.questions.size(), 2);
        wave.bus.reply(1, {"b"});
        QCOMPARE(wave.settled, (QStringList{"a", "b"}));
    }

    void whicheverQuestionIsAnsweredFirstSettlesOnce_data()
    {
        QTest::addColumn<int>("first");
        QTest::newRow("the early one") << 0;
        QTest::newRow("the later one") << 1;
    }

    void whicheverQuestionIsAnsweredFirstSettlesOnce()
    {
        QFETCH(int, first);
        WaveOfTwo wave;
        wave.foreseeBoth();
        wave.await("a");
        wave.await("b");
        QTRY_COMPARE(wave.bus.questions.size(), 2);
        wave.bus.reply(first, {"a", "b"});
        QCOMPARE(wave.settled.size(), 2);
        wave.bus.reply(1 - first, {"a", "b"});
        QCOMPARE(wave.settled.size(), 2);

        // The proof at the end of the run needs an answer of its own.
        wave.await("a");
        wave.await("b");
        QTRY_COMPARE(wave.bus.questions.size(), 3);
        QCOMPARE(wave.settled.size(), 2);
    }

    void theLastHostIsAskedOnceAnOvertakenQuestionEnds()
    {
        WaveOfTwo wave;
        wave.foreseeBoth();
        wave.await("a");
        wave.queue.expect(1);
        QTRY_COMPARE(wave.bus.questions.size(), 2);
        wave.bus.reply(0, {"a"});
        wave.await("b");
        wave.bus.reply(1, {"a"});
        QTRY_COMPARE(wave.bus.questions.size(), 3);
    }

    void anEarlyAnswerHoldsOnlyForTheProcessThatGaveIt()
    {
        WaveOfTwo wave;
        wave.foreseeBoth();
        wave.restartAgent("a");
        wave.bus.reply(0, {"a", "b"});
        wave.restartAgent("b");
        wave.await("a");
        wave.await("b");
        QCOMPARE(wave.settled, QStringList());
    }

    void aCallerThatIsGoneIsNotCalledBack()
    {
        WaveOfTwo wave;
        auto gone = std::make_unique<QObject>();
        QStringList called;
        wave.scanner.hear({"a"}, {gone.get(), [&] { called << "gone"; }});
        wave.scanner.hear({"b"}, {&wave.queue, [&] { called << "there"; }});
        gone.reset();
        wave.bus.reply(0, {"a"});
        wave.bus.reply(1, {"b"});
        QCOMPARE(called, QStringList{"there"});
    }

    void aMasterThatPrintsNothingHasNotBeenAsked()
    {
        WaveOfTwo wave;
        wave.scanner.hear({"a"}, {&wave.queue, [] {}});
        wave.bus.reply(0, {});
        QCOMPARE(wave.scanner.fleet().at("a").seen.hearing, Hearing::CouldNotAsk);
        QVERIFY(wave.scanner.fleet().at("a").has(FindingId::AgentNotAsked));
    }

    void onlyTheLastHostsOfAWaveAreAskedEarly()
    {
        WaveOfTwo wave(true);
        wave.foreseeBoth();
        QCOMPARE(wave.bus.questions.size(), 0);
        wave.queue.expect(2, false);
        QCOMPARE(wave.bus.questions.size(), 1);
    }
};

QTEST_GUILESS_MAIN(AnswerQueueTest)
#include "answer_queue_test.moc"
