// How a run comes onto its map, and follows a live edit of it.
#include "core/game/bosses/bosses.h"
#include "core/game/run/run.h"
#include "core/game/spawning/shapes.h"
#include "core/game/world/placing.h"

namespace hs {

void Run::loadMap() {
    map_ = data_->assets.findMap(state_.stage.tilemap);
    if (!map_ || !map_->isInfinite()) {
        chunks_ = nullptr;
    } else if (!chunks_ || &chunks_->map() != map_.get() || chunks_->seed() != state_.fightSeed) {
        chunks_ = std::make_shared<Chunks>(map_, state_.fightSeed);
    }
    horde_.forgetWalls();
}

void Run::enterMap() {
    const Vec2 start = map_ ? map_->playerStart : Vec2{};
    state_.origin = Terrain(nullptr, {}).cellAt(start);
    state_.player.position = state_.player.previous = start - Terrain(nullptr, {}).cornerOf(state_.origin);
    freeFromWalls(true);
}

/// On a new version of the same map the fight stays where it is. To another map it moves with the player.
void Run::followMapEdit(const std::string& nameBefore) {
    constexpr int reach = 6;
    const std::shared_ptr<const Map> before = map_;
    loadMap();
    std::optional<Vec2> place;
    if (before && map_ && data_->assets.mapName(state_.stage.tilemap) == nameBefore &&
        before->isInfinite() == map_->isInfinite() && before->pixelsPerMetre == map_->pixelsPerMetre) {
        // One that Tiled calls infinite may have grown up or to the left.
        const Point grown = (before->cornerPx - map_->cornerPx) * (1 / map_->pixelsPerMetre);
        state_.origin = {state_.origin.x + static_cast<int>(std::round(grown.x)),
                         state_.origin.y + static_cast<int>(std::round(grown.y))};
        place = terrain().freeNear(state_.player.position, state_.player.radius, reach);
    }
    if (place) {
        state_.player.position = state_.player.previous = *place;
        freeFromWalls(false);
    } else {
        enterMap();
    }
    World world = makeWorld();
    placeMapUsables(world, map_.get());
}

void Run::freeFromWalls(bool movesAll) {
    state_.projectiles.clear();
    state_.zones.clear();
    state_.shots.clear();
    World world = makeWorld();
    interruptBosses(world);
    Random random(state_.setup.seed, "map");
    const auto settle = [&](auto& thing, float radius) {
        if (movesAll || !world.terrain.isClear(thing.position, thing.position)) {
            thing.position = thing.previous = Formation(SpawnShape::Scatter, 1, radius, data_->settings, random)
                                                  .place(0, state_.player.position, world.terrain);
        }
    };
    for (Monster& monster : state_.monsters) {
        settle(monster, monster.radius);
    }
    for (Orb& orb : state_.orbs) {
        settle(orb, state_.player.radius);
    }
}

} // namespace hs
