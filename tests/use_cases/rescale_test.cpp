#include "app/editing/rule_drag.h"
#include "app/editing/spawn_edits.h"
#include "app/present/forecast_text.h"
#include "core/balance/forecast.h"
#include "core/model/game_data.h"
#include "db/derived/derived.h"
#include "tests/support/property.h"
#include "tests/support/similar_rows.h"

#include <gmock/gmock.h>

#include <numeric>
#include <tuple>

namespace hs::test {
namespace {

Forecast forecastOf(const db::ProjectState& state) {
    return forecastStage(*gameOf(state), stageOne);
}

db::ProjectState scaled(const db::ProjectState& state, TimeRange range, double percent) {
    return db::withChanges(state, app::scaleTimeRange(state, *gameOf(state), stageOne, range, percent));
}

/// Monsters by the second at which they spawn, inside or outside the range.
std::map<double, int> spawnsOf(const db::ProjectState& state, TimeRange range, bool inside) {
    std::map<double, int> counts;
    for (const ForecastSpawn& spawn : forecastOf(state).spawns) {
        if ((spawn.sec >= range.fromSec && spawn.sec < range.toSec) == inside) {
            counts[spawn.sec] += static_cast<int>(spawn.count);
        }
    }
    return counts;
}

int totalOf(const std::map<double, int>& counts) {
    return std::accumulate(counts.begin(), counts.end(), 0,
                           [](int sum, const auto& entry) { return sum + entry.second; });
}

db::ProjectState unlimitedRow(const std::string& columns, const std::string& cells) {
    return stateOf(arena(
        "", {{"StageMonster", "StageId,MonsterId,TotalBudget,MaxAliveCap," + columns + "\n1,A,none,none," + cells}}));
}

TEST(Rescale, ARowWithAFormulaIsScaledByItsShareInsideTheRangeAlone) {
    // 2, 4, 6, 8, 10 and 12.
    const db::ProjectState state = unlimitedRow("WaveIntervalSec,WaveSizeStart", "10,2 + t / 5");
    const db::ProjectState part = scaled(state, {20, 40}, 50);
    EXPECT_THAT(spawnsOf(part, {20, 40}, true), testing::ElementsAre(testing::Pair(20, 9), testing::Pair(30, 12)));
    EXPECT_EQ(spawnsOf(part, {20, 40}, false), spawnsOf(state, {20, 40}, false));
    EXPECT_EQ(forecastOf(scaled(part, {0, 60}, 100)).totalCount, 2 * (42 + 7));
    EXPECT_EQ(gameOf(scaled(state, {0, 60}, -50))->spawns.front().traits.share, 0.5);
}

TEST(Rescale, ARowThatEndsByItselfGetsNoBudget) {
    const db::ProjectState state = scaled(unlimitedRow("WaveIntervalSec,SpawnEndSec", "4,40"), {0, 38}, 20);
    EXPECT_EQ(forecastOf(state).totalCount, 12);
    EXPECT_EQ(gameOf(state)->spawns.front().budget, limits::none);
}

TEST(RuleGrips, MoveBothEndsOfARangeAndLeaveAFormulaAlone) {
    const db::ProjectState state =
        unlimitedRow("WaveIntervalSec,WaveSizeStart,WaveSizeUpTo,SpawnEndSec", "1 + t / 60,2,5,30");
    const GameDataPtr data = gameOf(state);
    const ForecastRule rule = forecastOf(state).rules.front();
    const auto after = [&](app::Grip grip, app::DragDistance distance) {
        const SpawnRow moved = app::dragged(rule, *data->stages.find(stageOne), 60, grip, distance);
        return gameOf(db::withChanges(state, app::dragRule(state, *data, rule.rule, moved, grip)))->spawns.front();
    };
    EXPECT_EQ(after(app::Grip::Interval, {.pixels = 60}), rule.rule);
    EXPECT_EQ(after(app::Grip::Size, {.pixels = 12}).sizeUpTo, 7);
    const SpawnRow longer = after(app::Grip::End, {.sec = 10, .pixels = 100});
    EXPECT_EQ(std::tuple(longer.endSec, longer.budget, longer.intervalSec),
              std::tuple(40, limits::none, rule.rule.intervalSec));
}

TEST(Rescale, AddsMonstersWhereNeitherBudgetsNorIntervalsAloneDo) {
    const db::ProjectState state = stateOf(arena(
        "", {{"StageMonster", slotHeader + slotLine(0) + slotLine(15) + slotLine(30) + slotLine(45, 3, "7.073")}}));
    EXPECT_EQ(app::limitText(forecastOf(state).rules.front()), "budget and end");
    for (const char* alone : {"StageMonster[1,*].TotalBudget*=2", "StageMonster[1,*].WaveIntervalSec*=0.5"}) {
        db::ProjectState changed = state;
        set(changed, alone);
        EXPECT_EQ(forecastOf(changed).totalCount, 27);
    }
    EXPECT_EQ(forecastOf(scaled(state, {0, 60}, 20)).totalCount, 32);
    EXPECT_EQ(forecastOf(scaled(state, {15, 45}, -50)).totalCount, 8 + 4 + 4 + 3);
}

TEST(Rescale, MovesSizesBudgetAndCapTogether) {
    const SpawnRow rule = gameOf(scaled(stateOf(arena("1,Bat,0,3,3,1,10,80,25")), {0, 60}, 100))->spawns.front();
    EXPECT_EQ(std::tuple(rule.intervalSec.constant(), rule.sizeStart.constant(), rule.sizeGrowth,
                         rule.sizeMax->constant(), rule.budget, rule.aliveCap.constant()),
              std::tuple(3.0, 6, 2, 20, 160, 50));
}

TEST(Rescale, GivesTheFactorInsideTheRangeAndChangesNothingOutside) {
    forAll(500, [] {
        const auto any = [](std::size_t low, std::size_t high) {
            return std::to_string(low + anyBelow(high - low + 1));
        };
        const std::string rule = "1,Bat," + any(0, 10) + "," + any(1, 3) + "." + any(0, 9) + "," + any(1, 4) + "," +
                                 any(0, 2) + "," + any(4, 9) + "," + any(20, 300) + "," + any(3, 20) + "," +
                                 (anyBelow(2) == 0 ? "" : any(30, 70)) + "," + (anyBelow(3) > 0 ? "" : any(10, 30));
        const db::ProjectState state =
            stateOf(arena("", {{"StageMonster", spawnHeader + ",SpawnEndSec,WaveCount\n" + rule}}));
        const auto from = static_cast<double>(anyBelow(25));
        const TimeRange range{from, from + 10 + static_cast<double>(anyBelow(50))};
        const double percent = std::array{-50, -20, 25, 60, 200}[anyBelow(5)];
        const int before = totalOf(spawnsOf(state, range, true));
        RC_PRE(before >= 5);
        const db::ProjectState after = scaled(state, range, percent);
        RC_LOG() << rule << " from " << range.fromSec << " to " << range.toSec << " by " << percent;
        RC_ASSERT(spawnsOf(after, range, false) == spawnsOf(state, range, false));
        RC_ASSERT(std::abs(totalOf(spawnsOf(after, range, true)) - before * (1 + percent / 100)) <= 0.501);
    });
}

} // namespace
} // namespace hs::test
