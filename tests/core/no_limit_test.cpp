#include "app/analysis/analyzer.h"
#include "core/balance/forecast.h"
#include "core/balance/rescale.h"
#include "core/base/limits.h"
#include "core/model/game_data.h"
#include "db/edit/bulk_edits.h"
#include "db/formula/calculator.h"
#include "tests/support/games.h"

#include <gmock/gmock.h>

#include <string>
#include <vector>

namespace hs::test {
namespace {

using testing::Contains;
using testing::HasSubstr;
using testing::Not;

std::string ruleCell(const db::ProjectState& state, const char* column, std::size_t row = 0) {
    const db::Table& rules = state.table(TableId::StageMonster);
    return std::string(rules.cell(row, rules.columnNamed(column).value()));
}

TEST(NoLimit, TheGameAndTheForecastSpawnPastTheDefaults) {
    // 1 + 2 + ... + 20.
    const GameDataPtr data = gameOf(stateOf(arena("1,A,0,3,1,1,none,NONE, None ")));
    EXPECT_EQ(forecastStage(*data, stageOne).totalCount, 210);
    hs::Run run = passiveRun(data);
    playTo(run, tickAt(59));
    EXPECT_EQ(run.state().spawned, 210);
    EXPECT_EQ(forecastStage(*gameOf(stateOf(arena("1,A,0,3,1,1,,,"))), stageOne).totalCount, 100);
}

TEST(NoLimit, OnlyLimitsTakeTheWord) {
    EXPECT_THAT(summaries(compile(stateOf(arena("1,A,0,3,none,0,1,1,1"))).problems),
                Contains("StageMonster:2 not-a-number WaveSizeStart"));
}

TEST(NoLimit, ThereIsNoBudgetToLeaveUnspent) {
    EXPECT_THAT(summaries(app::Analyzer().review(stateOf(arena("1,A,0,3,1,0,1,none,none"))).problems),
                Not(Contains(HasSubstr("StageMonster:2 unspent-budget"))));
}

TEST(NoLimit, AStageThatNothingEndsIsForecastForAWhileAndSaysSo) {
    const Compiled compiled = app::Analyzer().review(
        stateOf(arena("1,A,0,0.05,1,0,none,none,none\n1,B,0,1,1,1,none,none,none", {{"Stage", "StageId,Time\n1,0"}})));
    ASSERT_TRUE(compiled.data->isPlayable(stageOne));
    EXPECT_THAT(summaries(compiled.problems), Contains("Stage:2 never-clears DurationSec"));
    const double sec = compiled.data->settings.forecastEndlessSec;
    const Forecast forecast = forecastStage(*compiled.data, stageOne);
    EXPECT_EQ(forecast.durationSec, sec);
    EXPECT_EQ(forecast.totalCount, sec * 20 + sec * (sec + 1) / 2);
}

TEST(NoLimit, OneFiringOverTheLimitIsStillRefused) {
    EXPECT_THAT(summaries(compile(stateOf(arena("1,A,0,3,200000,0,none,none,none"))).problems),
                Contains("StageMonster:2 too-many-alive MaxAliveCap"));
}

TEST(NoLimit, ScalingATimeRangeLimitsOnlyThePartThatMustEnd) {
    const GameDataPtr data = gameOf(stateOf(arena("1,A,0,3,2,0,none,none,none")));
    const auto scaled = rescaleRules(data->rulesOf(stageOne), *data->stages.find(stageOne), {30, 60}, 2);
    const std::vector<SpawnRow>& parts = scaled.at(0).parts;
    ASSERT_EQ(parts.size(), 2);
    EXPECT_EQ(parts[0].budget, 20);
    EXPECT_EQ(parts[1].sizeStart, 4);
    EXPECT_EQ(parts[1].budget, limits::none);
    EXPECT_EQ(parts[1].aliveCap, limits::none);
    EXPECT_EQ(parts[1].sizeMax, limits::none);
}

TEST(NoLimit, ItIsStoredAsTypedAndOutlastsArithmetic) {
    db::ProjectState state = stateOf(arena("1,A,0,3,1,0,1,10,10\n1,B,0,3,1,0,1,10,10"));
    set(state, "StageMonster[1,A].TotalBudget=none");
    set(state, "StageMonster[1,*].TotalBudget*=0.5");
    set(state, "StageMonster[1,*].TotalBudget+=2");
    EXPECT_EQ(ruleCell(state, "TotalBudget"), "none");
    EXPECT_EQ(ruleCell(state, "TotalBudget", 1), "7");
    const db::Table& rules = state.table(TableId::StageMonster);
    const db::Range both{{rules.rowId(0), rules.rowId(1)}, {rules.columnNamed("TotalBudget").value()}};
    EXPECT_EQ(db::fillSeries(rules, both, 1).at(0).text, "none");
}

TEST(NoLimit, AFormulaPassesItOnOrBoundsIt) {
    db::ProjectState state = stateOf(arena("1,A,0,3,1,0,1,none,10"));
    set(state, "StageMonster[1,A].MaxAliveCap==TotalBudget / 4");
    set(state, "StageMonster[1,A].WaveSizeMax==min(TotalBudget, 8)");
    set(state, "StageMonster[1,A].WaveSizeStart==TotalBudget / 4");
    db::recalculate(state).swapWith(state);
    EXPECT_EQ(ruleCell(state, "MaxAliveCap"), "none");
    EXPECT_EQ(ruleCell(state, "WaveSizeMax"), "8");
    const std::vector<Problem> errors = db::formulaErrors(state);
    ASSERT_EQ(errors.size(), 1);
    EXPECT_EQ(errors[0].column, "WaveSizeStart");
    EXPECT_THAT(errors[0].message, HasSubstr("none"));
}

} // namespace
} // namespace hs::test
