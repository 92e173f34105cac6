#include "app/packages/package_folder.h"

#include <QBuffer>
#include <QCryptographicHash>
#include <QProcess>
#include <QRandomGenerator>
#include <QTemporaryDir>
#include <QTest>

#include <sys/stat.h>

using namespace saltlift;

namespace {

QByteArray madeDeb(const QString &compression)
{
    const QTemporaryDir folder;
    QProcess shell;
    shell.setWorkingDirectory(folder.path());
    shell.start("sh",
                {"-c", "umask 022; mkdir -p p/DEBIAN p/opt; seq 5000 >p/opt/code; printf 'Package: "
                       "salt-minion\\nVersion: 1:3006.9-1\\n"
                       "Architecture: arm64\\nDepends: libc6 | x,\\n salt-common (= 3006.9)\\n' >p/DEBIAN/control;"
                       "dpkg-deb -Z" +
                           compression + " --build p p.deb >&2 && cat p.deb"});
    shell.waitForFinished();
    return shell.readAllStandardOutput();
}

QByteArray rpmHeader(const QMap<quint32, QByteArray> &values)
{
    QByteArray index;
    QByteArray store;
    QDataStream entries(&index, QIODevice::WriteOnly);
    for (auto value = values.begin(); value != values.end(); ++value) {
        entries << value.key() << quint32{6} << static_cast<quint32>(store.size()) << quint32{1};
        store += *value + '\0';
    }
    QByteArray head;
    QDataStream(&head, QIODevice::WriteOnly) << quint32{0x8eade801} << quint32{0} << static_cast<quint32>(values.size())
                                             << static_cast<quint32>(store.size());
    return head + index + store;
}

QByteArray madeRpm()
{
    const auto digest = [](const QByteArray &bytes) {
        return QCryptographicHash::hash(bytes, QCryptographicHash::Sha256).toHex();
    };
    const QByteArray payload(3000, 'x');
    const QByteArray header = rpmHeader({{1000, "salt-minion"},
                                         {1001, "3006.9"},
                                         {1002, "0"},
                                         {1022, "x86_64"},
                                         {1049, "salt"},
                                         {5092, digest(payload)}});
    const QByteArray signatures = rpmHeader({{273, digest(header)}});
    return QByteArray("\xed\xab\xee\xdb").leftJustified(96, '\0') +
           signatures.leftJustified((signatures.size() + 7) / 8 * 8, '\0') + header + payload;
}

Result<LocalPackage, QString> readWith(Result<LocalPackage, QString> (*reader)(QIODevice &), QByteArray content)
{
    QBuffer file(&content);
    file.open(QIODevice::ReadOnly);
    return reader(file);
}

const auto debIn = std::bind_front(readWith, readDeb);
const auto rpmIn = std::bind_front(readWith, readRpm);

} // namespace

class PackageFolderTest : public QObject
{
    Q_OBJECT

private slots:
    void aDebIsReadInEachCompressionAndRefusedIfCutAnywhere()
    {
        for (const QString compression : {"xz", "gzip", "zstd"}) {
            const QByteArray content = madeDeb(compression);
            const auto package = debIn(content);
            QVERIFY2(package, qPrintable(compression));
            QCOMPARE(package->name + ' ' + package->version.text() + ' ' + package->architecture,
                     "salt-minion 1:3006.9-1 arm64");
            QVERIFY(package->needs.contains("salt-common") && !package->needs.contains("libc6"));
            // An ar archive may end in a byte of padding.
            for (qsizetype size = content.size() - 2; size >= 0; size -= 37)
                QVERIFY2(!debIn(content.first(size)), qPrintable(compression + ' ' + QString::number(size)));
            QByteArray flipped = content;
            flipped[content.size() - 200] = static_cast<char>(~content.at(content.size() - 200));
            QVERIFY2(!debIn(flipped), qPrintable(compression));
        }
    }

    void whatIsNoPlainFileIsRefusedUnread()
    {
        const QTemporaryDir folder;
        QVERIFY(QFile::link("/dev/zero", folder.filePath("salt-minion.deb")));
        QVERIFY(readPackageFolder(folder.path())
                    .error()
                    .message.endsWith("salt-minion.deb cannot be used. It is not a plain file."));
        QCOMPARE(mkfifo(qPrintable(folder.filePath("a-pipe.rpm")), 0600), 0);
        QVERIFY(readPackageFolder(folder.path())
                    .error()
                    .message.endsWith("a-pipe.rpm cannot be used. It is not a plain file."));
    }

    void anRpmIsReadAndNoDamageGivesOtherMetadata()
    {
        const QByteArray content = madeRpm();
        const auto package = rpmIn(content);
        QVERIFY(package);
        QCOMPARE(package->version.text() + ' ' + package->needs.join(','), "3006.9-0 salt");
        for (quint32 seed = 1; seed <= 2000; ++seed) {
            QRandomGenerator random(seed);
            QVERIFY(!rpmIn(content.first(random.bounded(content.size()))));
            QByteArray changed = content;
            changed[random.bounded(500)] = static_cast<char>(random.bounded(256));
            const auto read = rpmIn(changed);
            QVERIFY(!read || (read->name == package->name && read->version == package->version));
        }
    }
};

QTEST_GUILESS_MAIN(PackageFolderTest)
#include "package_folder_test.moc"
