#include "core/game/state/origin.h"

#include "core/game/maps/terrain.h"

namespace hs {

void moveOriginToPlayer(RunState& state, std::vector<Event>& events) {
    const Terrain terrain(nullptr, state.origin);
    const Cell cell = terrain.cellAt(state.player.position);
    const Vec2 shift = terrain.cornerOf(cell);
    state.origin = cell;
    const auto move = [&](auto& thing) {
        thing.position -= shift;
        thing.previous -= shift;
    };
    move(state.player);
    state.player.rolledFrom -= shift;
    const auto moveFixed = [&](auto& thing) { thing.position -= shift; };
    std::ranges::for_each(state.zones, moveFixed);
    std::ranges::for_each(state.world.usables, moveFixed);
    if (state.world.objective) {
        state.world.objective->position -= shift;
    }
    for (BossFight& fight : state.bosses) {
        fight.takeOff -= shift;
        fight.lastCentre -= shift;
        if (fight.ball) {
            move(*fight.ball);
        }
        for (Strike& strike : fight.strikes) {
            strike.centre -= shift;
            for (Vec2& corner : strike.lane) {
                corner -= shift;
            }
        }
    }

    for (Monster& monster : state.monsters) {
        move(monster);
        monster.aimedAt -= shift;
    }
    for (Volley& volley : state.volleys) {
        volley.aim.from -= shift;
        volley.aim.point -= shift;
    }
    std::ranges::for_each(state.projectiles, move);
    std::ranges::for_each(state.shots, move);
    std::ranges::for_each(state.orbs, move);
    for (Event& happened : events) {
        std::visit(
            [&](auto& e) {
                if constexpr (requires { e.position; }) {
                    e.position -= shift;
                }
            },
            happened);
    }
}

} // namespace hs
