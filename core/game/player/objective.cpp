#include "core/game/player/objective.h"

#include "core/game/announcer/announcer.h"

namespace hs {
namespace {

Vec2 placeOfObjective(const World& world, const Map* map) {
    constexpr int reach = 8;
    const Terrain& terrain = world.terrain;
    const Vec2 zero = terrain.cornerOf({0, 0});
    for (std::size_t i = 0; map != nullptr && i < map->markers.size(); ++i) {
        const Marker& marker = map->markers[i];
        if (const auto place =
                marker.isCalled("objective") ? terrain.freeNear(zero + marker.position, 1, reach) : std::nullopt) {
            return *place;
        }
    }
    const Vec2 start = zero + (map != nullptr ? map->playerStart : Vec2{});
    return terrain.slide(start, {0, -toFloat(world.state.stage.objectiveRadius) - 1}, 1);
}

} // namespace

void syncObjective(World& world, const Map* map) {
    const StageRow& stage = world.state.stage;
    std::optional<Objective>& objective = world.state.world.objective;
    if (stage.mode != StageMode::Defence || world.state.world.overtimeSince) {
        objective.reset();
        return;
    }
    const double hp = objective && objective->maxHp == stage.objectiveHp
                          ? objective->hp
                          : stage.objectiveHp * (objective ? objective->hp / objective->maxHp : 1);
    objective = Objective{placeOfObjective(world, map), toFloat(stage.objectiveRadius), hp, stage.objectiveHp, {}};
}

bool hurtObjective(World& world, double attack) {
    Objective& objective = *world.state.world.objective;
    if (attack <= 0) {
        return false;
    }
    const double percentBefore = 100 * objective.hp / objective.maxHp;
    const double left = snapDecimal(objective.hp - attack);
    objective.hp = world.state.setup.goesOnAfterLoss ? left : std::max(0.0, left);
    objective.hurtAt = world.state.tick;
    world.events.emplace_back(event::ObjectiveHurt{objective.position, attack});
    for (const double percent : thresholdsOf(world.data, world.state.stage.id, Cue::Objective)) {
        if (percentBefore >= percent && 100 * objective.hp / objective.maxHp < percent) {
            announce(world, Cue::Objective, {.count = static_cast<int>(std::ceil(objective.hp)), .threshold = percent});
            break;
        }
    }
    return true;
}

} // namespace hs
