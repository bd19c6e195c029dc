#include "app/present/figures.h"
#include "app/present/forecast_charts.h"
#include "app/present/forecast_text.h"
#include "app/present/outlook_series.h"
#include "app/present/played_charts.h"
#include "app/present/played_sheets.h"
#include "app/present/stage_findings.h"
#include "app/report/svg_chart.h"
#include "tests/support/arenas.h"
#include "tests/support/played.h"

#include <QString>
#include <gmock/gmock.h>

#include <algorithm>
#include <memory>
#include <stdexcept>
#include <string>
#include <utility>
#include <vector>

namespace hs::test {
namespace {

using app::Chart;
using app::ChartSeries;
using testing::ElementsAre;
using testing::HasSubstr;

const ChartSeries& seriesNamed(const Chart& chart, const std::string& name) {
    const ChartSeries* found = findIf(chart.series, [&](const ChartSeries& any) { return any.name == name; });
    return found != nullptr ? *found : throw std::out_of_range("no series " + name);
}

std::vector<std::string> columnNamed(const lab::Sheet& sheet, const std::string& name) {
    const auto index =
        static_cast<std::size_t>(std::ranges::find(sheet.rows.front(), name) - sheet.rows.front().begin());
    std::vector<std::string> cells = transformed(sheet.rows, [&](const auto& row) { return row.at(index); });
    cells.erase(cells.begin());
    return cells;
}

/// A game, its runs and its forecast.
struct PlayedStage {
    explicit PlayedStage(const Tables& tables, bool attacks = true)
        : data(gameOf(stateOf(tables))), played(playedOf(data, standingBot(attacks), 2)),
          forecast(forecastStage(*data, stageOne, {.played = played})) {}

    app::Outlook outlook() const { return {forecast, played.get()}; }

