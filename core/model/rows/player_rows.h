#pragma once

#include "core/base/ids.h"
#include "core/base/named_enum.h"
#include "core/model/rows/attack_parts.h"

#include <optional>
#include <string>
#include <vector>

namespace hs {

HS_NAMED_ENUM(WeaponKind, Sword, Projectile, Yoyo, Zone, Aura, Orbit)

struct DollRow {
    RowId row{};
    std::string id;
    std::string name;
    double hp = 0;
    double moveSpeed = 0;
    double defence = 0;
    double regen = 0;
    double armor = 0;
    double dodgeChance = 0;
    double luck = 0;
    int revivals = 0;
    double radius = 0;
    double pickupRadius = 0;
    double hurtInvulnerableSec = 0;
    std::vector<std::string> weapons;
    int weaponSlots = 0;
    int passiveSlots = 0;
    std::vector<std::string> relics;
    double stamina = 0;
    double staminaRegen = 0;
    bool canSprint = false;
    double sprintFactor = 0;
    double sprintCost = 0;
    bool canRoll = false;
    double rollSec = 0;
    double rollDistance = 0;
    double rollInvulnerableSec = 0;
    double rollCost = 0;
    bool canJump = false;
    double jumpSec = 0;
    double jumpCost = 0;
    std::vector<std::string> jumpClears;
    std::string sprite;

    bool operator==(const DollRow&) const = default;

    const std::string& title() const { return name.empty() ? id : name; }
};

struct WeaponRow : AttackParts {
    RowId row{};
    std::string id;
    std::string name;
    /// Only a preset: it has filled the parts that the row left empty.
    WeaponKind kind{};
    double attack = 0;
    double critChance = 0;
    std::optional<int> givenMaxLevel;
    std::optional<double> givenAttackPerLevel;
    std::optional<double> levelWeight;
    std::vector<std::string> tags;
    std::string icon;

    /// `finishedWeapons` works these out from the two above and from WeaponLevel.
    int maxLevel = 0;
    double attackPerLevel = 0;

    bool operator==(const WeaponRow&) const = default;
};

struct LevelRow {
    RowId row{};
    int level = 0;
    double needXp = 0;
};

struct PlayerDpsRow {
    RowId row{};
    int level = 0;
    double dps = 0;
    std::optional<double> maxHp;
    std::optional<double> regen;
    double spread = 0;
};

struct BotRow {
    RowId row{};
    std::string id;
    bool moves = false;
    bool attacks = false;
    double reactionSec = 0;
    double noise = 0;
    double cautionDistance = 0;
    double greed = 0;
    double judgement = 0;
    double attention = 0;
    std::optional<double> headingDeg;
    double aggression = 1;
    double awareness = 1;
    double foresightSec = 0.45;
    std::optional<double> lootDistance;
    double blunders = 0;
    double fatigue = 0;
    /// BotIds. If there are any, those bots play in its place.
    std::vector<std::string> mix;
};

/// The bot that calibration writes: a mix of its fits.
constexpr const char* calibratedBot = "calibrated";

} // namespace hs
