#include "core/base/powers.h"
#include "core/schema/formula/varying.h"
#include "db/formula/evaluator.h"
#include "tests/support/games.h"

#include <gmock/gmock.h>

#include <cmath>
#include <utility>
#include <vector>

namespace hs::test {
namespace {

using testing::HasSubstr;
using Cases = std::vector<std::pair<std::string, std::string>>;

class FormulaLanguage : public testing::Test {
protected:
    /// In the second of the three rows of Round, for a column that may vary.
    std::string resultOf(const std::string& formula, const char* table = "Round") const {
        static const Column column{.type = CellType::Number, .mayVary = true};
        db::Evaluator evaluator(state);
        try {
            const db::FormulaValue value =
                evaluator.evaluate(formula, evaluator.names().contextOf({state.findTable(table), 1}));
            return db::cellTextOf(value, &column, DecimalMark::Point, {});
        } catch (const formula::Error& error) {
            return error.what();
        }
    }

    void expectResults(const Cases& cases) const {
        for (const auto& [formula, result] : cases) {
            EXPECT_EQ(resultOf(formula), result) << formula;
        }
    }

    db::ProjectState state = stateOf(
        {{"Round",
          "Title,Length,Foes,stats.hp,Code,Gap\n1 웨이브,10,a,1,x,\n2 웨이브,20,b&&c&,2,007,\n3 웨이브,40,c,3,z,5"},
         {"Foe", "Id,Life,Kind\na,5,small\nb,50,BIG\nc,500,big\nd,,none"},
         {"Monster", "MonsterId,Hp\nBat,3\nWolf,9"},
         {"StageMonster", "StageId,MonsterId\n1,Bat\n1,Wolf"},
         {"Constant", "ConstantId,Value\nlevel,7"}});
};

TEST_F(FormulaLanguage, ReadsTheRowItsNeighboursAndItsGroup) {
    expectResults({{"prev.Length + next.Length", "50"},
                   {R"(row & "/" & rows & "/" & group)", "2/3/1"},
                   {"file", "Round"},
                   {"before(Length)", "10"},
                   {"total(Length * stats.hp)", "170"},
                   {"next.prev.[stats.hp]", "2"},
                   {"default(prev.prev.Length, -1)", "-1"}});
    EXPECT_EQ(resultOf("MonsterId.Hp", "StageMonster"), "9");
}

TEST_F(FormulaLanguage, ReadsOtherTables) {
    expectResults({{"xlookup(\"B\", Foe.Id, Foe.Life)", "50"},
                   {"xlookup(\"q\", Foe.Id, Foe.Life, 1)", "1"},
                   {"default(xlookup(\"q\", Foe.Id, Foe.Life), 2)", "2"},
                   {"first(Foe.Life) + index([Foe].Life, 3)", "505"},
                   {"sum(Foe.Life, 1)", "556"},
                   {"average(Foe.Life)", "185"},
                   {"max(Foe.Life) - min(Foe.Life)", "495"},
                   {"count(Foe.Life)", "3"},
                   {"countif(Foe.Kind, \"big\")", "2"},
                   {"countif(Foe.Life, \">=50\")", "2"},
                   {"sumif(Foe.Kind, \"<>big\", Foe.Life)", "5"}});
    EXPECT_THAT(resultOf("xlookup(\"q\", Foe.Id, Foe.Life) + 1"), HasSubstr("Foe.Id has no \"q\""));
    EXPECT_THAT(resultOf("first(Foe.Lief)"), HasSubstr("Did you mean Life?"));
    EXPECT_THAT(resultOf("Foe.Life * 2"), HasSubstr("a list where one value belongs"));
}

TEST_F(FormulaLanguage, HandlesText) {
    expectResults({{R"("say ""hi"" " & Code)", "say \"hi\" 007"},
                   {"count(split(Foes, \"&\"))", "2"},
                   {"index(split(Foes, \"&\"), 2)", "c"},
                   {R"(contains(Foes, "C") + contains(Foes, "a"))", "1"},
                   {R"(number(Title) + number("Wave-3") + number("x -0.5"))", "4.5"},
                   {"default(Gap, 10) + Gap", "10"},
                   {R"((Gap = "") + (Gap = 0) + ("a" < "B"))", "3"},
                   {R"(switch(Code, 1, "one", 7, "seven", "other"))", "seven"},
                   {"1 + 2 & 3 * 4", "312"}});
}

TEST_F(FormulaLanguage, KeepsTheReleasedOrderOfOperators) {
    expectResults({{"-2^2", "-4"},
                   {"2^3^2", "512"},
                   {"2^-1", "0.5"},
                   {"8 / 4 / 2 - 1 - 1", "-1"},
                   {"4^50%", "2"},
                   {"1 || 0 && 0", "1"},
                   {"Length > 10 ? 1.5e+1 : .5", "15"},
                   {"Length == 20 && Length != 3", "1"},
                   {"level * 2", "14"}});
}

TEST_F(FormulaLanguage, WorksOutAllThatDoesNotVary) {
    expectResults({{"(1 + t / 60) * Length", "(1 + t / 60) * 20"},
                   {"if(Length = 20 || t < 5, 1, 2)", "1"},
                   {"if(Length = 1 || T < 5, 1, -2)", "if(or(t < 5), 1, -2)"},
                   {"curve(wave, Round.Length, Round.stats.hp)", "curve(wave, 10, 1, 20, 2, 40, 3)"},
                   {"xlookup(wave, Round.stats.hp, Round.Length, 0)", "switch(wave, 1, 10, 2, 20, 3, 40, 0)"},
                   {"curve(Length, 0, 0, 40, 2)", "1"}});
}

TEST_F(FormulaLanguage, RefusesWhatIsTooDeepOrMalformed) {
    std::string sum = "1";
    for (int i = 0; i < 5000; ++i) {
        sum += "+1";
    }
    for (const auto& [formula, cause] : Cases{{std::string(5000, '(') + "1", "nested more than"},
                                              {std::string(5000, '-') + "1", "nested more than"},
                                              {sum, "nested more than"},
                                              {"\"open", "never closes"},
                                              {"[open", "bracket"},
                                              {"2x", "cannot be read"},
                                              {"curve(t, 1, 2, 3)", "wrong number"}}) {
        EXPECT_THAT(resultOf(formula), HasSubstr(cause)) << formula.substr(0, 20);
    }
}

TEST(VaryingNumber, FollowsTheMoment) {
    const Varying curve = Varying::parse("curve(t, 0, 1, 60, 3) * Wave + LEVEL");
    EXPECT_EQ(curve.at({-5, 1, 0}), 1);
    EXPECT_EQ(curve.at({30, 2, 10}), 14);
    EXPECT_EQ(curve.at({600, 1, 0}), 3);
    EXPECT_TRUE(curve.readsLevel());
    EXPECT_FALSE(Varying::parse("2 * 3").varies());
    EXPECT_THROW(Varying::parse("t * Hp"), formula::Error);
}

TEST(VaryingNumber, ItsTextMeansTheSame) {
    for (const auto& [text, atTwo] : std::vector<std::pair<std::string, double>>{{"(-t)^2", 4},
                                                                                 {"-t^2", -4},
                                                                                 {"(t^3)^2", 64},
                                                                                 {"10 - (t - 1)", 9},
                                                                                 {"8 / (t * 2)", 2},
                                                                                 {"(t > 1) * -(t + 1)", -3}}) {
        EXPECT_EQ(Varying::parse(Varying::parse(text).text()).at({2}), atTwo) << text;
    }
}

TEST(Powers, AgreeWithTheStandardLibrary) {
    for (int step = -60; step <= 60; ++step) {
        const double x = std::pow(1.37, step);
        EXPECT_NEAR(naturalLog(x), std::log(x), 1e-14 * std::max(1.0, std::abs(std::log(x))));
        EXPECT_NEAR(exponential(step * 0.77) / std::exp(step * 0.77), 1, 1e-14);
        EXPECT_NEAR(power(x, 1.3) / std::pow(x, 1.3), 1, 1e-13);
    }
    EXPECT_EQ(power(-2, 11), -2048);
    EXPECT_EQ(power(0, 1.5), 0);
    EXPECT_TRUE(std::isnan(power(-2, 1.5)));
}

} // namespace
} // namespace hs::test
