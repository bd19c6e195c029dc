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
