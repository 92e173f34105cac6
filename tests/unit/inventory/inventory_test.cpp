#include "summary.h"

#include <QTest>

using namespace saltlift;

class InventoryTest : public QObject
{
    Q_OBJECT

    static void addColumns()
    {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("expected");
    }

private slots:
    void aFormatIsRecognisedByContent_data()
    {
        addColumns();
        QTest::newRow("roster")
            << "# host, user\nweb1:\n  host: 192.0.2.1\n  user: ops\n  port: '2222'\n  sudo: True\ndb: 192.0.2.2\n"
            << "roster web1=ops@192.0.2.1:2222 db=192.0.2.2";
        QTest::newRow("roster with merge keys")
            << "base: &b {user: ops, port: 2}\na:\n  port: 3\n  <<: *b\n  host: '2001:db8::1'\nb:\n"
            << "roster a=ops@[2001:db8::1]:3 b=b";
        QTest::newRow("roster with a jump")
            << "a:\n  host: h\n  ssh_options: ['ProxyCommand=\"ssh -W %h:%p -q -p 2 ops@gate\"']\n"
            << "roster a=h>ops@gate:2";
        QTest::newRow("roster with defaults")
            << "roster_defaults:\n  user: ops\n  port: 2\na: h\nb: {host: 'root@i:3'}\n"
            << "roster a=ops@h:2 b=root@i:3";
        QTest::newRow("a jump by nc") << "a ansible_ssh_args='-o \"ProxyCommand ssh -Aq -J out gate nc %h %p\"'"
                                      << "ansible-ini a=a>out,gate";
        QTest::newRow("Windows beside Linux")
            << "[win]\nw ansible_port=5985\n[win:vars]\nansible_connection=winrm\n[x]\na\n"
            << "ansible-ini a=a[x]";
        QTest::newRow("roster as JSON") << R"({"a":{"host":"h","grains":{"x":"\ud83d\ude00"}}})"
                                        << "roster a=h";
        QTest::newRow("INI")
            << "[web]\nw[8:9]:2 ansible_host='{{ inventory_hostname }}.{{zone}}'\n[all:vars]\nzone=lan\n"
               "ansible_ssh_common_args='-o ProxyJump=gate'\n"
            << "ansible-ini w8=w8.lan:2[web]>gate w9=w9.lan:2[web]>gate";
        QTest::newRow("INI with no section") << "host ansible_host=old ansible_ssh_host=new\n"
                                             << "ansible-ini host=new";
        QTest::newRow("YAML") << "---\nall:\n  children:\n    db:\n      hosts:\n        d: {motd: '{{ x | y }}'}\n"
                              << "ansible-yaml d=d[db]";
        QTest::newRow("script output")
            << R"({"_meta":{"hostvars":{"a":{"ansible_user":{"__ansible_unsafe":"u"}},"b":{}}},"g":["a"]})"
            << "ansible-list a=u@a[g] b=b";
        QTest::newRow("list")
            << "# mine\nops@web1:22 # first\n2001:db8::\n\n[2001:db8::1]:2\nserver\n"
            << "list web1=ops@web1:22 2001:db8::=2001:db8:: 2001:db8::1=[2001:db8::1]:2 server=server";
        QTest::newRow("one address, two ports") << "h:1\nh:2\n"
                                                << "list h:1=h:1 h:2=h:2";
        QTest::newRow("pasted") << "a, b,ops@c"
                                << "list a=a b=b c=ops@c";
        QTest::newRow("pairs") << "192.0.2.1 a\nb,192.0.2.2\n"
                               << "list a=192.0.2.1 b=192.0.2.2";
        QTest::newRow("copied from a page") << "```yaml\na:\n\u00a0 host:\u00a0h\n  port: 22.0\n```\n"
                                            << "roster a=h:22";
        QTest::newRow("padded values") << "g: {hosts: {a: {ansible_user: ' u ', Ansible_Port: 2}}}"
                                       << "ansible-yaml a=u@a:2[g]";
        QTest::newRow("bullets") << "- a\n- b\n"
                                 << "list a=a b=b";
        QTest::newRow("YAML list") << "---\n- a\n- 'b:2'\n"
                                   << "list a=a b=b:2";
        QTest::newRow("a host called host") << "a\nhost\n"
                                            << "list a=a host=host";
        QTest::newRow("CSV") << "name,host,port,user,groups\na,192.0.2.1,22,ops,\"web, eu\"\nb,h\n"
                             << "csv a=ops@192.0.2.1:22[web,eu] b=h";
        QTest::newRow("TSV") << "Hostname\tRack\tIP Address (v4)\na\t\t192.0.2.1/24\n"
                             << "tsv a=192.0.2.1";
        QTest::newRow("spreadsheet")
            << "sep=;\nExported: today;;\n;;\n; MINION ID ;\"SSH\nPort\";Ip\n;a;22,0;'192.0.2.1\n;;;\n"
               ";b;2.222;=\"h\"\n;sum;n/a;s\n;Total;3\n"
            << "csv a=192.0.2.1:22 b=h:2222 sum=s";
        QTest::newRow("row numbers") << "id,host\n1,ops@a\n2,b\n"
                                     << "csv a=ops@a b=b";
        QTest::newRow("one column") << "Our servers\n\nHostname\na\n"
                                    << "csv a=a";
        QTest::newRow("a row a group") << "host,group\na,x\na,y\n"
                                       << "csv a=a[x,y]";
        QTest::newRow("Markdown") << "| name | ip |\n|---|---|\n| a | 192.0.2.1 |\n"
                                  << "csv a=192.0.2.1";
        QTest::newRow("aligned") << "NAME  ADDRESS  USER\na     h        -\n"
                                 << "csv a=h";
    }
    void aFormatIsRecognisedByContent()
    {
        QFETCH(QString, text);
        QFETCH(QString, expected);
        const auto inventory = parseInventory(text.toUtf8(), "f");
        QCOMPARE((inventory ? inventory->format : QString()) + ' ' + summary(inventory), expected);
    }

