#include "core/game/spawning/entrance.h"

#include "core/data/limits.h"

namespace hs {

Entrance::~Entrance() {
    if (culled_ > 0) {
        std::erase_if(world_.state.monsters, [](const Monster& monster) { return monster.hp <= 0; });
    }
}

void Entrance::cullDownTo(std::size_t alive) {
    RunState& state = world_.state;
    for (; state.monsters.size() - culled_ > alive && oldest_ < state.monsters.size(); ++oldest_) {
        if (Monster& monster = state.monsters[oldest_]; monster.behavior != Behavior::Boss) {
            monster.hp = 0;
            ++culled_;
            ++state.wave->culled;
            state.spawners[monster.spawner].alive -= monster.source == SpawnSource::Table ? 1 : 0;
            world_.events.emplace_back(event::Cull{monster.kind, monster.position});
        }
    }
}

void Entrance::admit(Monster monster, const ScaledStats& stats) {
    RunState& state = world_.state;
    if (state.wave) {
        cullDownTo(static_cast<std::size_t>(state.wave->maxAlive) - 1);
    }
    if (state.monsters.size() - culled_ >= limits::monstersAlive) {
        return;
    }
    monster.id = EntityId{++state.spawned};
    monster.previous = monster.position;
    state.spawners[monster.spawner].alive += monster.source == SpawnSource::Table ? 1 : 0;
    world_.events.emplace_back(event::Spawn{monster.spawner, monster.kind, stats, monster.source, monster.affix});
    state.monsters.push_back(monster);
}

} // namespace hs
