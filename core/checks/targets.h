#pragma once

#include "core/model/fwd.h"
#include "core/model/rows/build_rows.h"
#include "core/model/rows/player_rows.h"
#include "core/schema/table_id.h"

#include <functional>
#include <set>
#include <span>
#include <string>
#include <string_view>
#include <unordered_map>
#include <unordered_set>
#include <utility>
#include <vector>

namespace hs {

/// Calls `visit` with each row of the effect tables, the level tables, Drop and EffectReading, as it is played.
void forEachEffect(const GameData& data, const std::function<void(TableId, const EffectRow&)>& visit);

/// What the names in effects stand for, and which stats any effect raises. `data` must outlive it.
class Targets {
public:
    explicit Targets(const GameData& data);

    bool isMonster(std::string_view name) const { return monsters_.contains(name); }
    bool isDoll(std::string_view name) const { return dolls_.contains(name); }
    /// Those that answer to the name, and what they evolve into, which keeps their names.
    std::span<const WeaponRow* const> weapons(std::string_view name) const { return listAt(weapons_, name); }
    bool isKnown(std::string_view name) const { return isMonster(name) || isDoll(name) || weapons_.contains(name); }
    /// Whether an attack can have the tag.
    bool isElement(std::string_view tag) const { return elements_.contains(tag); }
    /// Their ids and tags, sorted.
    std::vector<std::string> monsterNames() const;

    /// Whether any effect may raise that stat of the weapon.
    bool isRaised(const WeaponRow& weapon, Stat stat) const { return raised_.contains({weapon.id, stat}); }
    /// Whether the stat is 0 for the dolls or the weapons that have it, and no effect adds to it.
    bool isAlwaysZero(Stat stat) const { return zero_.contains(stat); }

private:
    void addWeapons(const GameData& data);
    void addRaised(const GameData& data);

    std::unordered_set<std::string_view> monsters_;
    std::unordered_set<std::string_view> dolls_;
    std::unordered_map<std::string_view, std::vector<const WeaponRow*>> weapons_;
    std::set<std::string, std::less<>> elements_;
    std::set<std::pair<std::string_view, Stat>> raised_;
    std::set<Stat> zero_;
};

} // namespace hs
