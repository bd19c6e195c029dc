#include "core/game/run/run.h"

#include "core/base/overloaded.h"
#include "core/game/announcer/announcer.h"
#include "core/game/bosses/bosses.h"
#include "core/game/bosses/summons.h"
#include "core/game/campaign/campaign.h"
#include "core/game/cards/cards.h"
#include "core/game/cards/draws.h"
#include "core/game/cards/effects.h"
#include "core/game/cards/renames.h"
#include "core/game/cards/shop.h"
#include "core/game/combat/statuses.h"
#include "core/game/combat/weapons.h"
#include "core/game/horde/returns.h"
#include "core/game/horde/timers.h"
#include "core/game/player/objective.h"
#include "core/game/player/orbs.h"
#include "core/game/player/player.h"
#include "core/game/rehearsal/rehearsal.h"
#include "core/game/run/modes.h"
#include "core/game/spawning/spawn_batch.h"
#include "core/game/spawning/spawners.h"
#include "core/game/state/origin.h"
#include "core/game/stats/apply.h"
#include "core/game/usables/placing.h"
#include "core/game/usables/usables.h"
#include "core/game/waves/waves.h"

#include <algorithm>
#include <bit>
#include <stdexcept>
#include <utility>

namespace hs {
namespace {

bool isPlayable(const GameData& data, const RunKind& kind) {
    return std::visit(Overloaded{[&](const Rehearsal& rehearsal) { return canRehearse(data, rehearsal); },
                                 [&](auto id) { return data.isPlayable(id); }},
                      kind);
}

/// Begins what is particular to the run's kind, and gives the stage that is seen first.
StageRow beginKind(World world) {
    return std::visit(Overloaded{[&](StageId stage) {
                                     world.events.emplace_back(event::StageStart{});
                                     return *world.data.stages.find(stage);
                                 },
                                 [&](CampaignId campaign) {
                                     world.state.tick = 0;
                                     beginCampaign(world, campaign);
                                     return *world.data.stages.find(firstStageOf(*world.state.campaign));
                                 },
                                 [&](const Rehearsal& rehearsal) {
                                     world.events.emplace_back(event::StageStart{});
                                     StageRow field;
                                     field.tilemap = rehearsal.map;
                                     return field;
                                 }},
                      world.state.setup.kind);
}

/// What the cards and relics give once, such as gold or draws, is part of the head start already.
void takeHeadStart(World& world, const HeadStart& start) {
    RunState& state = world.state;
    state.player.level = start.level;
    for (const std::string& relic : start.relics) {
        takeRelic(world, relic);
    }
    Counts wanted;
    for (const std::string& card : start.cards) {
        if (std::ranges::count(state.build.cards, card) < ++wanted[card]) { // An earlier one may have given it.
            takeCard(world, card);
        }
    }
    for (const std::string& id : start.evolutions) {
        if (world.data.evolutions.find(id) != nullptr && !contains(state.build.evolutions, id)) {
            state.build.evolutions.push_back(id);
        }
    }
    refreshBuild(world);
    state.player.level = start.level;
    state.player.gold = start.gold;
    state.player.hp = state.player.maxHp;
    state.drawsOwed = state.chestsOwed = 0;
}

} // namespace

Run::Run(GameDataPtr data, const RunSetup& setup) : data_(std::move(data)) {
    if (!isPlayable(*data_, setup.kind)) {
        throw std::invalid_argument("a run needs a playable stage, campaign or rehearsal");
    }
    state_.setup = setup;
    state_.tick = setup.startTick;
    state_.act = setup.act;
    state_.invulnerable = setup.invulnerable;
    state_.fightSeed = setup.seed;
    state_.cardRandom = Random(setup.seed, "cards");
    state_.shop.random = Random(setup.seed, "shop");
    state_.luck = Random(setup.seed, "luck");
    state_.stage = beginKind(makeWorld());
    map_.enter(makeWorld());
    equip();
    World world = makeWorld();
    for (const std::string& relic : setup.rehearsal() ? std::vector<std::string>() : state_.doll.relics) {
        takeRelic(world, relic);
    }
    if (setup.headStart) {
        takeHeadStart(world, *setup.headStart);
    }
    for (const std::string& card : setup.grants) {
        takeCard(world, card);
    }
    if (state_.campaign) {
        physics_.rebuild(world);
    } else {
        beginStage();
    }
}

/// Fits the loadout to the rules, and applies it. A rehearsal has only the doll, with no decks or contracts.
void Run::equip() {
    state_.loadout = fitLoadout(*data_, state_.deckRules(), state_.setup.loadout);
    state_.loadout = state_.setup.rehearsal() ? Loadout{state_.loadout.doll} : state_.loadout;
    state_.doll = *data_->dolls.find(state_.loadout.doll);
    state_.pile = pileOf(*data_, state_.deckRules(), state_.loadout);
    World world = makeWorld();
    refreshBuild(world);
}

void Run::beginStage() {
    World world = makeWorld();
    state_.world = {};
    if (!state_.setup.rehearsal()) {
        syncObjective(world, map().get());
        placeMapUsables(world, map().get());
        placeDueUsables(world, true);
    }
    if (state_.setup.rehearsal()) {
        beginRehearsal(world);
    } else if (state_.stage.hasWaves()) {
        beginFirstWave(world);
    } else {
        forgetSpawners(state_);
        syncSpawners(world, data_->rulesOf(state_.stage.id), state_.fightTick() - 1);
        spendSkippedFirings(world);
        // Monsters before a late start count as killed, but at least one kill is left for the player.
        for (const Spawner& spawner : state_.spawners) {
            state_.world.kills +=
                std::min(spawner.spent, std::max(0, state_.stage.killTarget - 1 - state_.world.kills));
        }
        fireCombatStart(world);
    }
    physics_.rebuild(world);
    finishTick();
}

void Run::enterFight(StageId stage) {
    state_.stage = *data_->stages.find(stage);
    state_.stageStartTick = state_.tick;
    state_.heldTicks = 0;
    map_.enter(makeWorld());
    horde_.forgetWalls();
    events_.emplace_back(event::StageStart{});
    beginStage();
}

Run::Run(GameDataPtr data, RunState keyframe, std::shared_ptr<Chunks> known)
    : data_(std::move(data)), state_(std::move(keyframe)), map_(std::move(known)) {
    map_.load(*data_, state_);
    physics_.rebuild(makeWorld());
}

void Run::apply(const Command& command) {
    events_.clear();
    if (state_.isOver()) {
        return;
    }
    if (const Input* input = std::get_if<Input>(&command)) { // A bot gives one on every tick.
        state_.input = *input;
        return;
    }
    World world = makeWorld();
    const bool isDrawing = !state_.offer.empty();
    std::visit(
        Overloaded{
            [](const Input&) {},
            [&](const command::ChooseCard& choice) { chooseCard(world, choice.index); },
            [&](const command::SwapOut& swap) { swapOut(world, swap.card); },
            [&](const command::PassDraw&) { passDraw(world); },
            [&](const command::OpenDraw&) {
                if ((canStep() || state_.isIn(CampaignPhase::Map)) && !state_.setup.rehearsal()) {
                    openDraw(world);
                }
            },
            [&](const command::Proceed&) {
                if (isDrawing) {
                    leaveDraw(world);
                } else if (state_.world.visiting) {
                    leaveShop(world);
                } else if (state_.wave) {
                    applyResult(proceed(world));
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
    if (isDrawing && state_.offer.empty()) { // The last draw between two fights leads on to the shop or the map.
        state_.wave ? applyResult(followDraws(world)) : followCampaignDraws(world);
    }
}

void Run::step() {
    events_.clear();
    if (!canStep()) {
        return;
    }
    ++state_.tick;
    state_.heldTicks += clockIsHeld(state_) ? 1 : 0;
    state_.player.previous = state_.player.position;
    map_.followPlayer(state_);
    horde_.beginTick(state_);
    World world = makeWorld();
    controlPlayer(world);
    physics_.step(world, horde_.driven());
    horde_.step(world);
    stepBosses(world, horde_.active());
    stepWeapons(world, horde_.crowd());
    playTriggers(world);
    spawnSummons(world);
    collectOrbs(world);
    if (horde_.hasLeavers()) {
        dismissMonsters(world, [&](const Monster& monster) { return state_.tick >= monster.leavesAt; });
    }
    returnStragglers(world);
    forgetSpentTimers(state_);
    hastenPursuer(world);
    stepUsables(world);
    if (state_.setup.rehearsal()) {
        stepRehearsal(world);
    }
    finishTick();
    if (isAtKeyframe()) {
        moveOriginToPlayer(state_, events_);
        constexpr std::size_t dropsPerKeyframe = 1024; // So that no tick until the next keyframe allocates.
        state_.orbs.reserve(std::bit_ceil(state_.orbs.size() + dropsPerKeyframe));
        physics_.rebuild(makeWorld());
    }
}

void Run::finishTick() {
    World world = makeWorld();
    if (!state_.world.overtimeSince && !state_.setup.rehearsal()) {
        fireSpawners(world);
        placeDueUsables(world, false);
    }
    if (!data_->playerDps.empty() && state_.weaponsLevel != state_.player.level) {
        applyStats(world);
    }
    watchThreat(world);
    if (state_.tick % ticksPerSec == 0 && (state_.tick == 0 || state_.tick != state_.stageStartTick)) {
        events_.emplace_back(
            event::Status{state_.player.hp, state_.player.level, static_cast<int>(state_.monsters.size())});
    }
    applyResult(resultAfterTick(world));
    if (state_.world.visiting && !state_.isFighting()) { // The wave ended just as the shop was entered.
        leaveShop(world);
    }
    if (canStep() && !state_.setup.rehearsal() && !data_->settings.drawBank) {
        openDraw(world);
    }
}

/// `result` is the stage's. A clear may lead on, to overtime or through the campaign.
void Run::applyResult(RunResult result) {
    if (result == RunResult::Running) {
        return;
    }
    World world = makeWorld();
    if (state_.world.visiting) {
        leaveShop(world);
    }
    if (!state_.world.overtimeSince) {
        events_.emplace_back(event::StageEnd{result});
        if (result == RunResult::Clear && beginOvertime(world)) {
            return;
        }
    }
    state_.result = state_.campaign && result == RunResult::Clear ? winFight(world) : result;
    if (state_.isOver()) {
        events_.emplace_back(event::End{result});
    }
}

bool Run::accepts(const GameData& data) const {
    return !state_.setup.rehearsal() && data.isPlayable(state_.stage.id) &&
           data.stages.find(state_.stage.id)->hasWaves() == state_.stage.hasWaves() &&
           (!state_.campaign || canContinue(data, *state_.campaign));
}

void Run::swapData(GameDataPtr data) {
    if (!accepts(*data)) {
        return;
    }
    followRenames(*data_, *data, state_);
    const std::string mapBefore = data_->assets.mapName(state_.stage.tilemap);
    data_ = std::move(data);
    state_.stage = *data_->stages.find(state_.stage.id);
    if (data_->assets.findMap(state_.stage.tilemap) != map()) {
        map_.followEdit(makeWorld(), mapBefore);
        horde_.forgetWalls();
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
    syncStatuses(world);
    syncObjective(world, map().get());
    syncUsables(world);
    equip();
    syncDraw(world);
    std::erase_if(state_.shop.offers, [&](const ShopOffer& offer) { return itemOf(*data_, offer) == nullptr; });
    physics_.rebuild(world); // Sizes, masses or walls may have changed. A replay rebuilds at this command too.
}

} // namespace hs
