#include "core/game/run/run.h"

#include "core/data/limits.h"
#include "core/game/cards/cards.h"
#include "core/game/combat/combat.h"
#include "core/game/player/player.h"
#include "core/game/spawning/shapes.h"
#include "core/game/spawning/spawners.h"

#include "core/game/bosses/bosses.h"
#include "core/game/bosses/summons.h"

#include "core/game/campaign/campaign.h"
#include "core/game/cards/draws.h"
#include "core/game/cards/effects.h"
#include "core/game/cards/renames.h"
#include "core/game/combat/projectiles.h"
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

StageRow stageOf(const GameData& data, const RunState& state) {
    const RunSetup& setup = state.setup;
    if (setup.rehearsal) {
        StageRow stage;
        stage.tilemap = setup.rehearsal->map;
        return stage;
    }
    return *data.stages.find(state.campaign ? firstStageOf(*state.campaign) : setup.stage);
}

RunResult judgeTick(World& world) {
    const RunState& state = world.state;
    if (state.player.hp <= 0) {
        return RunResult::Fail;
    }
    const bool timeIsUp = state.stage.hasTimeLimit() && state.fightTick() >= tickAt(state.stage.durationSec);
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
    if (!(setup.rehearsal  ? data_->canRehearse(setup.rehearsal->monster)
          : setup.campaign ? data_->isPlayable(*setup.campaign)
                           : data_->isPlayable(setup.stage))) {
        throw std::invalid_argument("a run needs a playable stage, campaign or boss");
    }
    state_.setup = setup;
    state_.tick = setup.campaign ? 0 : setup.startTick;
    state_.act = setup.act;
    state_.invulnerable = setup.invulnerable;
    state_.fightSeed = setup.seed;
    state_.cardRandom = Random(setup.seed, "cards");
    state_.shop.random = Random(setup.seed, "shop");
    state_.luck = Random(setup.seed, "luck");
    if (World world = makeWorld(); setup.campaign) {
        beginCampaign(world);
    } else {
        events_.emplace_back(event::StageStart{});
    }
    state_.stage = stageOf(*data_, state_);
    map_ = mapOf(*data_, state_.stage);
    enterMap();
    equip();
    World world = makeWorld();
    for (const std::string& relic : setup.rehearsal ? std::vector<std::string>() : state_.doll.relics) {
        takeRelic(world, relic);
    }
    if (setup.campaign) {
        physics_.rebuild(world);
    } else {
        beginStage();
    }
}

/// A rehearsal is the doll alone.
void Run::equip() {
    state_.loadout = fitLoadout(*data_, state_.deckRules(), state_.setup.loadout);
    state_.loadout = state_.setup.rehearsal ? Loadout{state_.loadout.doll} : state_.loadout;
    state_.doll = *data_->dolls.find(state_.loadout.doll);
    state_.pile = pileOf(*data_, state_.deckRules(), state_.loadout);
    World world = makeWorld();
    refreshBuild(world);
}

void Run::beginStage() {
    World world = makeWorld();
    if (state_.setup.rehearsal) {
        beginRehearsal(world);
    } else if (state_.stage.hasWaves()) {
        beginFirstWave(world);
    } else {
        forgetSpawners(state_);
        syncSpawners(world, data_->rulesOf(state_.stage.id), state_.fightTick() - 1);
        spendSkippedFirings(world);
        fireCombatStart(world);
    }
    physics_.rebuild(world);
    finishTick();
}

