#include "core/game/run/modes.h"

#include "core/base/limits.h"
#include "core/game/bosses/bosses.h"
#include "core/game/player/player.h"
#include "core/game/spawning/spawn_batch.h"
#include "core/game/spawning/spawners.h"
#include "core/game/stats/apply.h"
#include "core/game/waves/waves.h"
#include "core/model/game_data.h"
#include "core/model/world_plan.h"

namespace hs {
namespace {

/// As `now >= tickAt(sec)`, without its rounding while that is still far off.
bool hasCome(double sec, Tick now) {
    return sec * ticksPerSec < now + 1 && now >= tickAt(sec);
}

bool hasBoss(const RunState& state) {
    return state.bossHasDied || aBossLives(state) ||
           std::ranges::any_of(state.spawners, [&](const Spawner& s) { return bringsBoss(state, s); });
}

RunResult resultOfMode(World& world) {
    const RunState& state = world.state;
    const StageRow& stage = state.stage;
    const auto verdict = [&](bool won, bool lost) {
        if (won || !lost) {
            return won ? RunResult::Clear : RunResult::Running;
        }
        world.events.emplace_back(event::GoalMissed{stage.mode == StageMode::Kills
                                                        ? static_cast<double>(state.world.kills) / stage.killTarget
                                                        : bossProgress(state)});
        return state.setup.goesOnAfterLoss ? RunResult::Clear : RunResult::Fail;
    };
    if (hasFallen(state) && !state.setup.goesOnAfterLoss) {
        return RunResult::Fail;
    }
    if (state.wave) {
        return checkWaveEnd(world);
    }
    const bool timeIsUp = stage.hasTimeLimit() && hasCome(stage.durationSec, state.fightTick());
    const bool nothingIsLeft = state.monsters.empty() && spawnersAreFinished(state);
    if (stage.mode == StageMode::Boss && hasBoss(state)) {
        return verdict(bossesAreBeaten(state), timeIsUp);
    }
    if (stage.mode == StageMode::Kills) {
        return verdict(state.world.kills >= stage.killTarget, timeIsUp || nothingIsLeft);
    }
    return verdict(stage.mode != StageMode::Endless && (timeIsUp || (world.data.settings.earlyClear && nothingIsLeft)),
                   false);
}

} // namespace

RunResult resultAfterTick(World& world) {
    const RunState& state = world.state;
    constexpr auto lastTick = static_cast<Tick>(limits::stageSec * ticksPerSec);
    const bool isCutOff = state.tick >= std::min(lastTick, state.setup.maxTick.value_or(lastTick));
    if (const std::optional<Tick> since = state.world.overtimeSince) {
        const auto pursues = [&](const Monster& monster) { return state.isFromEvent(monster, EventKind::Pursuer); };
        const bool goesOn = state.player.hp > 0 && !isCutOff && state.tick < *since + tickAt(state.stage.overtimeSec) &&
                            std::ranges::any_of(state.monsters, pursues);
        return goesOn ? RunResult::Running : RunResult::Clear;
    }
    const RunResult result = resultOfMode(world);
    return result == RunResult::Running && isCutOff ? RunResult::Timeout : result;
}

std::optional<double> deadlineSec(const RunState& state) {
    if (const std::optional<WaveState>& wave = state.wave) {
        return wave->row.kind == WaveKind::Boss && wave->row.timeoutIsDefeat && hasBoss(state) ? wave->limitSec
                                                                                               : std::nullopt;
    }
    const StageRow& stage = state.stage;
    const bool hasGoal = stage.mode == StageMode::Kills || (stage.mode == StageMode::Boss && hasBoss(state));
    return hasGoal && stage.hasTimeLimit() ? std::optional(stage.durationSec) : std::nullopt;
}

bool beginOvertime(World& world) {
    RunState& state = world.state;
    if (state.campaign || state.wave || state.stage.pursuer.empty() || state.setup.goesOnAfterLoss ||
        state.tick == state.setup.maxTick) {
        return false;
    }
    state.world.overtimeSince = state.tick;
    state.world.objective.reset();
    state.world.trial.reset();
    const auto isHostile = [](const auto& fired) { return fired.source.hostile != nullptr; };
    state.shots.clear();
    std::erase_if(state.volleys, isHostile);
    std::erase_if(state.zones, isHostile);
    dismissMonsters(world, [](const Monster&) { return true; });
    world.events.emplace_back(event::Overtime{});
    SpawnRow rule = singleFiring(state.stage.pursuer, 1, {.kind = EventKind::Pursuer});
    rule.row = state.stage.row;
    fireAtOnce(world, rule, toText(state.stage.id) + ",pursuer");
    return true;
}

void hastenPursuer(World& world) {
    for (std::size_t i = 0; world.state.world.overtimeSince && i < world.state.monsters.size(); ++i) {
        if (Monster& monster = world.state.monsters[i]; world.state.isFromEvent(monster, EventKind::Pursuer)) {
            applyMonsterStats(world, monster);
        }
    }
}

} // namespace hs
