#include "db/base/files.h"
#include "tests/fuzz/readers.h"

#include <QDir>
#include <gtest/gtest.h>

namespace hs::test {
namespace {

TEST(FuzzedReaders, TakeTheirSeedsAndSurviveThemCutShort) {
    for (const FuzzedReader& reader : fuzzedReaders()) {
        for (const std::string& seed : reader.seeds()) {
            EXPECT_TRUE(reader.read(seed)) << reader.name << ": " << seed;
            EXPECT_NO_THROW(reader.read(seed.substr(0, seed.size() / 2))) << reader.name << ": " << seed;
        }
        EXPECT_FALSE(reader.read("")) << reader.name;
    }
}

// Each of these once crashed or hung a reader, or tripped a sanitizer.
TEST(FuzzedReaders, SurviveWhatTheFuzzerFound) {
    int found = 0;
    for (const FuzzedReader& reader : fuzzedReaders()) {
        for (const QFileInfo& file :
             QDir(HORDESMITH_SOURCE_DIR "/tests/fuzz/found").entryInfoList({QString(reader.name) + "-*"})) {
            EXPECT_NO_THROW(reader.read(db::readFile(file.filePath()))) << file.fileName().toStdString();
            ++found;
        }
    }
    EXPECT_GT(found, 0);
}

} // namespace
} // namespace hs::test
