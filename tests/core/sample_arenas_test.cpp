// What the sample's arenas are built to show. `./dev balance` measures how they play.

#include "core/balance/batch.h"
#include "core/balance/bot_dps.h"
#include "core/balance/forecast.h"
#include "core/base/time.h"
#include "core/game/rules/loadout.h"
#include "core/game/rules/outfit.h"
#include "core/model/game_data.h"
#include "tests/support/arenas.h"

#include <gmock/gmock.h>

#include <cstddef>
#include <map>
#include <variant>
#include <vector>

namespace hs::test {
namespace {

constexpr StageId tunedArena{4};

TEST(SampleArenas, TheTunedOneHasEveryKindOfWave) {
    std::map<WaveKind, std::vector<int>> numbers;
    const Forecast forecast = forecastStage(*sampleGame(), tunedArena);
    for (const WaveForecast& wave : forecast.waves) {
        numbers[wave.row.kind].push_back(wave.row.number);
    }
    EXPECT_THAT(numbers[WaveKind::Boss], testing::ElementsAre(5, 10, 15, 20));
    EXPECT_THAT(numbers[WaveKind::Bonus], testing::ElementsAre(16));
    EXPECT_THAT(numbers[WaveKind::Survival], testing::ElementsAre(19));
}

TEST(SampleArenas, ARushEarnsTheFastClearBonus) {
    const GameDataPtr data = sampleGame();
    int earned = 0;
    for (const Seed seed : {Seed{1}, Seed{2}, Seed{3}, Seed{4}}) {
        playWithBot(data, {.kind = tunedArena, .seed = seed, .maxTick = tickAt(70)}, *data->bots.find("expert"),
                    [&](const hs::Run& run) {
                        for (const Event& happened : run.events()) {
                            const auto* end = std::get_if<event::WaveEnd>(&happened);
                            earned += end != nullptr && end->wave == 3 && end->reward.fastClearGold ? 1 : 0;
                        }
                    });
    }
    EXPECT_GE(earned, 1);
}

TEST(SampleArenas, TheirDecksHoldAboutTheIntendedGrowth) {
    const GameDataPtr data = sampleGame();
    const double intended = 1 + 0.2 * 19;
    for (const StageId stage : {sampleArena, tunedArena}) {
        const DeckRules& rules = data->deckRulesOf(stage);
        const Loadout loadout = fitLoadout(*data, rules, {});
        Build all;
        for (const auto& [card, copies] : pileOf(*data, rules, loadout)) {
            all.cards.insert(all.cards.end(), static_cast<std::size_t>(copies), card);
        }
        const auto dpsWith = [&](const Build& build) {
            return estimateDps(*data, outfitOf(*data, loadout, build, 0).weapons);
        };
        // The shop's weapons and the relics bring the rest.
        EXPECT_GT(dpsWith(all) / dpsWith({}), intended / 2);
        EXPECT_LT(dpsWith(all) / dpsWith({}), intended);
    }
}

TEST(BonusWave, HasNoTargetIndexBetweenTwoWavesThatHaveOne) {
    Tables tables = waveArena("", "1,1,A\n1,3,A\n1,4,A");
    tables["Wave"] = "StageId,WaveNo,Kind,TargetDifficulty\n1,1,,100\n1,2,Bonus,\n1,3,,\n1,4,,400";
    const Forecast forecast = forecastStage(*gameOf(stateOf(tables)), stageOne);
    EXPECT_FALSE(forecast.waves.at(1).targetIndex);
    EXPECT_FALSE(forecast.waves.at(1).difficultyMiss);
    EXPECT_EQ(forecast.waves.at(2).targetIndex, 300);
}

} // namespace
} // namespace hs::test
