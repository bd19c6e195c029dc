#include "core/base/time.h"
#include "core/base/vec2.h"
#include "core/schema/cell.h"

#include <gmock/gmock.h>

#include <numbers>
#include <tuple>

namespace hs::test {
namespace {

using testing::HasSubstr;

ParsedCell parsed(CellType type, const char* text, DecimalMark mark = DecimalMark::Point) {
    return parseCell(Column{.type = type}, text, mark);
}

TEST(Cell, ReadsNumbersAsPeopleWriteThem) {
    using enum CellType;
    for (const auto& [type, text, value] :
         std::vector<std::tuple<CellType, const char*, double>>{{Integer, " 3 ", 3},
                                                                {Integer, "3.0", 3},
                                                                {Integer, "1,200", 1200},
                                                                {Integer, "007", 7},
                                                                {Integer, "\u00A012\u3000", 12},
                                                                {Integer, "\u22124", -4},
                                                                {Number, "2.50", 2.5},
                                                                {Number, ".5", 0.5},
                                                                {Number, "1.2E+3", 1200},
                                                                {Number, "12,345.5", 12345.5},
                                                                {Ratio, "70%", 0.7},
                                                                {Duration, "05:00", 300},
                                                                {Duration, "0:05:00", 300},
                                                                {Duration, "5분", 300},
                                                                {Duration, "1분 30초", 90},
                                                                {Duration, "90s", 90}}) {
        EXPECT_EQ(toNumber(parsed(type, text).value), value) << text;
    }
}

TEST(Cell, FollowsTheTablesDecimalMark) {
    EXPECT_EQ(toNumber(parsed(CellType::Number, "2,5", DecimalMark::Comma).value), 2.5);
    EXPECT_EQ(toNumber(parsed(CellType::Number, "1.200,5", DecimalMark::Comma).value), 1200.5);
    EXPECT_THAT(parsed(CellType::Number, "2,5").error, HasSubstr("decimal comma"));
}

TEST(Cell, NamesTheCauseOfWhatIsAmbiguous) {
    EXPECT_THAT(parsed(CellType::Number, "1,200", DecimalMark::Undecided).error, HasSubstr("thousands"));
    EXPECT_THAT(parsed(CellType::Duration, "5:00:00").error, HasSubstr("hours or minutes"));
}

TEST(Cell, RefusesWhatIsNoNumberAndQuotesIt) {
    for (const char* text : {"abc", "NaN", "inf", "1e999", "3.5", "99999999999", "0x10", "1 2", "-", "70%"}) {
        const ParsedCell cell = parsed(CellType::Integer, text);
        EXPECT_EQ(cell.value, Value()) << text;
        EXPECT_THAT(cell.error, HasSubstr(text));
    }
}

TEST(Cell, KeepsTextAsText) {
    EXPECT_EQ(parsed(CellType::Text, "007").value, Value("007"));
}

TEST(Cell, AnEmptyCellHasNoValueButStandsForTheDefault) {
    const Column column{.type = CellType::Integer, .defaultText = "5"};
    EXPECT_EQ(parseCell(column, " ", DecimalMark::Point).value, Value());
    EXPECT_EQ(toNumber(effectiveValue(column, " ", DecimalMark::Point)), 5);
}

TEST(Time, ADueTimeFallsOnTheFirstTickAtOrAfterIt) {
    EXPECT_EQ(tickAt(0), 0);
    EXPECT_EQ(tickAt(0.8), 48);
    EXPECT_EQ(tickAt(0.801), 49);
    EXPECT_EQ(tickAt(0.1 * 3), 18); // 0.30000000000000004 in doubles.
    EXPECT_EQ(snapDecimal(10 * (1 + 0.15 * 9)), 23.5);
}

TEST(Trigonometry, AgreesWithTheStandardLibrary) {
    for (int i = -500; i <= 500; ++i) {
        const double turns = i / 173.0;
        EXPECT_NEAR(direction(turns).x, std::cos(turns * 2 * std::numbers::pi), 1e-6);
        EXPECT_NEAR(direction(turns).y, std::sin(turns * 2 * std::numbers::pi), 1e-6);
    }
}

} // namespace
} // namespace hs::test
