#include "core/game/waves/rewards.h"

#include "core/game/cards/cards.h"
#include "core/game/player/orbs.h"
#include "core/game/player/player.h"
#include "core/model/game_data.h"

namespace hs {

WaveReward plainReward(const Settings& settings, const WaveState& wave) {
    WaveReward reward;
    reward.baseGold = snapDecimal(settings.waveGold * wave.row.number);
    reward.baseXp = snapDecimal(settings.waveXp * wave.row.number);
    reward.bossGold = snapDecimal(settings.bossGold * wave.bossNumber);
    reward.diamonds = settings.bossDiamonds * wave.bossNumber;
    reward.chests = wave.bossNumber > 0 ? settings.bossChestsMin : 0;
    return reward;
}

WaveReward earnedReward(const World& world) {
    const Settings& settings = world.data.settings;
    const WaveState& wave = *world.state.wave;
    WaveReward reward = plainReward(settings, wave);
    if (!wave.playerWasHurt) {
        reward.noDamageGold = snapDecimal(reward.baseGold * settings.noDamageBonus);
    }
    if (world.state.fightTick() <= tickAt(wave.fight.durationSec * settings.fastClearShare)) {
        reward.fastClearGold = snapDecimal(reward.baseGold * settings.fastClearBonus);
    }
    if (wave.culled == 0 && wave.leftAlive == 0) {
        reward.fullClearXp = snapDecimal(reward.baseXp * settings.fullClearBonus);
    }
    if (!world.state.bossHasDied) {
        reward.bossGold = reward.diamonds = reward.chests = 0;
    } else if (wave.bossNumber > 0) {
        Random random(world.state.fightSeed, "reward", static_cast<std::uint64_t>(wave.row.number));
        reward.chests = random.wholeBetween(settings.bossChestsMin, settings.bossChestsMax);
        const std::size_t items = random.unit() * 100 < settings.bossItemPercent ? 1 : 0;
        for (const std::string& card : pickCards(world, CardSource::Boss, items, random)) {
            reward.item = card;
        }
    }
    return reward;
}

void payReward(World& world, const WaveReward& reward) {
    Player& player = world.state.player;
    gainGold(player, reward.gold());
    player.diamonds += reward.diamonds;
    world.state.chestsOwed += reward.chests;
    gainXp(world, reward.xp());
    takeCard(world, reward.item);
}

} // namespace hs
