// Played figures without workers.
#pragma once

#include "core/balance/played.h"
#include "core/model/game_data.h"
#include "core/model/rows/player_rows.h"
#include "tests/support/games.h"

#include <cstdint>
#include <memory>

namespace hs::test {

/// It never moves, and takes cards by chance.
inline BotRow standingBot(bool attacks = true) {
    BotRow bot;
    bot.id = "standing";
    bot.attacks = attacks;
    return bot;
}

/// Runs from seed 1 that go on after a loss.
inline std::shared_ptr<const Played> playedOf(const GameDataPtr& data, const BotRow& bot = standingBot(), int runs = 1,
                                              RunSetup setup = {.kind = stageOne}) {
    setup.goesOnAfterLoss = true;
    Batch batch;
    for (int run = 1; run <= runs; ++run) {
        setup.seed = Seed{static_cast<std::uint64_t>(run)};
        batch.add(playWithBot(data, setup, bot));
    }
    return std::make_shared<const Played>(summarizePlayed(batch, bot.id, data->settings.difficultyWindowSec));
}

inline std::shared_ptr<const Played> playedOf(const Tables& tables, const BotRow& bot = standingBot(), int runs = 1) {
    return playedOf(gameOf(stateOf(tables)), bot, runs);
}

} // namespace hs::test
