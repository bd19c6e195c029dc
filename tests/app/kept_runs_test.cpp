// What played runs are kept by, the workers that play them, and the builds that they give to late starts.

#include "app/analysis/built_ins.h"
#include "app/lab/runs/measure.h"
#include "app/lab/typical_build.h"
#include "app/replay/replay.h"
#include "core/balance/run_profiler.h"
#include "core/model/game_data.h"
#include "tests/support/played.h"
#include "tests/support/played_game.h"
#include "tests/support/programs/commands.h"

#include <gmock/gmock.h>
#include <sys/resource.h>

#include <algorithm>
#include <memory>
#include <string>
#include <utility>
#include <vector>

namespace hs::test {
namespace {

lab::Trial playedTrial(int stage = 1, const Tables& tables = playedGame()) {
    return {stateOf(tables), lab::setupFor(StageId{stage}), "average"};
}

TEST(KeptRuns, OnlyWhatTheRunsReadChangesTheirKey) {
    const lab::Trial trial = playedTrial();
    const lab::MeasureKey key = lab::measureKeyOf(trial);
    for (const char* elsewhere : {"Stage[2].DurationSec=25", "Monster[Wasp].Hp=7", "Stage[1].Name=Meadow",
                                  "Monster[Imp].Color=#123456", "Wave[3,1].DurationSec=9"}) {
        EXPECT_EQ(lab::measureKeyOf(trial.with({elsewhere})), key) << elsewhere;
    }
    Tables withTarget = playedGame();
    withTarget["Target"] = "TargetId,StageId,Value\nEasy,1,90";
    EXPECT_EQ(lab::measureKeyOf(playedTrial(1, withTarget)), key);

    for (const char* read : {"Stage[1].DurationSec=71", "Monster[Imp].Hp=11", "Weapon[Wand].Attack=5",
                             "Setting[DifficultyWindowSec].Value=5"}) {
        EXPECT_NE(lab::measureKeyOf(trial.with({read})), key) << read;
    }
    RunSetup later = trial.setup();
    later.act = 2;
    EXPECT_NE(lab::measureKeyOf(trial.setUpAs(later)), key);
    EXPECT_NE(lab::measureKeyOf(trial.playedBy("expert")), key);
    EXPECT_NE(lab::measureKeyOf(trial, {.seed = 2}), key);
}

TEST(KeptRuns, TheSameRuleInAnotherRowIsPlayedAgainSinceRefillsAreKeptByRow) {
    Tables moved = playedGame();
    moved["StageQuota"] = "StageId,FromSec,MonsterId,MinAlive\n4,0,Bat,1\n2,0,Bat,5";
    lab::Lab lab(1, {});
    for (const lab::Trial& trial : {playedTrial(2), playedTrial(2, moved)}) {
        const std::shared_ptr<const Played> played = lab::measure(lab, trial, {2});
        EXPECT_GT(played->fight(0)->countOf(idOf(trial.data()->rulesOf(StageId{2}).front())), 5);
    }
}

TEST(KeptRuns, TheyArePlayedOnceUnlessThereIsNoRoom) {
    int runs = 0;
    lab::Lab lab(1, {[&](const std::string&, const Batch&, int count) { runs += count > 0 ? 1 : 0; }});
    const lab::Trial trial = playedTrial(2);
    lab::resetKeptMeasures();
    const std::shared_ptr<const Played> first = lab::measure(lab, trial, {2});
    EXPECT_EQ(lab::measure(lab, trial.with({"Monster[Imp].Hp=99"}), {2}), first);
    EXPECT_EQ(runs, 2);

    lab::resetKeptMeasures(100);
    EXPECT_EQ(lab::measure(lab, trial, {2})->batch.digest(), first->batch.digest());
    EXPECT_EQ(lab::keptMeasure(lab::measureKeyOf(trial, {2})), nullptr);
    lab::resetKeptMeasures();
}

TEST(KeptRuns, WhatWorkersGetOfTheSamplePlaysAsTheWholeDoes) {
    const GameDataPtr whole = sampleGame();
    std::vector<StageOrCampaign> all =
        transformed(whole->stages, [](const StageRow& stage) { return StageOrCampaign(stage.id); });
    all.emplace_back(CampaignId{1});
    for (const StageOrCampaign played : all) {
        RunSetup setup = lab::setupFor(played);
        setup.maxTick = tickAt(5);
        const lab::Trial trial(app::sampleProject(), whole, setup, "average");
        const lab::Trial narrow = trial.narrowed();
        EXPECT_EQ(lab::measureKeyOf(narrow), lab::measureKeyOf(trial)) << trial.title();
        EXPECT_EQ(playWithBot(compile(narrow.state()).data, setup, trial.bot()).digest,
                  playWithBot(whole, setup, trial.bot()).digest)
            << trial.title();
    }
}

TEST(WarmWorkers, ACancelledBatchLeavesThemReadyAndNoneOfItsRunsReachesTheNext) {
    const lab::Trial quick = playedTrial(2);
    // A day of this would outlast any test.
    lab::Trial endless = quick.with({"Stage[2].DurationSec=86400", "StageQuota[2,0].MinAlive=3000"});
    endless = endless.setUpAs({.kind = StageId{2}, .invulnerable = true});
    int pollsLeft = -1;
    lab::Lab lab(1,
                 {{},
                  [&] {
                      pollsLeft -= pollsLeft > 0 ? 1 : 0;
                      return pollsLeft == 0;
                  }},
                 lab::Priority::Background);
    const std::string digest = lab.play(quick, {2}, "").digest();
    const std::vector<qint64> workers = lab.pool().processIds();
    ASSERT_EQ(workers.size(), 1);
    EXPECT_GE(getpriority(PRIO_PROCESS, static_cast<id_t>(workers.front())), 10);

    pollsLeft = 6;
    EXPECT_THROW(lab.play(endless, {3}, ""), lab::Cancelled);
    pollsLeft = -1;
    EXPECT_EQ(lab.play(quick, {2}, "").digest(), digest);
    EXPECT_EQ(lab.pool().processIds(), workers);
}

TEST(TypicalBuild, WithOneRunItHasTheLevelThatRunHadThen) {
    const GameDataPtr data = gameOf(stateOf(playedGame()));
    const BotRow& bot = *data->bots.find("average");
    const std::shared_ptr<const Played> played = playedOf(data, bot);
    for (const int sec : {40, 60, 68}) {
        const int level = playWithBot(data, {.kind = stageOne, .seed = Seed{1}, .maxTick = tickAt(sec)}, bot).level;
        RunSetup late{.kind = stageOne, .startTick = tickAt(sec)};
        const lab::TypicalBuild typical = lab::typicalBuildFor(*data, late, *played).value();
        late.headStart = typical.start;
        const hs::Run run(data, late);
        EXPECT_GT(level, 2);
        EXPECT_EQ(run.state().player.level, level) << sec;
        EXPECT_EQ(std::ssize(run.state().build.cards), level - 1) << sec;
        EXPECT_EQ(typical.moment, "at " + formatClock(sec));
    }
}

TEST(TypicalBuild, WeaponsThatLevelCardsBroughtAreHeldAgainAtTheirLevels) {
    const GameDataPtr data = gameOf(app::graveyardProject());
    const std::shared_ptr<const Played> played =
        playedOf(data, *data->bots.find("average"), 1, {.kind = stageOne, .maxTick = tickAt(100)});
    const HeldBuild& held = played->fight(0)->endBuild;
    ASSERT_GT(held.weapons.size(), 1);
    EXPECT_THAT(heldBuildOf(hs::Run(data, {.kind = stageOne, .headStart = held.start}).state()).weapons,
                testing::UnorderedElementsAreArray(held.weapons));
}

TEST(TypicalBuild, AReplayHasItsCardsAlsoWhereNoDeckDoesAndADeletedOneIsSkipped) {
    Tables tables = playedGame();
    tables["Card"] = "CardId,Source\nPlain,\nGift,None";
    tables["CardEffect"] = "CardId,Effect,Stat,Value\nPlain,Stat,MaxHp,1\nGift,Stat,MoveSpeed,2";
    const lab::Trial trial(
        stateOf(tables), {.kind = stageOne, .startTick = tickAt(60), .headStart = HeadStart{5, 1.5, {"Gone", "Gift"}}},
        "average");
    const lab::Replay replay = lab::readReplay("late", lab::botReplayBytes(trial, Seed{1}), nullptr);
    EXPECT_EQ(replay.divergesAt, std::nullopt);
    EXPECT_THAT(hs::Run(replay.recording.data, replay.recording.setup).state().build.cards,
                testing::ElementsAre("Gift"));
}

TEST(TypicalBuild, TheCommandLineGivesItOnlyWhenAsked) {
    const CliScratch scratch;
    for (const auto& [name, csv] : playedGame()) {
        scratch.write("game/" + QString::fromStdString(name) + ".csv", csv);
    }
    scratch.cli("import", {scratch.path("game")});
    EXPECT_EQ(scratch.cli("simulate", {"--stage", "3", "--wave", "4", "--jobs", "1"}).err.find("typical"),
              std::string::npos);
    const Outcome typical = scratch.cli("simulate", {"--stage", "3", "--wave", "4", "--jobs", "1", "--typical-build"});
    EXPECT_EQ(typical.status, 0);
    EXPECT_THAT(typical.err, testing::HasSubstr("the typical build at wave 4. Level 4: Wand"));
    const Outcome early = scratch.cli("simulate", {"--stage", "3", "--typical-build"});
    EXPECT_NE(early.status, 0);
    EXPECT_THAT(early.err, testing::HasSubstr("needs a late start"));
}

} // namespace
} // namespace hs::test
