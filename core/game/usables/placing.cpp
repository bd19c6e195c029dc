#include "core/game/usables/placing.h"

#include "core/model/game_data.h"

#include <algorithm>

namespace hs {
namespace {

/// A usable's radius against walls, in metres; and how many cells away one that is in a wall may be moved.
constexpr float usableRadius = 1;
constexpr int roomReach = 8;

Usable& addUsable(RunState& state, const UsableRow& row, Vec2 position) {
    return state.world.usables.emplace_back(
        Usable{UsableId{++state.world.usablesPlaced}, row, {}, position, state.tick, {}, 0, {}});
}

/// On a map that is too small for the row's distances, the place is nearer to the player.
std::optional<Vec2> roomFor(const World& world, const StageUsableRow& row, Random& random) {
    constexpr int tries = 60;
    constexpr float apart = 2.5F;
    const WorldState& state = world.state.world;
    for (int attempt = 0; attempt < tries; ++attempt) {
        const float share = std::min(1.0F, 2 * static_cast<float>(tries - attempt) / tries);
        const Vec2 heading = random.anyDirection();
        const Vec2 place =
            world.state.player.position +
            heading * (random.between(toFloat(row.minDistance), toFloat(row.maxDistance)) * share * share);
        if (world.terrain.fits(place, usableRadius) &&
            (!state.objective || length(state.objective->position - place) > state.objective->radius + 1) &&
            std::ranges::none_of(state.usables,
                                 [&](const Usable& other) { return length(other.position - place) < apart; })) {
            return place;
        }
    }
    return std::nullopt;
}

/// Says whether the row may add a usable. At its limit, removes one that the player has left far behind.
bool makeRoom(World& world, const StageUsableRow& row) {
    WorldState& state = world.state.world;
    const auto isOwn = [&](const Usable& usable) { return usable.placedBy == row.row; };
    if (std::ranges::count_if(state.usables, isOwn) < row.maxPresent) {
        return true;
    }
    const auto behind = std::ranges::find_if(state.usables, [&](const Usable& usable) {
        return isOwn(usable) && !state.isUsing(usable.id) &&
               length(usable.position - world.state.player.position) >
                   row.maxDistance + world.data.settings.returnDistance;
    });
    if (behind == state.usables.end()) {
        return false;
    }
    state.usables.erase(behind);
    return true;
}

bool isDueOn(const StageUsableRow& row, Tick tick) {
    // It is asked on every tick, and mostly more than two ticks lie between that and the nearest of its times.
    const double sinceSec = secondsAt(tick) - row.atSec;
    const double laps = row.everySec > 0 ? std::floor(sinceSec / row.everySec + 0.5) : 0;
    if (std::abs(sinceSec - laps * row.everySec) > secondsAt(2)) {
        return false;
    }
    const double k = row.everySec > 0
                         ? std::max(0.0, std::floor(snapDecimal((secondsAt(tick) - row.atSec) / row.everySec) + 1e-6))
                         : 0;
    return tickAt(row.atSec + k * row.everySec) == tick;
}

} // namespace

void placeMapUsables(World& world, const Map* map) {
    constexpr std::size_t mostOnMap = 1000;
    RunState& state = world.state;
    const Terrain& terrain = world.terrain;
    std::map<std::string, std::vector<Vec2>> spots;
    for (const UsableRow& row : world.data.usables) {
        const std::string name = foldedName(row.id);
        std::vector<Vec2>& own = spots[row.id];
        for (std::size_t i = 0; map != nullptr && !name.empty() && i < map->markers.size() && own.size() < mostOnMap;
             ++i) {
            const Marker& marker = map->markers[i];
            if (const auto place = marker.isCalled(name) ? terrain.freeNear(terrain.cornerOf({0, 0}) + marker.position,
                                                                            usableRadius, roomReach)
                                                         : std::nullopt) {
                own.push_back(*place);
            }
        }
        for (std::size_t& filled = state.world.spotsFilled[row.id]; filled < own.size(); ++filled) {
            addUsable(state, row, own[filled]).spot = filled;
        }
    }
    const auto hasSpot = [&](const Usable& usable) {
        return !usable.placedBy && usable.spot < spots[usable.row.id].size();
    };
    std::erase_if(state.world.usables, [&](const Usable& usable) {
        return !usable.placedBy && !hasSpot(usable) && !state.world.isUsing(usable.id);
    });
    for (Usable& usable : state.world.usables) {
        usable.position =
            hasSpot(usable)
                ? spots[usable.row.id][usable.spot]
                : terrain.freeNear(usable.position, usableRadius, roomReach).value_or(state.player.position);
    }
    for (auto& [id, filled] : state.world.spotsFilled) {
        filled = std::min(filled, spots[id].size());
    }
}

void placeDueUsables(World& world, bool catchesUp) {
    RunState& state = world.state;
    const Tick tick = state.tick - state.stageStartTick;
    std::uint64_t number = 0;
    for (const StageUsableRow& row : world.data.stageUsables) {
        if (row.stage != state.stage.id) {
            continue;
        }
        ++number;
        const UsableRow* usable = (catchesUp ? tickAt(row.atSec) < tick && !isDueOn(row, tick) : isDueOn(row, tick))
                                      ? world.data.usables.find(row.usable)
                                      : nullptr;
        if (usable == nullptr) {
            continue;
        }
        Random random(state.fightSeed, "usables", Hasher().add(number, tick).value());
        for (int i = 0; i < row.amount && makeRoom(world, row); ++i) {
            if (const std::optional<Vec2> place = roomFor(world, row, random)) {
                Usable& placed = addUsable(state, *usable, *place);
                placed.placedBy = row.row;
                placed.leavesAt = row.lifetimeSec ? std::optional(state.tick + tickAt(*row.lifetimeSec)) : std::nullopt;
            }
        }
    }
}

} // namespace hs
