// The level tables of weapons, passives and dolls, and the cards that offer their levels.
#pragma once

#include "core/model/fwd.h"
#include "core/model/rows/build_rows.h"
#include "core/model/rows/player_rows.h"
#include "core/model/shared_rows.h"

#include <algorithm>
#include <string>
#include <vector>

namespace hs {

/// The weapons with their `maxLevel` and `attackPerLevel`. One with a level table gains only what that says, and so
/// does what it evolves into.
Rows<WeaponRow> finishedWeapons(const GameData& data);

/// `cards`, then a card for each weapon that has WeaponLevel rows and for each passive.
Rows<CardRow> withLevelCards(const GameData& data, const Rows<CardRow>& cards);

/// The id of such a card: `Weapon:Whip`, `Passive:Armour`.
std::string levelCardId(Holder holder, const std::string& id);

int maxLevelOf(const GameData& data, const PassiveRow& passive);

/// The level at which a row with an empty Level first applies.
constexpr int firstGainedLevel(Holder holder) {
    return holder == Holder::Passive ? 1 : 2;
}

/// How often a row of a level table applies at that level.
inline int timesAtLevel(Holder holder, const EffectRow& row, int level) {
    return row.level ? (level >= *row.level ? 1 : 0) : std::max(0, level - firstGainedLevel(holder) + 1);
}

/// A row of a level table as it is played: a weapon's acts on that weapon, unless it names another target.
EffectRow asPlayed(Holder holder, EffectRow effect);

/// What reaching exactly that level brings, as played.
std::vector<EffectRow> effectsAtLevel(const GameData& data, Holder holder, const std::string& id, int level);

} // namespace hs
