#include "core/data/game_data.h"

namespace hs {

const DollRow& GameData::doll() const {
    const DollRow* chosen = dolls.find(settings.doll);
    return chosen != nullptr ? *chosen : dolls.front();
}

std::vector<const WeaponRow*> GameData::startingWeapons() const {
    std::vector<const WeaponRow*> held;
    for (const std::string& id : doll().weapons) {
        if (const WeaponRow* weapon = weapons.find(id)) {
            held.push_back(weapon);
        }
    }
    if (held.empty() && !weapons.empty()) {
        held.push_back(&weapons.front());
    }
    return held;
}

double GameData::needXp(int level) const {
    const LevelRow* below = nullptr;
    const LevelRow* lowest = nullptr;
    for (const LevelRow& row : levels) {
        if (row.level <= level && (below == nullptr || row.level > below->level)) {
            below = &row;
        }
        if (row.needXp > 0 && (lowest == nullptr || row.level < lowest->level)) {
            lowest = &row;
        }
    }
    // A table that opens with "level 1 needs 0" does not mean that level 1 is the highest.
    if (lowest != nullptr && (below == nullptr || below->level < lowest->level)) {
        return lowest->needXp;
    }
    return below != nullptr ? below->needXp : 0;
}

} // namespace hs