    void aRostersGrainsMayStandUnderMinionOpts()
    {
        const auto inventory = parseInventory("a:\n  host: h\n  minion_opts:\n    grains: {team: dba}\n", "f");
        QVERIFY(inventory->hosts.first().grains ==
                parseInventory("a:\n  host: h\n  grains: {team: dba}\n", "f")->hosts.first().grains);
        QVERIFY(inventory->hosts.first().grains.contains("team"));
    }

    void whatIsWrongGetsTheLineAndTheCause_data()
    {
        addColumns();
        const auto row = [](const char *text, const char *expected) { QTest::newRow(expected) << text << expected; };
        row("# nothing\n", "f: the file has no hosts");
        row("a:\n  host: h\n user: u\n", "f:3: this is not valid YAML");
        row("a: h\nb: i\na: j\n", R"(f:3: a has two addresses: "j" here and "h" on line 1)");
        row("a:\n  host: h\n  host: i\n", "f:3: \"a\" has another \"host\" on line 2");
        row("a:\n  hots: h\n", "f:2: \"a\" has no \"host\"");
        row("a:\nhost: h\n", "f:2: the setting \"host\" belongs under a host");
        row("a:\n  host: h\n  b:\n    host: i\n", "f:3: \"b\" looks like a host");
        row("a:\n  host: h\n  port: ssh\n", "f:3: the port \"ssh\"");
        row("a:\n  host: -oProxyCommand=id\n", "f:2: the address \"-oProxyCommand=id\"");
        row("a:\n  host: h\n  user: $(id)\n", "f:3: the user \"$(id)\"");
        row("a:\n  host: h:2\n  port: 3\n", "f:2: the address \"h:2\" contradicts");
        row("a:\n  host: sdb://x/y\n", "f:2: \"host\" is encrypted or kept in sdb");
        row("a: h\n{% for i in x %}\nb: i\n{% endfor %}\n", "f:2: this is a Jinja template");
        row("a:\n  host: h\n  user: '{{ u }}'\n", "f:3: this is a Jinja template");
        row("a: h\n---\nb: i\n", "f:3: a second YAML document");
        row("a: &x [*x]\n", "f:1: an alias refers to the value that contains it");
        row("{a: h},\n", "f:1: this is not valid YAML");
        row("a:\n  passwd: \"secret\nb:\n  host: i\n", "f:4: this is not valid YAML: a quote");
        row("a:\n\thost: h\n", "f:2: this is not valid YAML: it is indented with a tab");
        row("{\n// mine\n\"a\": {\"host\": \"h\"}}", "f:2: neither YAML nor JSON has comments");
        row("#!/usr/bin/python3\n", "f:1: this is a program");
        row("plugin: amazon.aws.aws_ec2\n", "f:1: this configures a dynamic inventory");
        row("$ANSIBLE_VAULT;1.1;AES256\n6162\n", "f:1: the file is encrypted");
        row("PK\x03\x04", "f: this is a workbook");
        row("g:\n  hosts:\n    a:\n      ansible_host: !vault |\n        x\n", "f:4: \"ansible_host\" is encrypted");
        row("[g]\na\n[g:vars]\nansible_user={{ lookup('env', 'USER') }}\n", "f:4: \"ansible_user\" is a template");
        row("a ansible_host={{x}} x={{x}}\n", "f:1: \"x\" is a template");
        row("[g]\na\n[gg:vars]\nx=1\n", "f:3: no section defines the group \"gg\"");
        row("[a:children]\nb\n[b:children]\na\n", "f:2: the group \"b\" ends up inside itself");
        row("[g]\nw[9:1]\n", "f:2: the range \"[9:1]\" ends before");
        row("[g]\nw[01:100]\n", "f:2: the range \"[01:100]\" has leading zeros");
        row("[my group]\na\n", "f:1: a section should look like");
        row("[g]\na ansible_password=two secrets\n", "f:2: word 3 should be name=value");
        row("a:\n  host: h\n  passwd:secret\n", "f:3: write a colon and a space after \"passwd\"");
        row("a:\n  passwd:secret\n", "f:2: write a colon");
        row("a: {host: h, passwd=secret}\n", "f:1: write a colon");
        row("a:\n  host: h\n    passwd:secret\n", "f:2: write a colon and");
        row("192.0.2.1,root,secret", "f:1: this line has several words");
        row("web1,192.0.2.1,ops,secret", "f:1: this line has several");
        row("web1,ops,secret!", "f:1: word 3 is not");
        row("a ansible_connection=psrp", "f: the file has no hosts; f:1: \"a\" is left out");
        row("a\nb c\n", "f:2: this line has several words");
        row("a\nops@a\n", "f:2: a has two users");
        row("name,ip,user\n,,ops\n", "f:2: this row has neither");
        row("name,ip\na,h,x\n", "f:2: this row has more cells");
        row("name,ip\n\"a,h\nb,i\n", "f:2: a quote is not closed");
        row("name,ip,IP\na,h,i\n", "f:1: there are two columns like \"IP\"");
        row("name,ip,note\na,h,\"x\ny\"\nb,192.168.001.010\n", "f:4: the address \"192.168.001.010\"");
        row("name,ip\na,192.0.2.0/24\n", "f:2: the address \"192.0.2.0/24\"");
        row("name,endpoint\na,192.0.2.1\n", "f:2: the column \"endpoint\" holds an IP address");
        row("host;port\na;22.000\n", "f:2: the port \"22.000\"");
    }
    void whatIsWrongGetsTheLineAndTheCause()
    {
        QFETCH(QString, text);
        QFETCH(QString, expected);
        const auto inventory = parseInventory(text.toUtf8(), "f");
        QCOMPARE(summary(inventory).left(expected.size()), expected);
        QCOMPARE(inventory.error().id, ErrorId::BadInventory);
        QVERIFY(!inventory.error().message.contains("secret"));
    }

