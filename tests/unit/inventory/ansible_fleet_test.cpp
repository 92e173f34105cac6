#include "summary.h"

#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QProcess>
#include <QRandomGenerator>
#include <QTemporaryDir>
#include <QTest>

using namespace saltlift;

/// The first is the inventory.
using Files = QList<std::pair<QString, QString>>;

class AnsibleFleetTest : public QObject
{
    Q_OBJECT

    static void write(const QTemporaryDir &folder, const Files &files)
    {
        for (const auto &[name, text] : files) {
            QFile file(folder.filePath(name));
            QVERIFY(QDir().mkpath(QFileInfo(file).path()) && file.open(QIODevice::WriteOnly));
            file.write(text.toUtf8());
        }
    }

    static void collect(const QJsonObject &list, const QString &group, QStringList path,
                        QMap<QString, QStringList> &into)
    {
        if (group != "all" && group != "ungrouped")
            path << group;
        for (const auto &host : list[group]["hosts"].toArray())
            into[host.toString()] << path;
        for (const auto &child : list[group]["children"].toArray())
            collect(list, child.toString(), path, into);
    }

    static QStringList accordingToAnsible(const QByteArray &json)
    {
        const QJsonObject list = QJsonDocument::fromJson(json).object();
        QMap<QString, QStringList> groupsByHost;
        collect(list, "all", {}, groupsByHost);
        Inventory inventory;
        for (auto [name, groups] : groupsByHost.asKeyValueRange()) {
            const QJsonValue variables = list["_meta"]["hostvars"][name];
            groups.sort();
            groups.removeDuplicates();
            inventory.hosts << Host{name, variables["ansible_host"].toString(name),
                                    variables["ansible_port"].toVariant().toInt(), variables["ansible_user"].toString(),
                                    groups};
        }
        return sorted(inventory);
    }

    static QStringList sorted(const Result<Inventory> &inventory)
    {
        QStringList hosts = inventory ? summary(inventory).split(' ') : QStringList{summary(inventory)};
        hosts.sort();
        return hosts;
    }

