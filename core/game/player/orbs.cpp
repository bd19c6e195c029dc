#include "core/game/player/orbs.h"

#include "core/game/player/player.h"
#include "core/model/game_data.h"

#include <algorithm>
#include <map>
#include <utility>

namespace hs {
namespace {

void takeOrb(World& world, const Orb& orb) {
    RunState& state = world.state;
    switch (orb.kind) {
    case OrbKind::Xp: gainXp(world, orb.value, Account::Drops); break;
    case OrbKind::Gold: gainGold(state, orb.value, Account::Drops); break;
    case OrbKind::Heal: healPlayer(state.player, orb.value); break;
    case OrbKind::Chest: state.chestsOwed += static_cast<int>(orb.value); break;
    case OrbKind::Effect: state.pickedUp.push_back(*orb.drop); break;
    }
    world.events.emplace_back(event::Pickup{orb.kind, orb.value, orb.drop});
}

/// Merges each orb into an older one nearby, which keeps its place.
void mergeOrbs(World& world) {
    const float reach = toFloat(world.data.settings.orbMergeDistance);
    const float cellSize = std::max(reach, 0.1F);
    const Tick restedBy = world.state.tick - tickAt(world.data.settings.orbMergeSec);
    std::pmr::multimap<std::pair<int, int>, Orb*> kept(world.scratch);
    for (Orb& orb : world.state.orbs) {
        if (orb.attracted || orb.droppedAt > restedBy || (orb.kind != OrbKind::Xp && orb.kind != OrbKind::Gold)) {
            continue;
        }
        const std::pair cell(static_cast<int>(std::floor(orb.position.x / cellSize)),
                             static_cast<int>(std::floor(orb.position.y / cellSize)));
        for (int x = cell.first - 1; x <= cell.first + 1 && orb.value > 0; ++x) {
            for (auto near = kept.lower_bound({x, cell.second - 1});
                 near != kept.end() && near->first <= std::pair(x, cell.second + 1); ++near) {
                Orb* older = near->second;
                if (older->kind == orb.kind && older->drop == orb.drop &&
                    length(older->position - orb.position) <= reach &&
                    world.terrain.isClear(older->position, orb.position)) {
                    older->value = snapDecimal(older->value + std::exchange(orb.value, 0));
                    older->expiresAt = std::max(older->expiresAt, orb.expiresAt);
                    world.events.emplace_back(event::Merge{orb.position, older->position - orb.position});
                    break;
                }
            }
        }
        if (orb.value > 0) {
            kept.emplace(cell, &orb);
        }
    }
    std::erase_if(world.state.orbs, [](const Orb& orb) { return orb.value == 0; });
}

} // namespace

void gainXp(World& world, double xp, Account account) {
    // Bounds the work when one orb is worth more levels than anyone could use. The rest of it is kept.
    constexpr int mostLevelsAtOnce = 1000;
    Player& player = world.state.player;
    player.xp = snapDecimal(player.xp + xp * player.xpGain);
    world.state.ledger.xp[account] += xp * player.xpGain;
    for (int i = 0; i < mostLevelsAtOnce; ++i) {
        const double need = world.data.needXp(player.level);
        if (need <= 0 || player.xp < need) {
            return;
        }
        player.xp = snapDecimal(player.xp - need);
        ++player.level;
        world.state.drawsOwed += world.data.settings.levelDraws ? 1 : 0;
        world.events.emplace_back(event::LevelUp{});
    }
}

void collectOrbs(World& world) {
    constexpr float pickupSize = 0.35F; // The radius in metres of one that must be walked over.
    const Player& player = world.state.player;
    const float step = (toFloat(world.data.settings.orbSpeed) + length(player.velocity)) * tickSec;
    const float reach = std::max(player.pickupRadius, player.radius);
    std::size_t kept = 0;
    for (Orb& orb : world.state.orbs) {
        orb.previous = orb.position;
        const Vec2 toPlayer = player.position - orb.position;
        const float near = orb.drop && !world.state.drops[*orb.drop].isAttracted ? player.radius + pickupSize : reach;
        orb.attracted = orb.attracted || lengthSquared(toPlayer) <= near * near;
        if (!orb.attracted && world.state.tick >= orb.expiresAt) {
            continue;
        }
        if (orb.attracted && length(toPlayer) <= player.radius + step) {
            takeOrb(world, orb);
            continue;
        }
        if (orb.attracted) {
            orb.position += normalized(toPlayer) * step;
        }
        world.state.orbs[kept++] = orb;
    }
    world.state.orbs.resize(kept);
    if (world.state.tick % ticksPerSec == 0 && world.data.settings.orbMergeDistance > 0) {
        mergeOrbs(world);
    }
}

void attractOrbs(RunState& state) {
    for (Orb& orb : state.orbs) {
        orb.attracted = orb.attracted || orb.kind == OrbKind::Xp || orb.kind == OrbKind::Gold;
    }
}

void collectAllOrbs(World& world) {
    for (const Orb& orb : std::exchange(world.state.orbs, {})) {
        takeOrb(world, orb);
    }
}

} // namespace hs
