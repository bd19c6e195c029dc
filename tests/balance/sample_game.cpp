// Thousands of bot runs. They check the sample's content and not the code, so only `./dev balance` plays them.

#include "app/analysis/built_ins.h"
#include "app/lab/played_design.h"
#include "app/lab/runs/lab.h"
#include "app/lab/runs/measure.h"
#include "core/balance/played.h"
#include "core/balance/spikes.h"
#include "tests/support/programs/commands.h"

#include <gtest/gtest.h>

#include <initializer_list>
#include <iostream>
#include <memory>
#include <optional>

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

class SampleInPlay : public testing::Test {
protected:
    static lab::Trial trialOf(StageOrCampaign played) {
        return {app::sampleProject(), lab::setupFor(played), "average"};
    }

    lab::Lab workers{0, {}};
};

TEST_F(SampleInPlay, TheArenasWorstSpikeIsTheCrossfire) {
    const lab::Trial trial = trialOf(StageId{3});
    const auto played = lab::measure(workers, trial);
    EXPECT_EQ(worstSpike(trial.forecast(played).value(), *played).value().spot.wave, 13);
}

TEST_F(SampleInPlay, TheTunedArenaHasNoWarningAndItsDangerRises) {
    const lab::Trial trial = trialOf(StageId{4});
    for (const Problem& problem : lab::checkInPlay(workers, trial, lab::measure(workers, trial))) {
        ADD_FAILURE() << problem.message;
    }
    const auto played = lab::measure(workers, trial, {100});
    double bossBefore = 0;
    double normalBefore = 0;
    for (const int wave : {5, 10, 15, 20}) {
        const PlayedSpan& boss = played->fight(wave)->whole;
        EXPECT_GT(boss.sec, 30) << wave;
        EXPECT_LT(boss.sec, 80) << wave;
        EXPECT_GT(boss.danger.mean, bossBefore) << wave;
        bossBefore = boss.danger.mean;
        const double normal = played->fight(wave - 2)->whole.danger.mean;
        EXPECT_GT(normal, normalBefore) << wave - 2;
        normalBefore = normal;
    }
}

TEST_F(SampleInPlay, TheCampaignGrowsHarderWithEachAct) {
    const auto played = lab::measure(workers, trialOf(CampaignId{1}), {200});
    for (const int act : {2, 3}) {
        const PlayedSpan& before = played->acts.at(act - 1);
        const PlayedSpan& span = played->acts.at(act);
        EXPECT_GT(span.danger.low, before.danger.high) << act;
        EXPECT_LT(span.survived.count * before.survived.trials, before.survived.count * span.survived.trials) << act;
    }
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

INSTANTIATE_TEST_SUITE_P(Stage, SampleBots, testing::Values(2, 4, 5));

} // namespace
} // namespace hs::test
