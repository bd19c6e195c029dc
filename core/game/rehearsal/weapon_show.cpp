#include "core/game/rehearsal/weapon_show.h"

#include "core/game/cards/effects.h"
#include "core/game/crowd/crowd.h"
#include "core/game/rehearsal/dummies.h"
#include "core/game/spawning/spawn_batch.h"
#include "core/game/stats/apply.h"
#include "core/model/game_data.h"
#include "core/model/rows/monster_row.h"

#include <algorithm>
#include <cstddef>

namespace hs {
namespace {

bool isHadAsItIs(const GameData& data, const std::string& weapon) {
    const auto grants = [&](const EffectRow& effect) {
        return effect.kind == EffectKind::GrantWeapon && effect.weapon == weapon;
    };
    return std::ranges::any_of(data.dolls, [&](const DollRow& doll) { return contains(doll.weapons, weapon); }) ||
           std::ranges::any_of(data.decks, [&](const DeckRow& deck) { return deck.weapon == weapon; }) ||
           std::ranges::any_of(data.effectRows, [&](const auto& rows) { return std::ranges::any_of(rows, grants); });
}

void holdAlone(World& world, const Rehearsal& rehearsal) {
    Build& build = world.state.build;
    const std::vector<const EvolutionRow*> recipes = recipesLeadingTo(world.data, rehearsal.weapon);
    int level = std::max(1, rehearsal.weaponLevel);
    for (const EvolutionRow* recipe : recipes) {
        build.evolutions.push_back(recipe->id);
        level = std::max(level, recipe->weaponLevel);
    }
    EffectRow effect;
    effect.weapon = recipes.empty() ? rehearsal.weapon : recipes.front()->weapon;
    effect.kind = EffectKind::GrantWeapon;
    build.gains.push_back({"Rehearsal/0", effect, 1, {}});
    effect.kind = EffectKind::LevelWeapon;
    build.gains.push_back({"Rehearsal/1", effect, level - 1, {}});
    refreshBuild(world);
}

/// A dummy's own place is its `aimedAt`. They all move to a player who has left them far behind.
void followPlayer(RunState& state, float touching) {
    constexpr float leash = 12;
    if (length(state.monsters.front().aimedAt - state.player.position) > leash + state.weapons.front().stats.range) {
        const std::vector<Vec2> places =
            placesOfDummies(state.weapons.front().stats, static_cast<int>(state.monsters.size()), touching);
        for (std::size_t i = 0; i < places.size(); ++i) {
            state.monsters[i].aimedAt = state.player.position + places[i];
        }
    }
}

float touchingDistance(const RunState& state) {
    return state.player.radius + toFloat(state.kinds.front().radius) - touchDepth;
}

} // namespace

std::vector<const EvolutionRow*> recipesLeadingTo(const GameData& data, const std::string& weapon) {
    std::vector<const EvolutionRow*> recipes;
    std::vector<std::string> forms{weapon};
    while (const EvolutionRow* recipe = findIf(data.evolutions, [&](const EvolutionRow& any) {
               return any.into == forms.back() && !contains(forms, any.weapon) &&
                      data.weapons.find(any.weapon) != nullptr && !isHadAsItIs(data, any.into);
           })) {
        recipes.insert(recipes.begin(), recipe);
        forms.push_back(recipe->weapon);
    }
    return recipes;
}

int firstLevelOf(const GameData& data, const WeaponRow& weapon) {
    int level = 1;
    for (const EvolutionRow* recipe : recipesLeadingTo(data, weapon.id)) {
        level = std::max(level, recipe->weaponLevel);
    }
    return std::min(level, weapon.maxLevel);
}

void beginWeaponShow(World& world) {
    RunState& state = world.state;
    const Rehearsal& rehearsal = *state.setup.rehearsal();
    state.kinds.push_back(dummyKind());
    holdAlone(world, rehearsal);
    Monster dummy;
    dummy.entersAt = longAgo;
    const ScaledStats stats = applyMonsterStats(world, dummy);
    for (const Vec2 place : placesOfDummies(state.weapons.front().stats, rehearsal.dummies, touchingDistance(state))) {
        dummy.position = dummy.aimedAt = state.player.position + place;
        SpawnBatch(world).add(dummy, stats);
    }
    fireCombatStart(world);
}

void stepWeaponShow(World& world) {
    constexpr float walkingSpeed = 5;
    RunState& state = world.state;
    const bool isMeasured = state.setup.rehearsal()->once;
    followPlayer(state, touchingDistance(state));
    // What lies in wait does nothing until it is trodden on, so the first dummy walks onto the oldest.
    const Projectile* mine = findIf(
        state.projectiles, [&](const Projectile& any) { return partsOf(state, any.source).motion == Motion::Lying; });
    for (Monster& dummy : state.monsters) {
        const Vec2 goal = mine != nullptr && &dummy == &state.monsters.front() ? mine->position : dummy.aimedAt;
        if (isMeasured) {
            dummy.knock = {};
            dummy.position = goal;
        } else if (!dummy.flying) {
            // Faster the farther it was knocked, so that steady hits do not carry it out of sight.
            const float way = length(goal - dummy.position);
            const float stride = std::max(walkingSpeed, 2 * way) * tickSec * dummy.ailments.speedFactor;
            dummy.position += normalized(goal - dummy.position) * std::min(way, stride);
        }
    }
}

} // namespace hs