    // Groups at random depths and priorities, with every layer competing for the same variables.
    static Files randomInventory(quint32 seed, bool yaml)
    {
        QRandomGenerator random(seed);
        const auto sometimes = [&random] { return random.bounded(3) == 0; };
        const auto port = [&random] { return QString::number(random.bounded(1, 60000)); };
        constexpr int groups = 30;
        Files files{{yaml ? "hosts.yml" : "hosts", {}}};
        QString text;
        for (int g = 0; g < groups; ++g) {
            const QString name = QString("g%1").arg(g * 7 % groups);
            const auto section = [&](const QString &kind) {
                text += yaml ? "  " + kind + ":\n" : '[' + name + (kind == "hosts" ? "" : ':' + kind) + "]\n";
            };
            const auto variable = [&](const QString &key, const QString &value) {
                text += yaml ? "    " + key + ": " + value + '\n' : key + '=' + value + '\n';
            };
            text += yaml ? name + ":\n" : "";
            section("hosts");
            for (int i = 0; i < 3; ++i) {
                const int first = i * 30 + random.bounded(25);
                text += QString(yaml ? "    h[%1:%2]:" : "h[%1:%2]").arg(first).arg(first + random.bounded(4));
                if (random.bounded(8) == 0)
                    text += QString(yaml ? " {ansible_port: %1}" : " ansible_port=%1").arg(port());
                text += '\n';
            }
            section("children");
            for (int child = g + 1; child < groups; ++child) {
                if (random.bounded(20) == 0)
                    text += QString(yaml ? "    g%1:\n" : "g%1\n").arg(child * 7 % groups);
            }
            section("vars");
            variable("ansible_user", "in_" + name);
            if (sometimes())
                variable("ansible_port", port());
            if (sometimes())
                variable("ansible_group_priority", QString::number(random.bounded(4)));
            if (sometimes())
                files.append({"group_vars/" + name + ".yml",
                              sometimes() ? "ansible_user: by_" + name : "ansible_port: " + port()});
            if (sometimes())
                files.append({QString("host_vars/h%1").arg(g), "ansible_port: " + port()});
        }
        files.first().second = text;
        return files;
    }

private slots:
    void hostsAreThoseOfAnsibleInventory_data()
    {
        QTest::addColumn<Files>("files");
        QTest::newRow("INI") << Files{{"hosts", R"(; before any section
lone.example.org:2200
192.0.2.[8:11]
[2001:db8::1]:2201
2001:db8::2
moved
[web]  # the front
w[08:12:2]-[y:B].example.org:2202
w[:2]  ansible_user="ops"   ansible_port='"23"' # a comment
moved:2203 ansible_host=192.0.2.1 note='two words'
[db-eu]
moved ansible_host=192.0.2.2
[web:vars]
ansible_user = 'deploy' # quoted
ansible_port = 24 # a number
[site:children]
web
db-eu # later
[site:vars]
ansible_user=site
[ungrouped:vars]
ansible_user=loner
[all:vars]
ansible_user=everyone
)"}};
        QTest::newRow("YAML") << Files{{"hosts.yml", R"(all:
  vars: &common {ansible_user: everyone, ansible_port: 2200}
  hosts:
    lone:
    "[2001:db8::1]:2201":
  children:
    site:
      vars: {<<: *common, ansible_user: site}
      children:
        web:
          hosts:
            w[01:03]:2202:
            w02: {ansible_host: 192.0.2.2, ansible_port: "23"}
        db: {hosts: d1}
db:
  vars: {ansible_user: dba, ansible_port: ~}
empty:
)"}};
        QTest::newRow("folders") << Files{
            {"hosts", "u\n[g]\na ansible_port=1\nb ansible_port=2\nc\n[g:vars]\nansible_user=inline\n"},
            {"group_vars/all.yaml", "ansible_user: all_file"},
            {"group_vars/ungrouped.json", R"({"ansible_port": 7})"},
            {"group_vars/g/10.yml", "ansible_port: 3\nansible_host: first"},
            {"group_vars/g/20/deep", "ansible_port: 4"},
            {"group_vars/g/30.yml~", "ansible_port: 5"},
            {"group_vars/g/40.txt", "ansible_port: 5"},
            {"group_vars/g/.hidden.yml", "ansible_user: hidden"},
            {"group_vars/g.yml", "ansible_user: shadowed"},
            {"host_vars/a.yml", "---\nansible_port: 6"},
            {"host_vars/b.yml", "# empty"}};
        for (quint32 seed = 1; seed <= 6; ++seed)
            QTest::addRow("random %u", seed) << randomInventory(seed, seed % 2 == 0);
    }
    void hostsAreThoseOfAnsibleInventory()
    {
        QFETCH(Files, files);
        const QTemporaryDir folder;
        write(folder, files);
        const QString path = folder.filePath(files.first().first);

        QProcessEnvironment environment;
        environment.insert("PATH", qEnvironmentVariable("PATH"));
        environment.insert("HOME", folder.path());
        environment.insert("LC_ALL", "C.UTF-8");
        environment.insert("ANSIBLE_INVENTORY_UNPARSED_FAILED", "true");
        QProcess ansible;
        ansible.setProcessEnvironment(environment);
        ansible.setWorkingDirectory(folder.path());
        ansible.start("ansible-inventory", {"-i", path, "--list"});
        QVERIFY2(ansible.waitForFinished(-1), "ansible-inventory, of the package ansible-core, is needed");
        QVERIFY2(ansible.exitCode() == 0, ansible.readAllStandardError());
        const QByteArray json = ansible.readAllStandardOutput();

        const QStringList expected = accordingToAnsible(json);
        QVERIFY(expected.size() >= 4);
        QCOMPARE(sorted(readInventory(path)), expected);
        QCOMPARE(sorted(parseInventory(json, "list")), expected);
    }

    void aFileBesideTheInventoryIsNamedInNotesAndErrors()
    {
        const QTemporaryDir folder;
        write(folder, {{"hosts", "[g]\na\n"}, {"group_vars/g/vault.yml", "$ANSIBLE_VAULT;1.1;AES256\n6162\n"}});
        const auto inventory = readInventory(folder.filePath("hosts"));
        QCOMPARE(summary(inventory), "a=a[g]");
        QVERIFY(inventory->notes.value(0).contains("group_vars/g/vault.yml:1: the file is encrypted"));

        write(folder, {{"host_vars/a.yml", "x: 1\nansible_port: none\n"}});
        QVERIFY(summary(readInventory(folder.filePath("hosts"))).contains("host_vars/a.yml:2: the port"));
    }

    void aNameCannotLeadOutOfTheVarsFolder()
    {
        const QTemporaryDir folder;
        write(folder, {{"hosts", "[../outside]\na\n"}, {"group_vars/x", ""}, {"outside", "ansible_user: leaked"}});
        QCOMPARE(summary(readInventory(folder.filePath("hosts"))), "a=a[../outside]");
    }
};

QTEST_GUILESS_MAIN(AnsibleFleetTest)
#include "ansible_fleet_test.moc"
