#pragma once

// Few headers include this one, so that a new column rebuilds only the sources that read monsters.

#include "core/base/ids.h"
#include "core/model/rows/behavior.h"
#include "core/model/rows/monster_attack_row.h"

#include <optional>
#include <string>
#include <vector>

namespace hs {

struct MonsterRow {
    RowId row{};
    std::string id;
    std::string name;
    /// A preset, which has filled the parts that the row left empty; and the role that it has in proposed waves.
    Behavior behavior{};
    double hp = 0;
    double attack = 0;
    double moveSpeed = 0;
    double defence = 0;
    double attackIntervalSec = 0;
    double radius = 0;
    double mass = 0;
    double xp = 0;
    double gold = 0;
    double chestPercent = 0;

    std::vector<std::string> tags;
    std::string sprite;
    std::string color;
    std::optional<int> firstWave;
    std::optional<double> hpPerWave;
    std::optional<double> attackPerWave;
    double hpPerLevel = 0;

    Movement movement{};
    Support support{};
    bool isHarmless = false;
    bool stopsShots = false;
    double touchFactor = 0;
    std::string touchStatus;
    double pauseSec = 0;
    bool passesMonsters = false;
    bool passesWalls = false;
    std::optional<double> vanishDistance;
    double armor = 0;
    double shieldHp = 0;
    double shieldShare = 0;

    // Each movement, support or behaviour reads some of these. Those of a behaviour's attack or split are played
    // only as one of the three lists below.
    double roamSec = 0;
    double roamRadius = 0;
    double keepDistance = 0;
    double range = 0;
    double windupSec = 0;
    double cooldownSec = 0;
    double shotSpeed = 0;
    double shotRadius = 0;
    double shotDistance = 0;
    double dashSpeed = 0;
    double dashDistance = 0;
    double dashFactor = 0;
    std::string splitInto;
    int splitCount = 0;
    double splitScale = 0;
    double screenDistance = 0;
    double auraRadius = 0;
    double auraAttack = 0;
    double auraSpeed = 0;
    double healAmount = 0;
    double fuseDistance = 0;
    double fuseSec = 0;
    double blastRadius = 0;
    double blastFactor = 0;
    double lootGold = 0;
    double lootHeal = 0;
    std::string boss;
    int startPhase = 0;

    /// `withParts` makes these of its Behavior and its MonsterAttack rows.
    std::vector<SharedAttack> attacks;
    std::vector<SharedAttack> deathAttacks;
    std::vector<Split> splits;

    bool isBoss() const { return behavior == Behavior::Boss; }
    bool operator==(const MonsterRow&) const = default;
};

} // namespace hs
