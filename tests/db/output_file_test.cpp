#include "db/base/files.h"

#include <QFileDevice>
#include <QFileInfo>
#include <QProcess>
#include <QTemporaryDir>
#include <gmock/gmock.h>

namespace hs::test {
namespace {

TEST(OutputFile, APipeIsWrittenAndStaysAPipe) {
    const QTemporaryDir folder;
    const QString path = folder.filePath("pipe");
    ASSERT_EQ(QProcess::execute("mkfifo", {path}), 0);
    QFile reader(path); // Open for writing too, so that neither end waits for the other.
    ASSERT_TRUE(reader.open(QIODevice::ReadWrite | QIODevice::Unbuffered));

    db::writeFile(path, "rows");

    ASSERT_FALSE(QFileInfo(path).isFile());
    EXPECT_EQ(reader.read(4).toStdString(), "rows");
}

TEST(OutputFile, AnOrdinaryFileKeepsItsBytesUntilTheCommit) {
    const QTemporaryDir folder;
    const QString path = folder.filePath("table.csv");
    db::writeFile(path, "old");
    const auto file = db::outputFile(path);
    ASSERT_TRUE(file->open(QIODevice::WriteOnly));
    file->write("new");
    file->flush();
    EXPECT_EQ(db::readFile(path), "old");

    ASSERT_TRUE(db::commitOutput(*file));
    EXPECT_EQ(db::readFile(path), "new");
}

} // namespace
} // namespace hs::test