void Run::enterFight(StageId stage) {
    state_.stage = *data_->stages.find(stage);
    state_.stageStartTick = state_.tick;
    map_ = mapOf(*data_, state_.stage);
    enterMap();
    events_.emplace_back(event::StageStart{});
    beginStage();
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
    const bool isDrawing = !state_.offer.empty();
    std::visit(
        Overloaded{
            [&](const Input& input) { state_.input = input; },
            [&](const command::ChooseCard& choice) { chooseCard(world, choice.index); },
            [&](const command::SwapOut& swap) { swapOut(world, swap.card); },
            [&](const command::PassDraw&) { passDraw(world); },
            [&](const command::OpenDraw&) {
                if ((canStep() || state_.isIn(CampaignPhase::Map)) && !state_.setup.rehearsal) {
                    openDraw(world);
                }
            },
            [&](const command::Proceed&) {
                if (isDrawing) {
                    leaveDraw(world);
                } else if (state_.wave) {
                    settle(proceed(world));
                } else {
                    leaveNode(world);
                }
            },
            [&](const command::ChooseNode& choice) {
                if (const std::optional<StageId> stage = enterNode(world, choice.index)) {
                    enterFight(*stage);
                }
            },
            [&](const command::ChooseRest& rest) { takeRest(world, rest.draws); },
            [&](const command::Buy& buy) { buyOffer(world, buy.index); },
            [&](const command::ToggleLock& lock) { (isDrawing ? toggleDrawLock : toggleLock)(world, lock.index); },
            [&](const command::Reroll&) { (isDrawing ? rerollDraw : rerollShop)(world); },
            [&](const command::GrantCard& grant) {
                takeCard(world, grant.card);
                syncDraw(world);
            },
            [&](const command::GrantRelic& grant) { takeRelic(world, grant.relic); },
            [&](const command::SetInvulnerable& invulnerable) { state_.invulnerable = invulnerable.on; },
            [&](const command::SwapData& edit) { swapData(edit.data); },
        },
        command);
    if (isDrawing && state_.offer.empty()) {
        followMenus();
    }
}

/// Goes on from the draws between two fights.
void Run::followMenus() {
    World world = makeWorld();
    if (state_.wave) {
        settle(followDraws(world));
    } else {
        followCampaignDraws(world);
    }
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
    playTriggers(world);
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
    if (state_.tick % ticksPerSec == 0 && (state_.tick == 0 || state_.tick != state_.stageStartTick)) {
        events_.emplace_back(
            event::Status{state_.player.hp, state_.player.level, static_cast<int>(state_.monsters.size())});
    }
    settle(judgeTick(world));
    if (canStep() && !state_.setup.rehearsal && !data_->settings.drawBank) {
        openDraw(world);
    }
}

/// `result` is the stage's. In a campaign a clear leads on.
void Run::settle(RunResult result) {
    if (result == RunResult::Running) {
        return;
    }
    events_.emplace_back(event::StageEnd{result});
    World world = makeWorld();
    state_.result = state_.campaign && result == RunResult::Clear ? winFight(world) : result;
    if (state_.isOver()) {
        events_.emplace_back(event::End{result});
    }
}

bool Run::accepts(const GameData& data) const {
    return !state_.setup.rehearsal && data.isPlayable(state_.stage.id) &&
           data.stages.find(state_.stage.id)->hasWaves() == state_.stage.hasWaves() &&
           (!state_.campaign || canContinue(data, *state_.campaign));
}

void Run::swapData(GameDataPtr data) {
    if (!accepts(*data)) {
        return;
    }
    followRenames(*data_, *data, state_);
    data_ = std::move(data);
    state_.stage = *data_->stages.find(state_.stage.id);
    if (auto map = mapOf(*data_, state_.stage); map != map_) {
        map_ = std::move(map);
        enterMap();
    }
    World world = makeWorld();
    if (state_.wave) {
        syncWave(world);
    } else if (state_.isFighting()) {
        syncSpawners(world, data_->rulesOf(state_.stage.id), state_.fightTick());
    }
    if (state_.campaign) {
        syncCampaign(world);
    }
    syncBosses(world);
    equip();
    syncDraw(world);
    std::erase_if(state_.shop.offers, [&](const ShopOffer& offer) { return itemOf(*data_, offer) == nullptr; });
    physics_.rebuild(world); // Sizes, masses or walls may have changed. A replay rebuilds at this command too.
}

/// Puts the player on the map's start. When a live edit changes the map, the fight moves there too.
void Run::enterMap() {
    const Vec2 start = map_ ? map_->playerStart : Vec2{};
    state_.origin = Terrain(nullptr, {}).cellAt(start);
    state_.player.position = state_.player.previous = start - Terrain(nullptr, {}).cornerOf(state_.origin);
    horde_.forgetWalls();
    state_.projectiles.clear();
    state_.zones.clear();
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
    for (Zone& zone : state_.zones) {
        zone.position -= shift;
    }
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
