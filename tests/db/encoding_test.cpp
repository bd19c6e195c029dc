#include "db/base/files.h"
#include "db/edit/edits.h"
#include "db/formats/grid/encoding.h"
#include "db/formats/table_file.h"
#include "tests/support/games.h"

#include <gmock/gmock.h>

#include <optional>
#include <string>
#include <tuple>
#include <utility>
#include <vector>

namespace hs::test {
namespace {

using namespace std::string_literals;

std::string namesFile(const std::string& names) {
    return "MonsterId,Name\r\nBat," + names + "\r\n";
}

std::optional<std::string> bytesOfMonsters(const db::ProjectState& state) {
    std::vector<Problem> problems;
    return db::tableBytes(state.table(TableId::Monster), &problems);
}

// The bytes are those of Python's codecs.
TEST(Encoding, AShortFileIsReadInItsOwnLanguageAndGoesOutAsItCameIn) {
    for (const auto& [bytes, text] : std::vector<std::pair<std::string, std::string>>{
             {"\xBD\xA3", "숲"},
             {"\xB9\xDA\xC1\xE3", "박쥐"},
             {"\x8C\x63\xBE\xE7\xB2\xE1", "똠양꿍"},
             {"\xFB\xFD\xBC\xD3\xBC\xBA", "火속성"},
             {"\xA1\xDA", "★"},
             {"\xB2\xE2\xCA\xD4\xB1\xE0\xC2\xEB\x20\xBB\xB9\xD3\xD0\xB9\xFA\xCD\xF5\x20\xB9\xA4\xC8\xCB\xBC\xD3\xC8"
              "\xEB",
              "测试编码 还有国王 工人加入"},
             {"\xF2\xF9\xF2\xF0\x20\xCA\xB7\xC0\xB3\xC4\xB7\x20\xF7\xBC\xF7\xC3\xD5\xBD\xCA\xBF\x20\xC9\xAD\xC1\xD6\xD6"
              "\xAE\xCD\xF5",
              "蝙蝠 史莱姆 骷髅战士 森林之王"},
             {"\x83\x52\x83\x45\x83\x82\x83\x8A\x20\x83\x58\x83\x89\x83\x43\x83\x80", "コウモリ スライム"},
             {"\x41\x72\x61\x69\x67\x6E\xE9\x65", "Araignée"},
             {"\x47\x72\xF6\xDF\x65", "Größe"},
             {"\xCF\xE0\xF3\xEA\x20\xD1\xEB\xE8\xE7\xE5\xED\xFC", "Паук Слизень"},
         }) {
        const db::DecodedText read = db::decode("Monster.csv", namesFile(bytes), "");
        EXPECT_EQ(read.text, namesFile(text));
        EXPECT_TRUE(read.guessed);
        EXPECT_EQ(db::encode(read.text, read.encoding, read.bom), namesFile(bytes));
    }
}

TEST(Encoding, TooLittleTextToGuessFromIsRefusedWithTheFix) {
    EXPECT_THAT(
        [] {
            db::decode("a.csv", namesFile("\xB2\xE2\xCA\xD4\xB1\xE0\xC2\xEB\x20\xC9\xAD\xC1\xD6\xD6\xAE\xCD\xF5"), "");
        }, // 测试编码 森林之王
        testing::ThrowsMessage<db::Error>(testing::HasSubstr("--encoding")));
}

TEST(Encoding, EveryNameForKoreanMeansWhatExcelWrites) {
    for (const char* name : {"CP949", "cp-949", "EUC-KR", "euckr", "UHC", "ms949", "windows-949"}) {
        const db::DecodedText read = db::decode("a.csv", "\x8C\x63\\", name);
        EXPECT_EQ(read.text, "똠\\") << name;
        EXPECT_EQ(read.encoding, "windows-949") << name;
    }
}

TEST(Encoding, TheNamesThatProjectsHoldGiveTheSameBytes) {
    for (const auto& [name, bom, text, bytes] : std::vector<std::tuple<std::string, bool, std::string, std::string>>{
             {"windows-1252", false, "€’", "\x80\x92"},
             {"WINDOWS-1252", false, "é", "\xE9"},
             {"windows-932", false, "表①\\~", "\x95\x5C\x87\x40\\~"},
             {"UTF-16LE", true, "가a", "\xFF\xFE\0\xAC\x61\0"s},
             {"UTF-16BE", false, "가a", "\xAC\0\0\x61"s},
             {"UTF-32LE", true, "a", "\xFF\xFE\0\0\x61\0\0\0"s},
             {"UTF-8", true, "a", "\xEF\xBB\xBF\x61"}}) {
        EXPECT_EQ(db::encode(text, name, bom), bytes) << name;
        const db::DecodedText read = db::decode("a.csv", bytes, name);
        EXPECT_EQ(std::tie(read.text, read.encoding, read.bom), std::tie(text, name, bom));
    }
}

TEST(Encoding, DamagedUtf8IsAnErrorThatNamesItsLine) {
    for (const std::string& bom : {""s, "\xEF\xBB\xBF"s}) {
        try {
            db::decode("a.csv", bom + namesFile("박쥐") + "Elf,\xEC\x88\r\n", "");
            ADD_FAILURE();
        } catch (const db::Error& error) {
            EXPECT_EQ(error.place(), "a.csv:3");
            EXPECT_THAT(error.what(), testing::HasSubstr("UTF-8"));
        }
    }
}

TEST(Encoding, AnAsciiFileTakesItsFirstKoreanOnceItsEncodingIsChosen) {
    EXPECT_FALSE(db::decode("a.csv", namesFile("Bat"), "").guessed);
    db::ProjectState state = stateOf({{"Monster", namesFile("Bat")}});
    set(state, "Monster[Bat].Name=똠");
    EXPECT_EQ(bytesOfMonsters(state), std::nullopt);
    for (const auto& [name, bytes] : {std::pair("CP949", namesFile("\x8C\x63")),
                                      {"utf-8", "\xEF\xBB\xBF" + namesFile("똠")},
                                      {"UTF-8-no-BOM", namesFile("똠")}}) {
        db::convertEncoding(state.table(TableId::Monster), name).swapWith(state);
        EXPECT_EQ(bytesOfMonsters(state), bytes) << name;
    }
    db::convertEncoding(state.table(TableId::Monster), "UTF-16").swapWith(state);
    EXPECT_THAT(bytesOfMonsters(state), testing::Optional(testing::StartsWith("\xFF\xFEM\0o\0"s)));
    EXPECT_THROW(db::convertEncoding(state.table(TableId::Monster), "Klingon"), db::Error);
}

TEST(Encoding, AChoiceIsKeptWhileTheFileIsAsciiAndAsciiOnlyWhileItIs) {
    EXPECT_EQ(db::stillFitting("windows-949", "a,b\n"), "windows-949");
    EXPECT_EQ(db::stillFitting("UTF-8", "a,b\n"), "UTF-8");
    EXPECT_EQ(db::stillFitting("UTF-8", "a,b\n", true), "");
    EXPECT_EQ(db::stillFitting("UTF-16LE", "a,b\n"), "");
    EXPECT_EQ(db::stillFitting("windows-949", "a,숲\n"), "");
    EXPECT_EQ(db::stillFitting("US-ASCII", "a,숲\n"), "");
    EXPECT_EQ(db::stillFitting("US-ASCII", "a,\xBD\xA3\n"), "");
}

} // namespace
} // namespace hs::test
