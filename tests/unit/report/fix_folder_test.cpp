#include "app/report/fix_folder.h"

#include "app/report/atomic_file.h"

#include <QDir>
#include <QTemporaryDir>
#include <QTest>

using namespace saltlift;

class FixFolderTest : public QObject
{
    Q_OBJECT

private slots:
    void aFolderWithAnythingInItIsLeftAlone()
    {
        for (const char *name : {"top.sls", ".gitignore"}) {
            const QTemporaryDir folder;
            QVERIFY(!checkFixFolder(folder.path()) && !checkFixFolder(folder.filePath("new/fix")));
            QVERIFY(!writeFile(folder.filePath(name), "theirs"));
            QVERIFY(checkFixFolder(folder.filePath(name)));
            const auto error = writeFix(folder.path(), {.modules = {{"_modules/a.py", "a"}}}, "", {});
            QVERIFY(error && error->message.contains(folder.path()));
            QCOMPARE(QDir(folder.path()).entryList(QDir::AllEntries | QDir::Hidden | QDir::NoDotAndDotDot),
                     QStringList{name});
        }
    }

    void aHostCannotNameAFileOutsideTheFolder()
    {
        QVERIFY(isModulePath("_states/mysql_user.py"));
        for (const char *path : {"_modules/../../a.py", "/_modules/a.py", "../_modules/a.py", "_modules/a.py\n",
                                 "_modules/a/b.py", "profile.yaml", "_modules/.py"})
            QVERIFY2(!isModulePath(path), path);
    }
};

QTEST_GUILESS_MAIN(FixFolderTest)
#include "fix_folder_test.moc"