    void whatIsLeftOutGetsANote_data()
    {
        addColumns();
        const auto row = [](const char *text, const char *expected) { QTest::newRow(expected) << text << expected; };
        row("a:\n  host: h\n  ssh_pre_flight: x.sh\n", "f:3: \"ssh_pre_flight\" is ignored");
        row("a:\n  host: h\n  ssh_options: [ProxyCommand=nc %h %p]\n", "f:3: the ssh option \"ProxyCommand\"");
        row("a:\n  host: h\n  passwd: sdb://x/y\n", "f:3: passwords that are encrypted");
        row("a: h\nb: H\n", "f:2: b has the same address and port as a");
        row("a\na\n", "f:2: a is also on line 1");
        row("a ansible_host=h\na ansible_host=i\n", "f:2: \"a\" has two addresses");
        row("g:\n  hosts: a\n  b:\n", "f:3: as in Ansible, \"b\" is ignored");
        row("g:\n  hosts: a\n  vars:\n    ansible_password: !vault x\n", "f:4: \"ansible_password\" is encrypted");
        row("a ANSIBLE_PORT=2\n", "f:1: this is read as ansible_port");
        row("a ansible_connection=local\n", "f:1: the connection \"local\"");
        row("Our fleet\nname,ip\na,h\n", "f:1: this line is above the header");
        row("name,ip,rack\na,h\n", "f:1: these columns are ignored: \"rack\"");
        row("name,ip\na,h\n#b,i\n", "f:3: this row begins with #");
        row("name,ip\na,h\nname,ip\n", "f:3: the header is repeated");
        row("name,ip\na,h\nTotal,1\n", "f:3: \"Total\" is taken for a total");
        row("name,ip\na,\n", "f:2: \"a\" has no address");
    }
    void whatIsLeftOutGetsANote()
    {
        QFETCH(QString, text);
        QFETCH(QString, expected);
        const auto inventory = parseInventory(text.toUtf8(), "f");
        QVERIFY2(inventory, qPrintable(summary(inventory)));
        QCOMPARE(inventory->notes.size(), 1);
        QCOMPARE(inventory->notes.first().left(expected.size()), expected);
    }

