// Thousands of bot runs. They check the sample's content and not the code, so only `./dev balance` plays them.

#include "app/analysis/built_ins.h"
#include "app/lab/runs/lab.h"
#include "tests/support/programs/commands.h"

#include <gtest/gtest.h>

#include <iostream>

namespace hs::test {
namespace {

void expectTargetsMet(const QStringList& sample) {
    const CliScratch scratch;
    scratch.query("new", sample);
    const nlohmann::json targets = scratch.query("check", {"--targets"})["targets"];
    EXPECT_EQ(targets.size(), scratch.query("show", {"Target"}).size());
    for (const nlohmann::json& target : targets) {
        std::cout << target << '\n';
        EXPECT_EQ(target["met"], true) << target["id"];
    }
}

TEST(SampleGame, MeetsItsTargets) {
    expectTargetsMet({"--sample"});
}

TEST(Graveyard, MeetsItsTargets) {
    expectTargetsMet({"--sample", "graveyard"});
}

class SampleBots : public testing::TestWithParam<int> {};

TEST_P(SampleBots, RankByTheirSkillBeyondTheIntervals) {
    lab::Lab lab(0, {});
    const lab::Trial trial(app::sampleProject(), lab::setupFor(StageId{GetParam()}), "average");
    const auto rateOf = [&](const lab::Trial& played, int runs) { return lab.play(played, {runs}, "").winRate(); };
    const Interval average = rateOf(trial, 200);
    EXPECT_GT(rateOf(trial.playedBy("expert"), 200).low, average.high);
    EXPECT_LT(rateOf(trial.playedBy("novice"), 200).high, average.low);
    EXPECT_EQ(rateOf(trial.playedBy("dummy"), 10).mean, 0);
    EXPECT_LT(rateOf(trial.with({"Monster[*].Attack*=3"}), 200).high, average.low);
}

INSTANTIATE_TEST_SUITE_P(Stage, SampleBots, testing::Values(2, 5));

} // namespace
} // namespace hs::test
