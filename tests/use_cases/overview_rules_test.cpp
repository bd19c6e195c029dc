// The overview's changes and chart, and targets' verdicts, from figures that are given.
#include "app/lab/overview/overview_findings.h"
#include "app/lab/target_verdict.h"
#include "core/balance/median_interval.h"

#include <gmock/gmock.h>

#include <cmath>
#include <cstddef>
#include <numeric>
#include <optional>
#include <string>
#include <vector>

namespace hs::test {
namespace {

lab::OverviewEntry entryWithDangers(const std::vector<double>& dangers, bool isEndless = false) {
    lab::RowPlay play{{}, meanInterval(dangers), {}, {}};
    play.byRun = transformed(dangers, [](double danger) { return SpanRun{danger, 60, 10}; });
    return {"Stage 1", "", isEndless, false, {{0, {}, false, play}}};
}

TEST(OverviewChange, IsPairedBySeedAndNoiseIsNoChange) {
    const auto lineAfter = [](const std::vector<double>& dangers) {
        const lab::Overview overview{
            {{lab::setupFor(StageId{1}), entryWithDangers(dangers), entryWithDangers({0.1, 0.5, 0.9, 0.3})}},
            "",
            {},
            "a"};
        const lab::OverviewLine line = lab::overviewLine(overview, 0);
        return line[lab::OverviewColumn::DangerChange].text + line[lab::OverviewColumn::Note].text;
    };
    EXPECT_EQ(lineAfter({0.15, 0.55, 0.95, 0.35}), "+0.05harder") << "far less than the runs differ among themselves";
    EXPECT_EQ(lineAfter({0.95, 0.35, 0.15, 0.55}), "") << "the same mean, but it could be chance";
}

TEST(OverviewChart, NeitherAnEndlessStageNorOneOutlierSetsTheScale) {
    lab::Overview overview;
    const auto topAfterAdding = [&](double danger, bool isEndless) {
        overview.items.push_back({lab::setupFor(StageId{1}), entryWithDangers({danger, danger}, isEndless)});
        const std::vector<lab::OverviewLine> lines = lab::overviewLines(overview);
        const app::Chart chart = lab::overviewChart(overview, lab::chartedLines(lines));
        EXPECT_THAT(chart.toCsv(), testing::HasSubstr("," + std::to_string(static_cast<int>(danger))));
        return chart.stacked().highestValue();
    };
    EXPECT_EQ(topAfterAdding(0.3, false), 1);
    EXPECT_EQ(topAfterAdding(900, true), 1.5);
    EXPECT_EQ(topAfterAdding(40, false), 1.5);
    EXPECT_EQ(topAfterAdding(30, false), 2 * 30) << "most of the game is now that hard";
}

TEST(TargetRange, JudgesByTheIntervalAndSaysHowManyRunsSettleIt) {
    using enum lab::TargetVerdict;
    const lab::TargetRange range{50, 10};
    EXPECT_EQ(range.judge({{50, 40, 60}}), Met);
    EXPECT_EQ(range.judge({{70, 61, 79}}), Missed);
    EXPECT_EQ(range.judge({{62, 58, 66}}), Inconclusive);
    EXPECT_EQ(range.judge({{50, 0, 100}}), Inconclusive);
    EXPECT_EQ(range.judge({{50, 49, 51}, {20, 10, 30}}), Missed);
    const auto runsFor = [&](const Interval& found) {
        return range.runsToSettle(100, [&](int runs) { return std::vector{lab::narrowed(found, 100, runs)}; });
    };
    EXPECT_EQ(runsFor({58, 54, 62}), 400) << "half the width takes four times the runs";
    EXPECT_EQ(runsFor({60, 56, 64}), std::nullopt);
}

TEST(MedianInterval, HasTheRanksOfTheSignTest) {
    const auto ofOneTo = [](std::size_t count) {
        std::vector<double> values(count);
        std::iota(values.begin(), values.end(), 1);
        const Interval median = medianInterval(values);
        return std::vector{median.low, median.mean, median.high};
    };
    EXPECT_THAT(ofOneTo(5), testing::ElementsAre(-HUGE_VAL, 3, HUGE_VAL));
    EXPECT_THAT(ofOneTo(6), testing::ElementsAre(1, 3.5, 6));
    EXPECT_THAT(ofOneTo(100), testing::ElementsAre(40, 50.5, 61));
}

} // namespace
} // namespace hs::test
