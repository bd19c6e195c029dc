#include "core/game/run/run.h"

#include "core/data/limits.h"
#include "core/game/cards/cards.h"
#include "core/game/combat/combat.h"
#include "core/game/player/player.h"
#include "core/game/spawning/shapes.h"
#include "core/game/spawning/spawners.h"
#include "core/game/stats/apply.h"

#include "core/game/bosses/bosses.h"
#include "core/game/bosses/summons.h"
#include "core/game/horde/deaths.h"
#include "core/game/player/orbs.h"
#include "core/game/waves/shop.h"
#include "core/game/waves/waves.h"
#include <stdexcept>

namespace hs {
namespace {

std::shared_ptr<const Map> mapOf(const GameData& data, const StageRow& stage) {
    const auto found = data.assets.maps.find(stage.tilemap);
    return found != data.assets.maps.end() ? found->second : nullptr;
}

bool isBossStage(const RunState& state) {
    return state.stage.mode == StageMode::Boss &&
           (state.bossHasDied || aBossLives(state) ||
            std::any_of(state.spawners.begin(), state.spawners.end(), [&](const Spawner& s) {
                return !s.retired && state.kinds[s.kind].behavior == Behavior::Boss;
            }));
}

StageRow stageOf(const GameData& data, const RunSetup& setup) {
    if (setup.rehearsal) {
        StageRow stage;
        stage.tilemap = setup.rehearsal->map;
        return stage;
    }
    return *data.stages.find(setup.stage);
}

RunResult judgeTick(World& world) {
    const RunState& state = world.state;
    if (state.player.hp <= 0) {
        return RunResult::Fail;
    }
    const bool timeIsUp = state.stage.hasTimeLimit() && state.tick >= tickAt(state.stage.durationSec);
    if (state.wave) {
        if (const RunResult result = settleWave(world); result != RunResult::Running) {
            return result;
        }
    } else if (isBossStage(state)) {
        if (const bool won = bossesAreBeaten(state); won || timeIsUp) {
            return won ? RunResult::Clear : RunResult::Fail;
        }
    } else if (timeIsUp || (world.data.settings.earlyClear && state.monsters.empty() && spawnersAreFinished(state))) {
        return RunResult::Clear;
    }
    const Tick lastTick = tickAt(limits::stageSec);
    return state.tick >= std::min(lastTick, state.setup.maxTick.value_or(lastTick)) ? RunResult::Timeout
                                                                                    : RunResult::Running;
}

} // namespace

Run::Run(GameDataPtr data, const RunSetup& setup) : data_(std::move(data)) {
    if (setup.rehearsal ? !data_->canRehearse(setup.rehearsal->monster) : !data_->isPlayable(setup.stage)) {
        throw std::invalid_argument("a run needs a playable stage or boss");
    }
    state_.setup = setup;
    state_.stage = stageOf(*data_, setup);
    state_.tick = setup.startTick;
    state_.invulnerable = setup.invulnerable;
    state_.cardRandom = Random(setup.seed, "cards");
    map_ = mapOf(*data_, state_.stage);
    enterMap();

    World world = makeWorld();
    events_.emplace_back(event::StageStart{});
    applyStats(world);
    if (setup.rehearsal) {
        beginRehearsal(world);
    } else if (state_.stage.hasWaves()) {
        beginFirstWave(world);
    } else {
        syncSpawners(world, data_->rulesOf(setup.stage), state_.tick - 1);
        spendSkippedFirings(world);
    }
    physics_.rebuild(world);
    finishTick();
}

Run::Run(GameDataPtr data, RunState keyframe)
    : data_(std::move(data)), state_(std::move(keyframe)), map_(mapOf(*data_, state_.stage)) {
    physics_.rebuild(makeWorld());
}

void Run::apply(const Command& command) {
    events_.clear();
    if (state_.isOver()) {
        return;
    }
    World world = makeWorld();
    std::visit(Overloaded{
                   [&](const Input& input) { state_.input = input; },
                   [&](const command::ChooseCard& choice) {
                       if (choice.index < state_.offer.size()) {
                           takeCard(world, state_.offer[choice.index]);
                           state_.offer.clear();
                           openDraw(world);
                           settle(followDraws(world));
                       }
                   },
                   [&](const command::Proceed&) { settle(proceed(world)); },
                   [&](const command::Buy& buy) { buyOffer(world, buy.index); },
                   [&](const command::ToggleLock& lock) { toggleLock(world, lock.index); },
                   [&](const command::Reroll&) { rerollShop(world); },
                   [&](const command::GrantCard& grant) { takeCard(world, grant.card); },
                   [&](const command::SetInvulnerable& invulnerable) { state_.invulnerable = invulnerable.on; },
                   [&](const command::SwapData& edit) { swapData(edit.data); },
               },
               command);
}

void Run::step() {
    events_.clear();
    if (!canStep()) {
        return;
    }
    ++state_.tick;
    state_.player.previous = state_.player.position;
    for (Monster& monster : state_.monsters) {
        monster.previous = monster.position;
    }
    World world = makeWorld();
    controlPlayer(world);
    physics_.step(world);
    horde_.step(world);
    stepBosses(world);
    flyProjectiles(world, horde_.grid());
    fireWeapons(world);
    buryDead(world);
    collectOrbs(world);
    finishTick();
    if (isAtKeyframe()) {
        moveOriginToPlayer();
        physics_.rebuild(makeWorld());
    }
}

void Run::finishTick() {
    World world = makeWorld();
    fireSpawners(world);
    if (state_.tick % ticksPerSec == 0) {
        events_.emplace_back(
            event::Status{state_.player.hp, state_.player.level, static_cast<int>(state_.monsters.size())});
    }
    settle(judgeTick(world));
    if (canStep() && !state_.setup.rehearsal) {
        openDraw(world);
    }
}

void Run::settle(RunResult result) {
    state_.result = result;
    if (state_.isOver()) {
        events_.emplace_back(event::End{result});
    }
}

void Run::swapData(GameDataPtr data) {
    if (state_.setup.rehearsal || !data->isPlayable(state_.stage.id) ||
        data->stages.find(state_.stage.id)->hasWaves() != state_.stage.hasWaves()) {
        return;
    }
    data_ = std::move(data);
    state_.stage = *data_->stages.find(state_.stage.id);
    if (auto map = mapOf(*data_, state_.stage); map != map_) {
        map_ = std::move(map);
        enterMap();
    }
    World world = makeWorld();
    if (state_.wave) {
        syncWave(world);
    } else {
        syncSpawners(world, data_->rulesOf(state_.stage.id), state_.tick);
    }
    syncBosses(world);
    applyStats(world);
    if (std::erase_if(state_.offer, [&](const std::string& card) { return data_->cards.find(card) == nullptr; }) > 0 &&
        state_.offer.empty()) {
        ++(state_.offerIsChest ? state_.chestsOwed : state_.drawsOwed);
        openDraw(world);
        settle(followDraws(world));
    }
    physics_.rebuild(world); // Sizes, masses or walls may have changed. A replay rebuilds at this command too.
}

/// Puts the player on the map's start. When a live edit changes the map, the fight moves there too.
void Run::enterMap() {
    const Vec2 start = map_ ? map_->playerStart : Vec2{};
    state_.origin = Terrain(nullptr, {}).cellAt(start);
    state_.player.position = state_.player.previous = start - Terrain(nullptr, {}).cornerOf(state_.origin);
    horde_.forgetWalls();
    state_.projectiles.clear();
    state_.shots.clear();
    World world = makeWorld();
    interruptBosses(world);
    Random random(state_.setup.seed, "map");
    const auto somewhereNear = [&](float radius) {
        return Formation(SpawnShape::Scatter, 1, radius, data_->settings, random)
            .place(0, state_.player.position, terrain());
    };
    for (Monster& monster : state_.monsters) {
        monster.position = monster.previous = somewhereNear(monster.radius);
    }
    for (Orb& orb : state_.orbs) {
        orb.position = orb.previous = somewhereNear(state_.player.radius);
    }
}

void Run::moveOriginToPlayer() {
    const Cell cell = terrain().cellAt(state_.player.position);
    const Vec2 shift = terrain().cornerOf(cell);
    state_.origin = cell;
    const auto move = [&](auto& thing) {
        thing.position -= shift;
        thing.previous -= shift;
    };
    move(state_.player);
    state_.player.rolledFrom -= shift;
    for (BossFight& fight : state_.bosses) {
        fight.takeOff -= shift;
        fight.lastCentre -= shift;
        if (fight.ball) {
            move(*fight.ball);
        }
        for (Strike& strike : fight.strikes) {
            strike.centre -= shift;
            for (Vec2& corner : strike.lane) {
                corner -= shift;
            }
        }
    }

    std::for_each(state_.monsters.begin(), state_.monsters.end(), move);
    std::for_each(state_.projectiles.begin(), state_.projectiles.end(), move);
    std::for_each(state_.shots.begin(), state_.shots.end(), move);
    std::for_each(state_.orbs.begin(), state_.orbs.end(), move);
    for (Event& happened : events_) {
        std::visit(
            [&](auto& e) {
                if constexpr (requires { e.position; }) {
                    e.position -= shift;
                }
            },
            happened);
    }
}

} // namespace hs