    void passwordsAndKeysAreCarried()
    {
        for (const char *text :
             {"a:\n  passwd: 0012#\n  priv: ~/k\n", "a ansible_ssh_pass='0012#' ansible_private_key_file=~/k",
              "host,password,key file\na,0012#,~/k"}) {
            const auto inventory = parseInventory(text, "f");
            QVERIFY2(inventory, qPrintable(summary(inventory)));
            QCOMPARE(inventory->hosts,
                     (Hosts{{.name = "a", .address = "a", .identityFile = "~/k", .password = "0012#"}}));
        }
    }

    void aJumpHostKeepsItsKey()
    {
        const auto inventory = parseInventory(
            "a:\n  ssh_options: ['ProxyCommand=\"ssh -i ~/k -o Port=2 -o BatchMode=yes -W %h:%p gate\"']\n", "f");
        QCOMPARE(summary(inventory), "a=a>gate:2");
        QCOMPARE(inventory->hosts.first().jumpIdentityFile, "~/k");
        QVERIFY(inventory->notes.first().contains("BatchMode"));
    }

    void aCodePageIsReadWhileItsAccentsAreNotUsed()
    {
        QCOMPARE(summary(parseInventory("host,group,St\xe4tte\na,x,Z\xfcrich\nb,y,\x80 5\n", "f")), "a=a[x] b=b[y]");
        QCOMPARE(summary(parseInventory("# M\xfcller's hosts\na:\n  host: b\n", "f")), "a=b");
    }

    void aUsedValueThatDidNotDecodeNamesItsLine_data()
    {
        QTest::addColumn<QByteArray>("content");
        QTest::newRow("group") << QByteArray("host,group\nb,Z\xfcrich\n");
        QTest::newRow("name") << QByteArray("name,ip\nm\xfcnchen,192.0.2.1\n");
        QTest::newRow("address") << QByteArray("name,address\nb,m\xfcnchen\n");
        QTest::newRow("port") << QByteArray("host,port\nb,22\xa0\n");
        QTest::newRow("password") << QByteArray("host,password\nb,s\xe9same\n");
        QTest::newRow("title") << QByteArray("\nhost,group\xe9\nb,x\n");
        QTest::newRow("list") << QByteArray("a\nm\xfcnchen\n");
        QTest::newRow("roster's key file") << QByteArray("a:\n  priv: /home/j\xfcrgen/key\n");
        QTest::newRow("roster's grain") << QByteArray("a:\n  grains: {site: Z\xfcrich}\n");
        QTest::newRow("Ansible's group") << QByteArray("a\n[z\xfcrich]\nb\n");
        QTest::newRow("Ansible's variable") << QByteArray("[all:vars]\nansible_password=s\xe9same\n[web]\nb\n");
        QTest::newRow("UTF-16, cut off") << QByteArray("\xff\xfe"
                                                       "a\0\n\0b\0c",
                                                       9);
    }

