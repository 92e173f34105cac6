#include "summary.h"

#include "app/inventory/roster/roster_writer.h"

#include <QRandomGenerator>
#include <QStringEncoder>
#include <QTest>

using namespace saltlift;

class RoundTripTest : public QObject
{
    Q_OBJECT

    QRandomGenerator m_random;

    QString pick(const QStringList &choices) { return choices[m_random.bounded(choices.size())]; }

    QString oddText()
    {
        QString text;
        for (int length = m_random.bounded(4); length > 0; --length)
            text += pick({"a", "no", "null", "~", "<<", "{{", "{%", " # ", ": ", "\"", "'", "\\", "é", "😀", "1", "*",
                          "sdb://"});
        return text;
    }

    Hosts randomHosts()
    {
        Hosts hosts;
        for (int i = m_random.bounded(1, 6); i > 0; --i) {
            hosts << Host{pick({"web", "Škoda", "zürich-", "0", "db.example."}) + QString::number(i),
                          pick({"192.0.2.", "2001:db8::", "h"}) + QString::number(i), pick({"0", "22", "2222"}).toInt(),
                          pick({"", "root", "ops"}), pick({"", "a", "a b"}).split(' ', Qt::SkipEmptyParts)};
        }
        return hosts;
    }

    QString asTable(const Hosts &hosts)
    {
        const QString delimiter = pick({",", ";", "\t"});
        const QString margin = pick({"", delimiter});
        const QString cellForm = pick({"%1", " %1 ", "\"%1\"", "\u00a0%1\u200b"});
        QList<int> order{0, 1, 2, 3, 4};
        std::shuffle(order.begin(), order.end(), m_random);
        const auto row = [&](const QStringList &cells) {
            QStringList shuffled;
            for (const int column : order)
                shuffled << cellForm.arg(cells[column]);
            return margin + shuffled.join(delimiter) + margin + pick({"\n", "\n\n", '\n' + delimiter + '\n'});
        };
        QString text = pick({"", "Hosts\n\n", "Fleet: production, Europe\n", "sep=" + delimiter + '\n'});
        text += row({pick({"name", "Minion ID", "HOSTNAME"}), pick({"address", "IP", "ip_address"}),
                     pick({"port", "SSH Port"}), pick({"user", "Login"}), pick({"groups", "Tags"})});
        for (const Host &host : hosts)
            text += row({host.name, host.address, host.port == 0 ? "" : QString::number(host.port), host.user,
                         host.groups.join(' ')});
        return text;
    }

    QByteArray asSaved(QString text)
    {
        text.replace('\n', pick({"\n", "\r\n", "\r"}));
        const QString encoding = pick({"UTF-8", "UTF-16LE", "UTF-16BE", "UTF-32LE"});
        if (encoding != "UTF-8" || m_random.bounded(2) == 0)
            text.prepend(QChar::ByteOrderMark);
        return QStringEncoder(qPrintable(encoding)).encode(text);
    }

private slots:
    void init() { m_random.seed(21); }

    void aWrittenRosterReadsBackWithoutItsPasswords()
    {
        for (int i = 0; i < 500; ++i) {
            Hosts hosts = randomHosts();
            hosts.first().name =
                pick({"null", "no", "host", "_meta", "plugin", "all", "2001:db8::", "a b", "[::1]:2", "1"});
            hosts.first().address = "first";
            for (Host &host : hosts) {
                host.groups << 'g' + oddText();
                host.identityFile = pick({"", '/' + oddText()});
                host.proxyJump = pick({"", "ops@gate:2,[2001:db8::1]:22"});
                host.jumpIdentityFile = host.proxyJump.isEmpty() ? QString() : pick({"", '/' + oddText()});
                host.grains = {{oddText(), {oddText()}}, {"a:b", {oddText(), "x\ny"}}, {"empty", {}}};
            }
            Hosts withPasswords = hosts;
            withPasswords.first().password = withPasswords.first().sudoPassword = "hunter2";
            const QByteArray roster = writeRoster(withPasswords);
            QVERIFY(!roster.contains("hunter2"));
            const auto inventory = parseInventory(roster, "f");
            QVERIFY2(inventory && inventory->hosts == hosts, qPrintable(summary(inventory) + '\n' + roster));
        }
    }

    void aFileGivesTheSameHostsHoweverItWasSaved()
    {
        for (int i = 0; i < 1000; ++i) {
            const Hosts hosts = randomHosts();
            const QString text = i % 4 == 0 ? QString::fromUtf8(writeRoster(hosts)) : asTable(hosts);
            const auto inventory = parseInventory(asSaved(text), "f");
            QVERIFY2(inventory && inventory->hosts == hosts, qPrintable(summary(inventory) + '\n' + text));
        }
    }

    void noRowOfADamagedTableIsDroppedSilently()
    {
        for (int i = 0; i < 2000; ++i) {
            QString rows = "a,192.0.2.1,22\nb,192.0.2.2,22\nc,192.0.2.3,22";
            rows.insert(m_random.bounded(rows.size()), pick({"\"", ",", "#", " ", "-", "'", ";", "x", "@", ":"}));
            const auto inventory = parseInventory("name,ip,port\n" + rows.toUtf8(), "f");
            QVERIFY2(!inventory || inventory->hosts.size() + inventory->notes.size() >= 3, qPrintable(rows));
        }
    }
};

QTEST_GUILESS_MAIN(RoundTripTest)
#include "round_trip_test.moc"
