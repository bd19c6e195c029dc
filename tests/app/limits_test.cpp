// Each limit is refused by the real program, while it has little memory and time.

#include "tests/support/archives.h"
#include "tests/support/games.h"
#include "tests/support/programs/confined.h"
#include "tests/support/tiled.h"

#include <QFile>
#include <gmock/gmock.h>
#include <zstd.h>

namespace hs::test {
namespace {

using testing::HasSubstr;

constexpr std::size_t overTheFileLimit = std::size_t{257} << 20U;

std::string repeated(const std::string& text, std::size_t times) {
    std::string all;
    while (times-- > 0) {
        all += text;
    }
    return all;
}

std::string zstdOf(const std::string& bytes) {
    std::string packed(ZSTD_compressBound(bytes.size()), '\0');
    packed.resize(ZSTD_compress(packed.data(), packed.size(), bytes.data(), bytes.size(), 1));
    return packed;
}

class Limits : public testing::Test, protected CliScratch {
protected:
    static void expectRefusal(const QStringList& command, const std::string& words) {
        const Outcome outcome = runConfined(command, {.megabytes = 200, .seconds = 10});
        EXPECT_EQ(outcome.status, 1) << words << outcome.err;
        EXPECT_THAT(outcome.err, HasSubstr(words));
    }

    void expectImportRefused(const QString& file, const std::string& words) const {
        expectRefusal({"import", project(), file}, words);
        EXPECT_FALSE(QFile::exists(project()));
    }

    /// `rules` are StageMonster rows.
    void expectStageRefused(const std::string& duration, const std::string& rules, const std::string& words) const {
        write("game/Stage.csv", "StageId,DurationSec\n1," + duration);
        write("game/StageMonster.csv", spawnHeader + "\n" + rules);
        expectImportRefused(path("game"), words);
    }
};

TEST_F(Limits, OfAFileItsRowsColumnsAndCells) {
    QFile::resize(write("Huge.csv", "A,B\n"), overTheFileLimit);
    expectImportRefused(path("Huge.csv"), "256 MB");
    expectImportRefused(write("Long.csv", "A,B\n" + repeated("1,2\n", 2'000'001)), "2,000,000");
    expectImportRefused(write("Blank.csv", "A,B\n" + repeated("\n", 9'000'000)), "2,000,000");
    std::string header = "A";
    for (int i = 1; i < 1000; ++i) {
        header += ",A" + std::to_string(i);
    }
    expectImportRefused(write("Wide.csv", header + ",More\n1\n"), "1,000 columns");
    expectImportRefused(write("Commas.csv", header + repeated(",x", 5'000'000)), "1,000 columns");
    expectImportRefused(write("Sparse.csv", header + repeated("\n1", 100'001)), "100 million cells");
    expectImportRefused(write("Cell.csv", "A,B\n1," + std::string(65'537, 'x')), "64 KB");
}

TEST_F(Limits, OfAStagesLengthFiringsAndMonsters) {
    expectStageRefused("86401", "1,A,0,1,1,0,1,9,9", "DurationSec");
    expectStageRefused("300", "1,A,0,1,100001,0,100001,100001,100001", "100,000");
    expectStageRefused("86400", "1,A,0,0.05,1,0,1,2000000000,1", "1,000,000");
    expectStageRefused("300", "1,A,0,1e-9,1,0,1,9,9", "WaveIntervalSec");
}

TEST_F(Limits, WhatIsNoFiniteNumberOrOverflows) {
    for (const std::string number : {"NaN", "nan", "inf", "-Infinity", "1e999"}) {
        expectStageRefused(number, "1,A,0,1,1,0,1,9,9", "DurationSec");
        expectStageRefused("300", "1,A,0," + number + ",1,0,1,9,9", "WaveIntervalSec");
    }
    for (const std::string number : {"2147483648", "4294967297", "9223372036854775808", "18446744073709551617"}) {
        expectStageRefused("300", "1,A,0,1,1,0,1," + number + ",9", "TotalBudget");
        expectStageRefused("300", number + ",A,0,1,1,0,1,9,9", "StageId");
    }
    query("new", {"--sample"});
    expectRefusal({"set", project(), "Monster[Bat].Hp*=1e308"}, "too large");
    expectRefusal({"set", project(), "Monster[Bat].Hp==1/0"}, "Hp");
}

TEST_F(Limits, ReferencesThatFormACycle) {
    expectImportRefused(write("Monster.csv", "MonsterId,Behavior,SplitInto\nA,Splitter,B\nB,Splitter,A"), "SplitInto");
    write("boss/BossMove.csv", "MoveId\nLoop");
    write("boss/BossStep.csv", "MoveId,Kind,RunMove\nLoop,Run,Loop\nLoop,Run,Loop");
    expectImportRefused(path("boss"), "RunMove");
}

TEST_F(Limits, AMapOfTooManyTilesOrThatUnpacksWithoutEnd) {
    expectRefusal({"map", write("vast.tmx", tmxOf(4001, 4000, csvLayer("Ground", "1")))}, "16 million");
    const std::string bomb = QByteArray::fromStdString(zstdOf(std::string(overTheFileLimit, '\0'))).toBase64().data();
    expectRefusal(
        {"map", write("bomb.tmx", tmxOf(4, 4,
                                        R"(<layer name="Ground"><data encoding="base64" compression="zstd">)" + bomb +
                                            "</data></layer>"))},
        "Ground");
}

TEST_F(Limits, AWorkbookOrAReplayThatUnpacksWithoutEnd) {
    const std::string padding(overTheFileLimit, ' ');
    const ArchiveParts parts = workbookParts(padding);
    std::string bomb = zipped(parts);
    expectImportRefused(write("bomb.xlsx", bomb), "256 MB");

    // The same, but its two headers say that it is small.
    const auto size = static_cast<std::uint32_t>(parts.at("xl/one.xml").size());
    const std::string truth(reinterpret_cast<const char*>(&size), sizeof(size));
    const std::string lie("\x10\x10\0\0", 4);
    expectImportRefused(write("liar.xlsx", replaced(replaced(bomb, truth, lie), truth, lie)), "damaged");

    expectRefusal({"replay", write("bomb.hreplay", "HSREPLAY" + zstdOf(padding))}, "damaged");
    const char listOfOne = '\x81';
    expectRefusal({"replay", write("deep.hreplay", "HSREPLAY" + zstdOf(std::string(1'000'000, listOfOne)))}, "damaged");
}

} // namespace
} // namespace hs::test
