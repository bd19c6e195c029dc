#include "core/game/player/orbs.h"

#include "core/game/player/player.h"
#include "core/model/game_data.h"

#include <algorithm>
#include <bit>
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

/// Orbs by their cell, in a hash table that is sized once.
class KeptOrbs {
public:
    KeptOrbs(std::size_t most, std::pmr::memory_resource* memory)
        : newest_(std::bit_ceil(4 * most), 0, memory), entries_(1, memory) {
        entries_.reserve(std::bit_ceil(most + 1));
    }

    void add(Cell cell, Orb& orb) {
        const auto index = static_cast<std::uint32_t>(entries_.size());
        entries_.push_back({cell, &orb, std::exchange(newest_[bucketOf(cell)], index)});
    }
    template <class Test>
    Orb* oldestIn(Cell cell, const Test& test) const {
        Orb* oldest = nullptr;
        for (std::uint32_t at = newest_[bucketOf(cell)]; at != 0; at = entries_[at].older) {
            oldest = entries_[at].cell == cell && test(*entries_[at].orb) ? entries_[at].orb : oldest;
        }
        return oldest;
    }

private:
    /// The first stands for none.
    struct Entry {
        Cell cell;
        Orb* orb = nullptr;
        std::uint32_t older = 0;
    };

    std::size_t bucketOf(Cell cell) const {
        return (static_cast<std::size_t>(cell.x) * 0x9E3779B1U + static_cast<std::size_t>(cell.y)) &
               (newest_.size() - 1);
    }

    std::pmr::vector<std::uint32_t> newest_;
    std::pmr::vector<Entry> entries_;
};

/// Merges each orb into an older one nearby, which keeps its place.
void mergeOrbs(World& world) {
    const float reach = toFloat(world.data.settings.orbMergeDistance);
    const float cellSize = std::max(reach, 0.1F);
    const Tick restedBy = world.state.tick - tickAt(world.data.settings.orbMergeSec);
    constexpr std::size_t leastRoom = 255; // With one size for most ticks, the scratch memory is used again.
    KeptOrbs kept(std::max(leastRoom, world.state.orbs.size()), world.scratch);
    for (Orb& orb : world.state.orbs) {
        if (orb.attracted || orb.droppedAt > restedBy || (orb.kind != OrbKind::Xp && orb.kind != OrbKind::Gold)) {
            continue;
        }
        const Cell cell{static_cast<int>(std::floor(orb.position.x / cellSize)),
                        static_cast<int>(std::floor(orb.position.y / cellSize))};
        const auto takes = [&](const Orb& older) {
            return older.kind == orb.kind && older.drop == orb.drop && length(older.position - orb.position) <= reach &&
                   world.terrain.isClear(older.position, orb.position);
        };
        for (int around = 0; around < 9 && orb.value > 0; ++around) {
            if (Orb* older = kept.oldestIn({cell.x + around / 3 - 1, cell.y + around % 3 - 1}, takes)) {
                older->value = snapDecimal(older->value + std::exchange(orb.value, 0));
                older->expiresAt = std::max(older->expiresAt, orb.expiresAt);
                world.events.emplace_back(event::Merge{orb.position, older->position - orb.position});
            }
        }
        if (orb.value > 0) {
            kept.add(cell, orb);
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
    const float farthest = std::max(reach, player.radius + pickupSize);
    const Vec2 here = player.position;
    const Tick tick = world.state.tick;
    // Says whether it stays.
    const auto move = [&](Orb& orb) {
        const Vec2 toPlayer = here - orb.position;
        const float near = orb.drop && !world.state.drops[*orb.drop].isAttracted ? player.radius + pickupSize : reach;
        orb.attracted = orb.attracted || lengthSquared(toPlayer) <= near * near;
        if (!orb.attracted) {
            return tick < orb.expiresAt;
        }
        if (length(toPlayer) <= player.radius + step) {
            takeOrb(world, orb);
            return false;
        }
        orb.previous = orb.position; // Only one that flies has moved.
        orb.position += normalized(toPlayer) * step;
        return true;
    };
    bool anyIsGone = false;
    for (Orb& orb : world.state.orbs) {
        // Most lie out of reach.
        const bool rests = !orb.attracted && lengthSquared(here - orb.position) > farthest * farthest;
        if ((!rests || tick >= orb.expiresAt) && !move(orb)) {
            orb.droppedAt = longAgo;
            anyIsGone = true;
        }
    }
    if (anyIsGone) {
        std::erase_if(world.state.orbs, [](const Orb& orb) { return orb.droppedAt == longAgo; });
    }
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
