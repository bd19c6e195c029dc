#include "core/game/rehearsal/rehearsal.h"

#include "core/game/rehearsal/monster_show.h"
#include "core/game/rehearsal/weapon_show.h"
#include "core/model/game_data.h"
#include "core/model/rows/monster_row.h"

namespace hs {

Shown shownIn(const GameData& data, const Rehearsal& rehearsal) {
    const MonsterRow* monster = data.monsters.find(rehearsal.monster);
    return !rehearsal.weapon.empty()                                ? Shown::Weapon
           : monster != nullptr && data.bossOf(*monster) != nullptr ? Shown::BossMove
                                                                    : Shown::Monster;
}

bool canRehearse(const GameData& data, const Rehearsal& rehearsal) {
    if (rehearsal.weapon.empty()) {
        return data.canRehearse(rehearsal.monster);
    }
    return data.weapons.find(rehearsal.weapon) != nullptr && data.faultOf(TableId::Weapon, rehearsal.weapon) == nullptr;
}

void beginRehearsal(World& world) {
    Spawner& spawner = world.state.spawners.emplace_back();
    spawner.rule.monster = world.state.setup.rehearsal()->monster;
    spawner.retired = true;
    spawner.mix = {{0, 1}};
    switch (shownIn(world.data, *world.state.setup.rehearsal())) {
    case Shown::BossMove: beginBossShow(world); break;
    case Shown::Monster: beginMonsterShow(world); break;
    case Shown::Weapon: beginWeaponShow(world); break;
    }
}

void stepRehearsal(World& world) {
    switch (shownIn(world.data, *world.state.setup.rehearsal())) {
    case Shown::BossMove: break;
    case Shown::Monster: stepMonsterShow(world); break;
    case Shown::Weapon: stepWeaponShow(world); break;
    }
}

} // namespace hs