    GameDataPtr data;
    std::shared_ptr<const Played> played;
    Forecast forecast;
};

TEST(Figures, HaveThreeDigitsAndDigitGroups) {
    EXPECT_THAT(
        transformed(std::vector{507.95, 8985698.4, 99.96, 17.44, 0.1254, -1234.0, 0.0, Chart::none}, app::figure),
        ElementsAre("508", "8,990,000", "100", "17.4", "0.125", "-1,230", "0", "–"));
    EXPECT_THAT(transformed(std::vector{2854.0, 507.95, 17.4, 8985698.4}, app::exactFigure),
                ElementsAre("2,854", "508", "17.4", "8,990,000"));
    EXPECT_THAT(transformed(std::vector{5920.0, 28140.0, 999600.0, 8985698.4, 2e9}, app::shortFigure),
                ElementsAre("5.92k", "28.1k", "1M", "8.99M", "2B"));
    EXPECT_THAT(transformed(std::vector{0.0833, 4.583, 12.46}, app::meanFigure), ElementsAre("0.08", "4.6", "12.5"));
    EXPECT_THAT(transformed(std::vector{4.52, 59.97, 300.0}, app::durationFigure),
                ElementsAre("4.5 s", "60 s", "05:00"));
}

TEST(StageCharts, GrowthFollowsTheRealScaling) {
    const GameDataPtr data = gameOf(stateOf(waveArena(
        "1,1,10,Normal,9\n1,2,10,Normal,9\n1,3,10,Normal,9", "1,1,A,100,0,5,1\n1,2,A,100,0,5,1\n1,3,A,100,0,5,1",
        {{"Monster", "MonsterId,Hp,Attack,HpPerWave,AttackPerWave\nA,10,4,5,1"},
         {"Setting", "Key,Value\nActGrowth,1"}})));
    const Chart first = app::growthChart(*data, forecastStage(*data, stageOne));
    EXPECT_THAT(seriesNamed(first, "Enemy HP").values, ElementsAre(100, 150, 200));
    EXPECT_THAT(seriesNamed(first, "Enemy attack").values, ElementsAre(100, 125, 150));
    EXPECT_THAT(seriesNamed(first, "Intended DPS").values, ElementsAre(100, 120, 140));
    EXPECT_TRUE(std::ranges::none_of(first.series, &ChartSeries::isPlayed)) << "Nothing guesses at the player.";
    const Chart second = app::growthChart(*data, forecastStage(*data, stageOne, {.act = 2}));
    EXPECT_THAT(seriesNamed(second, "Enemy HP").values, ElementsAre(200, 300, 400));
}

TEST(StageCharts, GrowthOverTimeCountsFormulasByTheMinute) {
    const GameDataPtr data =
        gameOf(stateOf(arena("", {{"Stage", "StageId,DurationSec\n1,120"},
                                  {"StageMonster", spawnHeader + ",HpFactor\n1,Bat,0,60,1,0,1,2,9,1+t/30"}})));
    const std::vector<double> hp =
        seriesNamed(app::growthChart(*data, forecastStage(*data, stageOne)), "Enemy HP").values;
    EXPECT_THAT((std::vector{hp.at(0), hp.at(59), hp.at(60), hp.back()}), ElementsAre(100, 100, 300, 300));
}

TEST(StageCharts, AnArenasPlayedFiguresStandAtTheirWaves) {
    // The boss falls at once, so wave 3 begins nearly a minute before it is planned to.
    const PlayedStage stage(waveArena("1,1,10,Normal,9\n1,2,60,Boss,9\n1,3,10,Normal,9",
                                      "1,1,S,100,0,20,2\n1,2,B,100,0,0,1\n1,3,S,100,0,20,5"));
    const Chart count = app::countChart(stage.outlook());
    EXPECT_THAT(count.positions, ElementsAre(1, 2, 3));
    EXPECT_THAT(seriesNamed(count, "Played").values, ElementsAre(2, 1, 5));
    EXPECT_TRUE(seriesNamed(count, "Played").isPlayed);
    EXPECT_FALSE(seriesNamed(count, "S").isPlayed);

    const lab::Sheet sheet = app::periodsSheet(app::periodsOf(stage.outlook()));
    EXPECT_EQ(sheet.title, "By wave");
    EXPECT_THAT(columnNamed(sheet, "Count"), ElementsAre("2", "1", "5"));
    EXPECT_THAT(columnNamed(sheet, "Boss kill time"), ElementsAre("", testing::EndsWith(" s"), ""));
    EXPECT_THAT(columnNamed(sheet, "Runs left"), testing::Each("2 of 2"));

    // Two monsters of 7 gold, whose coins are gathered as the wave ends.
    const lab::Sheet gold = app::economySheet(app::periodsOf(stage.outlook()), &Ledger::gold);
    EXPECT_THAT(columnNamed(gold, "Wave"), ElementsAre("In all", "1", "2", "3"));
    EXPECT_EQ(columnNamed(gold, "Drops").at(1), "14");
}

TEST(StageCharts, DangerGoesOnAfterTheLastRunIsLost) {
    const PlayedStage stage(waveArena("1,1,5,Normal,9\n1,2,30,Normal,9\n1,3,5,Normal,9",
                                      "1,1,S,100,0,20,1\n1,2,A,100,0,60,1\n1,3,S,100,0,20,1",
                                      {{"Monster", "MonsterId,Hp,Attack,MoveSpeed\nA,10,500,8\nS,10,1,0"}}),
                            false);
    const Chart chart = app::dangerChart(stage.outlook());
    const std::vector<double>& danger = seriesNamed(chart, "Danger").values;
    EXPECT_EQ(danger.at(0), 0);
    EXPECT_GT(danger.at(1), 5) << "One touch takes five times the player's HP.";
    EXPECT_THAT(seriesNamed(chart, "Share of runs left").values, ElementsAre(1, 0, 0));
    EXPECT_THAT(seriesNamed(chart, "A loss").values, testing::Each(1));
    EXPECT_EQ(chart.stacked().highestValue(), 3) << "The line at 1 must stay in sight.";
    EXPECT_THAT(columnNamed(app::periodsSheet(app::periodsOf(stage.outlook())), "Runs left"),
                ElementsAre("2 of 2", "0 of 2", "0 of 2"));
    EXPECT_THAT(app::stageFindings(*stage.data, stage.outlook()).headline, HasSubstr("Lost 2 of 2."));
    EXPECT_THAT(seriesNamed(app::aliveChart(*stage.data, stage.outlook().of(stage.forecast.waves[1])), "A").values,
                testing::Contains(1));
}

TEST(StageCharts, AnObjectiveThatFallsInTheLongestRunAloneHasNotFallen) {
    Batch batch;
    for (const auto& [length, lost] : {std::pair(10, 0.2), {10, 0.3}, {20, 3.0}}) {
        FightProfile fight;
        fight.stage = stageOne;
        FightSecond second;
        second.ticks = ticksPerSec;
        second.objectiveLost = lost;
        fight.seconds.assign(static_cast<std::size_t>(length), second);
        fight.minutes.emplace_back();
        RunRecord run;
        run.result = lost < 1 ? RunResult::Clear : RunResult::Fail;
        run.lostObjective = lost >= 1;
        run.profile = RunProfile{{}, {fight}};
        batch.add(run);
    }
    const Played played = summarizePlayed(batch, "average", 30);
    const GameDataPtr data = gameOf(
        stateOf(arena("1,Bat,0,1,1,0,1,1,1", {{"Stage", "StageId,DurationSec,Mode,ObjectiveHp\n1,20,Defence,100"}})));
    EXPECT_THAT(app::goalText({forecastStage(*data, stageOne), &played}), HasSubstr("it keeps 50 of 100 HP"));
}

TEST(StageCharts, TimeToKillNamesTheBuildAndWhatIsNeverKilled) {
    const PlayedStage stage(arena("1,Imp,0,99,1,0,1,1,9\n1,Rock,20,99,1,0,1,1,9",
                                  {{"Stage", "StageId,DurationSec\n1,40"},
                                   {"Monster", "MonsterId,Hp,Attack,MoveSpeed\nImp,30,0,2\nRock,1000000,0,2"},
                                   {"Weapon", "WeaponId,Name,Attack,CooldownSec,Range,CritChance\nW,Wand,10,1,5,0"}}));
    const lab::Sheet sheet = app::timeToKillSheet(*stage.data, app::periodsOf(stage.outlook()));
    EXPECT_THAT(columnNamed(sheet, "Monster"), ElementsAre("Imp", "Rock"));
    EXPECT_THAT(columnNamed(sheet, "Hits"), ElementsAre("3", ""));
    EXPECT_NEAR(std::stod(columnNamed(sheet, "Seconds").at(0)), 2, 0.4) << "Two cooldowns lie between three hits.";
    EXPECT_THAT(columnNamed(sheet, "Killed"), ElementsAre("1", "hit, never killed"));
    EXPECT_EQ(columnNamed(sheet, "Typical build").at(0), "Level 1: Wand 1");
}

TEST(StageCharts, UnplayedOrWithRunsOfAnotherShapeTheyShowOnlyWhatIsPlanned) {
    const PlayedStage waves(waveArena("1,1,5,Normal,9", "1,1,S,100,0,20,1"));
    const GameDataPtr data =
        gameOf(stateOf(arena("", {{"StageQuota", "StageId,FromSec,MonsterId,MinAlive\n1,0,Bat,6"}})));
    const Forecast forecast = forecastStage(*data, stageOne);
    for (const app::Outlook& outlook : {app::Outlook(forecast), app::Outlook(forecast, waves.played.get())}) {
        EXPECT_THAT(app::dangerChart(outlook).series, testing::IsEmpty());
        EXPECT_THAT(app::totalsText(outlook), testing::StartsWith("at least "));
        for (const Chart& chart : app::stageFindings(*data, outlook).charts) {
            EXPECT_TRUE(std::ranges::none_of(chart.series, &ChartSeries::isPlayed)) << chart.title;
        }
    }
}

TEST(StageCharts, AnExplodingFigureTakesALogarithmicScale) {
    Chart chart{.title = "", .unit = "HP", .axis = Chart::Axis::Waves, .positions = {1, 2, 3, 4}};
    chart.add({"a", ChartSeries::Style::Bars, 0, {10, 20, 30, 200}});
    app::fitScale(chart);
    EXPECT_FALSE(chart.isLogarithmic);
    chart.add({"b", ChartSeries::Style::Bars, 1, {90, 0, 0, 99800}});
    app::fitScale(chart);
    EXPECT_EQ(chart.unit, "HP, log scale");
    const ChartSeries upper = chart.stacked().series.back();
    EXPECT_THAT((std::vector{upper.lows[0], upper.values[0], upper.values[3]}), ElementsAre(1, 2, 5));
}

TEST(StageCharts, TheReportLeavesAGapWhereALineHasNoValue) {
    Chart chart{.title = "", .unit = "", .axis = Chart::Axis::Waves, .positions = {1, 2, 3, 4, 5}};
    chart.add({"a", ChartSeries::Style::Line, 0, {1e6, 2e6, Chart::none, 8985698.4, 3e6}});
    const QString svg = QString::fromStdString(lab::svgOf(chart));
    EXPECT_EQ(svg.count("<polyline"), 2);
    EXPECT_TRUE(svg.contains(">10M<")) << svg.toStdString();
}

} // namespace
} // namespace hs::test
