#include "core/game/rules/stats.h"

#include "core/model/rows/monster_row.h"

#include <algorithm>

namespace hs {

bool Subject::answersTo(std::string_view target) const {
    // Names of one length mostly differ in their first letter, which spares a call of memcmp.
    const auto is = [&](std::string_view name) {
        return name.size() == target.size() && (name.empty() || name.front() == target.front()) && name == target;
    };
    return is(side) || is(id) || (isElite && is(eliteTag)) || (isBoss && is(bossTag)) || std::ranges::any_of(tags, is);
}

Subject subjectOf(const DollRow& doll) {
    return {playerTag, doll.id, {}};
}
Subject subjectOf(const WeaponRow& weapon) {
    return {playerTag, weapon.id, weapon.tags};
}
Subject subjectOf(const MonsterRow& monster, bool isElite) {
    return {monsterTag, monster.id, monster.tags, isElite, monster.isBoss()};
}

double statValue(double base, Stat stat, const Subject& subject, std::span<const Modifier> modifiers,
                 std::span<const Modifier> more) {
    constexpr double largest = 1e15;
    double sum = base;
    double product = 1;
    for (const std::span<const Modifier> list : {modifiers, more}) {
        for (const Modifier& modifier : list) {
            if (modifier.stat != stat || !subject.answersTo(modifier.target) ||
                (stat == Stat::DamageTaken && !modifier.element.empty() &&
                 !contains(subject.hitWith, modifier.element))) {
                continue;
            }
            if (modifier.op == ModifierOp::Add) {
                sum += modifier.value;
            } else {
                product = std::clamp(product * modifier.value, 0.0, largest);
            }
        }
    }
    return std::clamp(sum * product, 0.0, largest);
}

} // namespace hs
