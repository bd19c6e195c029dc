#include "core/game/waves/waves.h"

#include "core/game/bosses/bosses.h"
#include "core/game/cards/cards.h"
#include "core/game/cards/draws.h"
#include "core/game/cards/effects.h"
#include "core/game/cards/shop.h"
#include "core/game/combat/statuses.h"
#include "core/game/player/orbs.h"
#include "core/game/player/player.h"
#include "core/game/rules/wave_length.h"
#include "core/game/spawning/spawners.h"
#include "core/model/game_data.h"

#include <algorithm>
#include <utility>

namespace hs {
namespace {

/// What the wave pays with no bonus and no luck.
WaveReward plainReward(const Settings& settings, const WaveState& wave) {
    WaveReward reward;
    reward.baseGold = snapDecimal(settings.waveGold * wave.row.number);
    reward.baseXp = snapDecimal(settings.waveXp * wave.row.number);
    reward.bossGold = snapDecimal(settings.bossGold * wave.bossNumber);
    reward.diamonds = settings.bossDiamonds * wave.bossNumber;
    reward.chests = wave.bossNumber > 0 ? settings.bossChestsMin : 0;
    return reward;
}

/// What the wave that has just ended has earned.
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

/// A reward is paid as one sum. This moves a part of it, multiplied by `gain`, to an account of its own.
void itemise(Accounts& accounts, Account account, double part, double gain) {
    accounts[Account::Waves] -= part * gain;
    accounts[account] += part * gain;
}

void payReward(World& world, const WaveReward& reward) {
    Player& player = world.state.player;
    Ledger& ledger = world.state.ledger;
    gainGold(world.state, reward.gold(), Account::Waves);
    itemise(ledger.gold, Account::Bonuses, reward.noDamageGold.value_or(0) + reward.fastClearGold.value_or(0),
            player.goldGain);
    itemise(ledger.gold, Account::Bosses, reward.bossGold, player.goldGain);
    itemise(ledger.xp, Account::Bonuses, reward.fullClearXp.value_or(0), player.xpGain);
    player.diamonds += reward.diamonds;
    world.state.chestsOwed += reward.chests;
    gainXp(world, reward.xp(), Account::Waves);
    takeCard(world, reward.item);
}

void adoptPlan(WaveState& wave, const WavePlan& plan) {
    wave.row = plan.wave;
    wave.fight = plan.fight;
    wave.maxAlive = plan.maxAlive;
    wave.bossNumber = plan.bossNumber;
    wave.limitSec = plan.limitSec;
}

void beginWave(World& world, const WavePlan& plan, Tick startTick, bool isAfterBreak) {
    RunState& state = world.state;
    adoptPlan(state.wave.emplace(), plan);
    state.wave->startTick = startTick;
    state.wave->killsBefore = state.kills;
    if (isAfterBreak) { // Otherwise the monsters that stay still need their spawners.
        forgetSpawners(state);
    }
    state.bossHasDied = false;
    state.heldTicks = 0;
    world.events.emplace_back(event::WaveStart{plan.wave.number});
    syncSpawners(world, plan.rules, state.fightTick() - 1);
    fireCombatStart(world);
}

void skipWave(World& world, const WavePlan& plan) {
    RunState& state = world.state;
    adoptPlan(state.wave.emplace(), plan);
    payReward(world, plainReward(world.data.settings, *state.wave));
    for (openDraw(world); !state.offer.empty(); openDraw(world)) {
        for (const std::string& card : std::exchange(state.offer, {})) {
            if (!lacksSlot(world.data, state.build, *world.data.cards.find(card))) {
                takeCard(world, card);
                break;
            }
        }
    }
    openShop(world);
    for (std::size_t i = 0; i < state.shop.offers.size(); ++i) {
        buyOffer(world, i);
    }
}

void endWave(World& world, bool takesBreak) {
    RunState& state = world.state;
    WaveState& wave = *state.wave;
    wave.phase = WavePhase::Summary;
    wave.leftAlive = static_cast<int>(state.monsters.size());
    if (takesBreak) {
        clearField(world);
    }
    wave.reward = earnedReward(world);
    world.events.emplace_back(event::WaveEnd{wave.row.number, wave.reward});
    payReward(world, wave.reward);

    Player& player = state.player;
    player.hp = std::min(player.maxHp, player.hp + player.maxHp * world.data.settings.waveHeal);
}

RunResult beginNextWave(World& world, bool isAfterBreak = true) {
    const WavePlan* next = nextWave(world.data, world.state);
    if (next == nullptr) {
        return RunResult::Clear;
    }
    beginWave(world, *next, world.state.tick, isAfterBreak);
    fireSpawners(world);
    return RunResult::Running;
}

} // namespace

void clearField(World& world) {
    RunState& state = world.state;
    state.monsters.clear();
    state.bosses.clear();
    state.partTimers.clear();
    state.volleys.clear();
    state.shots.clear();
    state.projectiles.clear();
    state.zones.clear();
    clearStatuses(state);
    state.world.gathering.reset();
    state.world.trial.reset();
    collectAllOrbs(world);
    Player& player = state.player;
    player.stamina = player.maxStamina;
    player.knock = player.pull = {};
    player.stunnedUntil = player.heldUntil = 0;
}

const WavePlan* nextWave(const GameData& data, const RunState& state) {
    const std::span<const WavePlan> plans = data.wavesOf(state.stage.id);
    return findIf(plans, [&](const WavePlan& plan) { return plan.wave.number > state.wave->row.number; });
}

void beginFirstWave(World& world) {
    const RunState& state = world.state;
    const std::span<const WavePlan> plans = world.data.wavesOf(state.stage.id);
    const WavePlan* first = world.data.waveFrom(state.stage.id, state.campaign ? 1 : state.setup.startWave);
    if (!state.setup.headStart) {
        std::for_each(plans.data(), first, [&](const WavePlan& plan) { skipWave(world, plan); });
    }
    beginWave(world, *first, state.stageStartTick, true);
}

RunResult checkWaveEnd(World& world) {
    RunState& state = world.state;
    WaveState& wave = *state.wave;
    const bool isBossWave = wave.row.kind == WaveKind::Boss;

    const bool mayEndEarly = world.data.settings.earlyClear || !wave.fight.hasTimeLimit();
    const std::optional<bool> timeIsUp =
        wave.limitSec ? std::optional(state.fightTick() >= tickAt(*wave.limitSec)) : std::nullopt;
    // Past its time, a wave that has spawned all that it may has no way left to reach a KillTarget.
    const bool isSpent = wave.spawned >= wave.row.spawnTarget.value_or(limits::none) && timeIsUp.value_or(true);
    const auto isDue = [&](const Spawner& spawner) {
        return !spawner.retired && spawner.rule.chance() > 0 && spawner.spent < spawner.rule.budget &&
               (!isSpent || spawner.rule.event) && isScheduled(spawner.rule, wave.fight, spawner.next);
    };

    if (timeIsUp.value_or(false) && isBossWave && aBossLives(state) && wave.row.timeoutIsDefeat) {
        world.events.emplace_back(event::GoalMissed{bossProgress(state)});
        if (!state.setup.goesOnAfterLoss) {
            return RunResult::Fail;
        }
        wave.isClosing = true;
        wave.row.mustClear = false;
    }
    wave.isClosing = wave.isClosing || endsAt(wave.row, timeIsUp, state.kills - wave.killsBefore, wave.spawned) ||
                     (isBossWave && bossesAreBeaten(state)) ||
                     (mayEndEarly && state.monsters.empty() && std::ranges::none_of(state.spawners, isDue));
    if (!wave.isClosing || (wave.row.mustClear && !state.monsters.empty())) {
        return RunResult::Running;
    }
    const bool isLast = nextWave(world.data, state) == nullptr;
    const bool takesBreak = isLast || wave.row.breakAfter;
    endWave(world, takesBreak);
    return isLast ? RunResult::Clear : takesBreak ? RunResult::Running : beginNextWave(world, false);
}

RunResult proceed(World& world) {
    if (world.state.isIn(WavePhase::Shop)) {
        return beginNextWave(world);
    }
    if (world.state.isIn(WavePhase::Summary)) {
        world.state.wave->phase = WavePhase::Draws;
        openDraw(world);
    }
    return followDraws(world);
}

RunResult followDraws(World& world) {
    if (!world.state.isIn(WavePhase::Draws) || !world.state.offer.empty()) {
        return RunResult::Running;
    }
    openShop(world);
    return world.state.shop.offers.empty() ? beginNextWave(world) : RunResult::Running;
}

void syncWave(World& world) {
    RunState& state = world.state;
    const std::span<const WavePlan> plans = world.data.wavesOf(state.stage.id);
    const WavePlan* same = findIf(plans, [&](const WavePlan& plan) { return plan.wave.row == state.wave->row.row; });
    const WavePlan* plan = same != nullptr ? same : world.data.findWave(state.stage.id, state.wave->row.number);
    if (plan != nullptr) {
        adoptPlan(*state.wave, *plan);
    }
    syncSpawners(world, plan != nullptr ? plan->rules : std::span<const SpawnRow>(), state.fightTick());
}

} // namespace hs
