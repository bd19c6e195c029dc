#include "core/game/run/run_map.h"

#include "core/game/bosses/bosses.h"
#include "core/game/spawning/shapes.h"
#include "core/game/usables/placing.h"
#include "core/model/game_data.h"

#include <algorithm>

namespace hs {

void RunMap::load(const GameData& data, const RunState& state) {
    map_ = data.assets.findMap(state.stage.tilemap);
    window_->clear();
    if (!map_ || !map_->isInfinite()) {
        chunks_ = nullptr;
    } else if (!chunks_ || &chunks_->map() != map_.get() || chunks_->seed() != state.fightSeed) {
        chunks_ = std::make_shared<Chunks>(map_, state.fightSeed);
    }
}

void RunMap::followPlayer(const RunState& state) {
    constexpr Tick ticksPerLook = 16;
    constexpr int leastAround = 32; // Cells. The rest of the window is how far the player goes between two copies.
    if (!map_ || (window_->isFilled() && state.tick % ticksPerLook != 0)) {
        return;
    }
    const Terrain whole(map_.get(), state.origin, chunks_.get());
    const WallGrid* grid = whole.grid();
    const Cell here = whole.cellAt(state.player.position);
    const auto corner = [&](int offset) {
        const Cell cell{here.x + offset, here.y + offset};
        return grid == nullptr
                   ? cell
                   : Cell{std::clamp(cell.x, 0, grid->width() - 1), std::clamp(cell.y, 0, grid->height() - 1)};
    };
    if (window_->contains(corner(-leastAround)) && window_->contains(corner(leastAround))) {
        return;
    }
    constexpr int side = WallWindow::side;
    CellRect area{here.x - side / 2, here.y - side / 2, side, side};
    if (grid != nullptr) {
        area.width = std::min(side, grid->width());
        area.height = std::min(side, grid->height());
        area.x = std::clamp(area.x, 0, grid->width() - area.width);
        area.y = std::clamp(area.y, 0, grid->height() - area.height);
    }
    window_->fill(area, [&](Cell cell) { return grid != nullptr ? grid->kindAt(cell) : chunks_->kindAt(cell); });
}

void RunMap::enter(World world) {
    load(world.data, world.state);
    moveToStart(world);
}

void RunMap::moveToStart(World& world) const {
    RunState& state = world.state;
    const Vec2 start = map_ ? map_->playerStart : Vec2{};
    state.origin = Terrain(nullptr, {}).cellAt(start);
    state.player.position = state.player.previous = start - Terrain(nullptr, {}).cornerOf(state.origin);
    freeFromWalls(world, true);
}

void RunMap::followEdit(World world, const std::string& nameBefore) {
    constexpr int reach = 6;
    RunState& state = world.state;
    const std::shared_ptr<const Map> before = map_;
    load(world.data, state);
    std::optional<Vec2> place;
    if (before && map_ && world.data.assets.mapName(state.stage.tilemap) == nameBefore &&
        before->isInfinite() == map_->isInfinite() && before->pixelsPerMetre == map_->pixelsPerMetre) {
        // A map that Tiled calls infinite may have grown up or to the left.
        const Point grown = (before->cornerPx - map_->cornerPx) * (1 / map_->pixelsPerMetre);
        state.origin = {state.origin.x + static_cast<int>(std::round(grown.x)),
                        state.origin.y + static_cast<int>(std::round(grown.y))};
        place = terrain(state).freeNear(state.player.position, state.player.radius, reach);
    }
    if (place) {
        state.player.position = state.player.previous = *place;
        freeFromWalls(world, false);
    } else {
        moveToStart(world);
    }
    placeMapUsables(world, map_.get());
}

void RunMap::freeFromWalls(World& world, bool movesAll) const {
    RunState& state = world.state;
    world.terrain = terrain(state);
    state.projectiles.clear();
    state.zones.clear();
    state.shots.clear();
    interruptBosses(world);
    Random random(state.setup.seed, "map");
    const auto moveToFreePlace = [&](auto& thing, float radius) {
        if (movesAll || !world.terrain.isClear(thing.position, thing.position)) {
            thing.position = thing.previous = Formation(SpawnShape::Scatter, 1, radius, world.data.settings, random)
                                                  .place(0, state.player.position, world.terrain);
        }
    };
    for (Monster& monster : state.monsters) {
        moveToFreePlace(monster, monster.radius);
    }
    for (Orb& orb : state.orbs) {
        moveToFreePlace(orb, state.player.radius);
    }
}

} // namespace hs
