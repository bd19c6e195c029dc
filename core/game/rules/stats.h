#pragma once

// The one stat system: whatever changes a number of the player, a weapon or a monster is a Modifier.

#include "core/model/fwd.h"
#include "core/model/rows/player_rows.h"
#include "core/model/rows/stat.h"

#include <algorithm>
#include <span>
#include <string_view>

namespace hs {

/// Implicit tags. The doll and all its weapons have "player", and every monster has "monster".
constexpr std::string_view playerTag = "player";
constexpr std::string_view monsterTag = "monster";
/// A monster with an affix also has "elite", and one whose Behavior is Boss has "boss".
constexpr std::string_view eliteTag = "elite";
constexpr std::string_view bossTag = "boss";

struct Modifier {
    /// A side's tag, or the id or a tag of a row.
    std::string target;
    Stat stat{};
    ModifierOp op{};
    double value = 0;
    /// For DamageTaken: the tag that the attack must have. Empty: any.
    std::string element{};
};

/// Something that has stats, as modifiers see it. It refers to the row that it was made from.
struct Subject {
    std::string_view side;
    std::string_view id;
    std::span<const std::string> tags;
    bool isElite = false;
    bool isBoss = false;
    /// The tags of the attack whose damage is being worked out.
    std::span<const std::string> hitWith{};

    bool answersTo(std::string_view target) const;
};

Subject subjectOf(const DollRow& doll);
Subject subjectOf(const WeaponRow& weapon);
Subject subjectOf(const MonsterRow& monster, bool isElite = false);

/// (base + adds) × the product of the multipliers, kept from 0 to 1e15 so that no stack of cards overflows.
double statValue(double base, Stat stat, const Subject& subject, std::span<const Modifier> modifiers,
                 std::span<const Modifier> more = {});

/// A hit that is already below `least` stays as it is.
constexpr double afterArmor(double damage, double armor, double least) {
    return std::max(std::min(damage, least), damage - armor);
}

constexpr double damageTaken(double attack, double defence) {
    return attack * 100 / (100 + defence);
}

} // namespace hs