    void aUsedValueThatDidNotDecodeNamesItsLine()
    {
        QFETCH(QByteArray, content);
        QCOMPARE(summary(parseInventory(content, "f")),
                 "f:2: a value on this line is not UTF-8; save the file as UTF-8");
    }

    void inputPastALimitIsRefused_data()
    {
        addColumns();
        QString bomb = "a0: &a0 [x, x]\n";
        QString merges = "a0: &a0 {x: 1}\n";
        QString aliasChain = "a0: &a0 x\n";
        QString groupChain;
        for (int i = 0; i < 200; ++i) {
            bomb += QString("a%1: &a%1 [*a%2, *a%2]\n").arg(i + 1).arg(i);
            merges += QString("a%1: &a%1 {<<: [*a%2, *a%2]}\n").arg(i + 1).arg(i);
            aliasChain += QString("a%1: &a%1 [*a%2]\n").arg(i + 1).arg(i);
            groupChain += QString("[g%1:children]\ng%2\n").arg(i).arg(i + 1);
        }
        QTest::newRow("aliases") << bomb << "more values";
        QTest::newRow("merges") << merges << "more values";
        QTest::newRow("nesting by aliases") << aliasChain << "nesting";
        QTest::newRow("brackets") << "a: " + QString(1'000'000, '[') << "nesting";
        QTest::newRow("dashes") << "a:\n" + QString("- ").repeated(5000) << "nesting";
        QTest::newRow("groups") << groupChain + "[g200]\na\n" << "nesting";
        QTest::newRow("range") << "w[0:100000]"
                               << "more hosts";
        QTest::newRow("huge range") << "w[0:99999999999999999999999]"
                                    << "more hosts";
        QTest::newRow("ranges multiplied") << "w[1:1000]-[1:1000]"
                                           << "more hosts";
        QTest::newRow("ranges added") << "w[1:100000]\nx"
                                      << "more hosts";
        QTest::newRow("columns") << "name,ip\n" + QString(20'000, ',') << "more columns";
        QTest::newRow("entries") << "a: [" + QString("1,").repeated(200'001) + ']' << "more entries";
        QTest::newRow("cell") << "host,groups\na," + QString("g ").repeated(600'000) << "cell is longer";
        QTest::newRow("line") << "a" + QString(" x=1").repeated(300'000) << "line is longer";
        QTest::newRow("lines") << QString(3'000'001, '\n') << "lines";
    }
    void inputPastALimitIsRefused()
    {
        QFETCH(QString, text);
        QFETCH(QString, expected);
        const QString message = summary(parseInventory(text.toUtf8(), "f")).left(300);
        QVERIFY2(message.contains(expected) && message.contains("limit of"), qPrintable(message));
    }

    void theLimitItselfIsAllowed()
    {
        const auto inventory = parseInventory("w[1:100000]", "f");
        QVERIFY(inventory);
        QCOMPARE(inventory->hosts.size(), 100'000);
    }

    void aFileThatCannotBeReadIsNamed()
    {
        QVERIFY(summary(readInventory("/nonexistent/roster")).startsWith("/nonexistent/roster: cannot open"));
        QVERIFY(summary(readInventory("/")).contains("folder"));
        QVERIFY(summary(readInventory("/dev/zero")).contains("64 MiB"));
    }
};

QTEST_GUILESS_MAIN(InventoryTest)
#include "inventory_test.moc"
