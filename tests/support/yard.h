// An open field with monsters on chosen spots, for watching one weapon, attack or drop.
#pragma once

#include "core/model/game_data.h"
#include "tests/support/games.h"

#include <utility>

namespace hs::test {

/// A MonsterId, and its offset from the player.
using Placed = std::vector<std::pair<std::string, Vec2>>;

/// The monsters are there from tick 0, with ids from 1 in this order, and weapons first fire on tick 1. The player has
/// 100 HP and a radius of 0.4 m, faces right, and holds fire unless `tables` has a Weapon. A Post has 1000 HP and that
/// radius, and stands still. A Walker is a Post that walks at 2 m/s. `tables` replaces tables.
inline Run yard(Tables tables, const Placed& monsters, const std::string& settings = "",
                const std::vector<std::string>& map = {}) {
    const bool holdsFire = !tables.contains("Weapon");
    std::string rules;
    for (const auto& [id, place] : monsters) {
        rules += "1," + id + ",0,1,1,0,1,1,1\n";
    }
    tables.insert({{"Stage", "StageId,DurationSec\n1,3600"},
                   {"Doll", "DollId\nHero"},
                   {"Monster", "MonsterId,Hp,MoveSpeed,Xp\nPost,1000,0,0\nWalker,1000,2,0"},
                   {"Setting", "Key,Value\nEarlyClear,false\nSpawnMarkerSec,0\nReturnDistance,0\n" + settings}});
    const GameDataPtr open = gameOf(stateOf(arena(rules, tables)));
    const GameDataPtr data = map.empty() ? open : onMap(open, map);
    RunState state = passiveRun(data, false).state();
    for (std::size_t i = 0; i < monsters.size(); ++i) {
        state.monsters.at(i).position = state.player.position + monsters[i].second;
    }
    state.input.holdFire = holdsFire;
    return {data, state};
}

/// A table of one row: `row`, and over that the `Column=value` cells, which spaces separate.
inline std::string oneRow(std::map<std::string, std::string> row, const std::string& cells) {
    for (const std::string& cell : splitList(cells, " ")) {
        row[cell.substr(0, cell.find('='))] = cell.substr(cell.find('=') + 1);
    }
    return joined(transformed(row, [](const auto& cell) { return cell.first; }), ",") + "\n" +
           joined(transformed(row, [](const auto& cell) { return cell.second; }), ",");
}

/// Unless the cells say otherwise, it deals 10 with no knockback, and attacks once.
inline std::string weaponWith(const std::string& cells) {
    return oneRow({{"WeaponId", "W"}, {"Attack", "10"}, {"Knockback", "0"}, {"CooldownSec", "999"}}, cells);
}

/// The HP that each living monster lacks, in order of id.
inline std::vector<double> lostHp(const Run& run) {
    return transformed(run.state().monsters,
                       [](const Monster& monster) { return snapDecimal(monster.maxHp - monster.hp); });
}

inline std::vector<double> lostHpAt(Run run, Tick tick) {
    playTo(run, tick);
    return lostHp(run);
}

inline Vec2 offsetOf(const Run& run, Vec2 point) {
    return point - run.state().player.position;
}

/// Holds a direction, from -1 to 1 on each axis, and leaves the firing as it is.
inline void walk(Run& run, int x, int y) {
    run.apply(Input{.moveX = static_cast<std::int8_t>(127 * x),
                    .moveY = static_cast<std::int8_t>(127 * y),
                    .holdFire = run.state().input.holdFire});
}

} // namespace hs::test
