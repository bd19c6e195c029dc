#include "core/game/combat/attack.h"

#include "core/base/limits.h"
#include "core/game/combat/damage.h"
#include "core/game/combat/statuses.h"
#include "core/game/player/objective.h"
#include "core/game/player/player.h"
#include "core/model/game_data.h"
#include "core/model/rows/monster_row.h"

#include <algorithm>

namespace hs {
namespace {

/// Up to this many, testing each is quicker than the grid.
constexpr std::size_t fewMonsters = 64;

bool isWithin(const Monster& monster, Vec2 centre, float range) {
    const float reach = range + monster.radius + touchDepth;
    return lengthSquared(monster.position - centre) <= reach * reach;
}

/// It counts, because a loop that stops at the first is not vectorised.
bool hasJustHit(const Projectile& projectile, EntityId foe) {
    int times = 0;
    for (const EntityId hit : projectile.recentHits) {
        times += hit == foe ? 1 : 0;
    }
    return times > 0;
}

Foe foeOf(Monster& monster) {
    return {monster.id, monster.position, monster.radius, &monster};
}

Vec2 knocked(Vec2 knock, Vec2 heading, double speed) {
    constexpr float fastest = toFloat(limits::bodySpeed);
    knock += heading * toFloat(std::min<double>(fastest, speed));
    return length(knock) > fastest ? normalized(knock) * fastest : knock;
}

} // namespace

Foes Attack::foesNear(Vec2 centre, float range) const {
    Foes foes(world.scratch);
    if (source.hostile) {
        for (const EntityId id : {playerId, objectiveId}) {
            if (const std::optional<Foe> foe = findFoe(id)) {
                foes.push_back(*foe);
            }
        }
        return foes;
    }
    std::vector<Monster>& monsters = world.state.monsters;
    std::pmr::vector<std::uint32_t> near(world.scratch);
    const auto consider = [&](std::uint32_t i) {
        if (isWithin(monsters[i], centre, range)) {
            if (near.empty()) {
                near.reserve(fewMonsters);
            }
            near.push_back(i);
        }
    };
    if (monsters.size() <= fewMonsters) {
        for (std::uint32_t i = 0; i < monsters.size(); ++i) {
            consider(i);
        }
    } else {
        crowd_.forEachWithin(centre, range, consider);
        for (const BossFight& fight : world.state.bosses) { // A boss may have leapt since the grid was built.
            if (const Monster* boss = world.state.findMonster(fight.monster)) {
                consider(static_cast<std::uint32_t>(boss - monsters.data()));
            }
        }
        if (!std::ranges::is_sorted(near)) {
            std::ranges::sort(near);
        }
        near.erase(std::unique(near.begin(), near.end()), near.end());
    }
    foes.resize(near.size());
    std::ranges::transform(near, foes.begin(), [&](std::uint32_t i) { return foeOf(monsters[i]); });
    return foes;
}

bool Attack::mayHaveFoeNear(Vec2 centre, float range) const {
    const std::vector<Monster>& monsters = world.state.monsters;
    return monsters.size() > fewMonsters ||
           std::ranges::any_of(monsters, [&](const Monster& monster) { return isWithin(monster, centre, range); });
}

std::optional<Foe> Attack::findFoe(EntityId id) const {
    RunState& state = world.state;
    std::optional<Foe> foe;
    if (id == playerId) {
        foe = Foe{id, state.player.position, state.player.radius};
    } else if (const std::optional<Objective>& objective = state.world.objective; id == objectiveId && objective) {
        foe = Foe{id, objective->position, objective->radius};
    } else if (Monster* monster = state.findMonster(id)) {
        foe = foeOf(*monster);
    }
    return foe && canHit(*foe) ? foe : std::nullopt;
}

EntityId Attack::nearestFoe(Vec2 from, float range, std::span<const EntityId> except) const {
    EntityId nearest{};
    for (const Foe& foe : foesNear(from, range)) {
        if (const auto gap = gapTo(from, foe, range);
            gap && (nearest == EntityId{} || *gap < range) && !contains(except, foe.id)) {
            nearest = foe.id;
            range = *gap;
        }
    }
    return nearest;
}

bool Attack::canHit(const Foe& foe) const {
    return foe.monster == nullptr || world.state.canBeHit(*foe.monster);
}

bool Attack::reaches(Vec2 from, const Foe& foe) const {
    return canHit(foe) && (parts.passesWalls || (foe.monster != nullptr && foe.monster->passesWalls) ||
                           world.terrain.isClear(from, foe.position));
}

float Attack::edgeOf(const Foe& foe) const {
    return world.data.settings.areaReach == AreaReach::Edge ? foe.radius : 0;
}

std::optional<float> Attack::gapTo(Vec2 from, const Foe& foe, float range) const {
    const float gap = length(foe.position - from) - edgeOf(foe);
    return gap <= range && reaches(from, foe) ? std::optional(gap) : std::nullopt;
}

std::optional<Foe> Attack::firstInPath(const Projectile& projectile, Vec2 heading, float distance) const {
    const float radius = toFloat(parts.radius);
    const Vec2 from = projectile.position;
    if (source.hostile) {
        const Vec2 to = from + heading * distance;
        const bool hurts = source.attack * source.hostile->damageFactor > 0;
        for (const Foe& foe : foesNear(from, radius + distance)) {
            const bool passes =
                foe.id == playerId ? isInvulnerable(world.state) || (!hurts && parts.status.empty()) : !hurts;
            if (!passes && distanceToLine(foe.position, from, to) <= radius + foe.radius &&
                !hasJustHit(projectile, foe.id) && terrain().isClear(from, to)) {
                return foe;
            }
        }
        return std::nullopt;
    }
    Monster* first = nullptr;
    float firstAlong = 0;
    const auto consider = [&](std::uint32_t i) {
        Monster& monster = world.state.monsters[i];
        const Vec2 offset = monster.position - from;
        const float along = dot(offset, heading);
        // The cheap tests go first: most that a piercing shot meets, it has just hit.
        if (!hasJustHit(projectile, monster.id) &&
            (first == nullptr || along < firstAlong || (along == firstAlong && monster.id < first->id)) &&
            length(offset - heading * std::clamp(along, 0.0F, distance)) <= radius + monster.radius &&
            reaches(from, foeOf(monster))) {
            first = &monster;
            firstAlong = along;
        }
    };
    crowd_.forEachWithin(from + heading * (distance / 2), distance / 2 + radius, consider);
    return first != nullptr ? std::optional(foeOf(*first)) : std::nullopt;
}

bool Attack::leavesStatus() const {
    return !parts.status.empty() && (parts.statusPercent >= 100 || world.state.luck.unit() * 100 < parts.statusPercent);
}

void Attack::strikeMonster(Monster& monster, Vec2 heading, double factor) const {
    const HeldWeapon& held = world.state.weapons[source.weapon];
    const WeaponRow& weapon = held.stats;
    const bool isCritical = weapon.critChance > 0 && world.state.luck.unit() < weapon.critChance;
    const double attack = weapon.attack * factor * (isCritical ? world.data.settings.critFactor : 1);
    const double lost = dealDamage(world, monster, {weapon.id, attack, weapon.tags, source.weapon, isCritical});
    if (weapon.lifeSteal > 0) {
        healPlayer(world.state.player, lost * weapon.lifeSteal);
    }
    monster.knock = knocked(monster.knock, heading, weapon.knockback / monster.mass);
    if (monster.hp > 0 && leavesStatus()) {
        afflictMonster(world, monster, held);
    }
}

bool Attack::strikePlayer(Vec2 heading, double damage) const {
    RunState& state = world.state;
    const HitResult result = hitPlayer(world, damage, source.attacker, !parts.status.empty());
    if (!result.landed) {
        return result.isSpent;
    }
    if (Monster* monster = parts.lifeSteal > 0 ? state.findMonster(source.attacker.id) : nullptr;
        monster != nullptr && monster->hp > 0) {
        monster->hp = std::min(monster->maxHp, snapDecimal(monster->hp + result.hpLost * parts.lifeSteal));
    }
    if (parts.knockback > 0) {
        state.player.knock = knocked(state.player.knock, heading, parts.knockback);
    }
    if (leavesStatus()) {
        afflictPlayer(world, parts.status, source.attacker, source.attack);
    }
    return true;
}

bool Attack::strike(const Foe& foe, Vec2 heading, double factor) const {
    if (foe.monster != nullptr) {
        strikeMonster(*foe.monster, heading, factor);
        return true;
    }
    const double damage = source.attack * source.hostile->damageFactor * factor;
    return foe.id == playerId ? strikePlayer(heading, damage) : hurtObjective(world, damage);
}

std::optional<std::pair<Vec2, float>> Attack::owner() const {
    if (!source.hostile) {
        return std::pair(world.state.player.position, length(world.state.player.velocity));
    }
    const Monster* monster = world.state.findMonster(source.attacker.id);
    return monster != nullptr ? std::optional(std::pair(monster->position, monster->moveSpeed)) : std::nullopt;
}

} // namespace hs
