#include "core/game/rules/outfit.h"

#include "core/base/limits.h"
#include "core/model/game_data.h"
#include "core/model/levels.h"

#include <algorithm>
#include <numbers>

namespace hs {
namespace {

/// By squaring: the library's pow differs between processors.
double powerOf(double base, int exponent) {
    constexpr double largest = 1e15;
    double result = 1;
    for (; exponent > 0; exponent /= 2, base = std::min(largest, base * base)) {
        result = exponent % 2 == 1 ? std::min(largest, result * base) : result;
    }
    return result;
}

HeldWeapon withModifiers(const WeaponRow& row, int level, std::vector<Modifier> modifiers) {
    modifiers.push_back({row.id, Stat::Attack, ModifierOp::Multiply, 1 + row.attackPerLevel * (level - 1)});
    const auto stat = [&](double base, Stat which, double most = 1e15) {
        return std::min(most, statValue(base, which, subjectOf(row), modifiers));
    };
    HeldWeapon held{row, 0, level};
    WeaponRow& weapon = held.stats;
    weapon.critChance = stat(row.critChance, Stat::CritChance, 1);
    weapon.lifeSteal = stat(row.lifeSteal, Stat::LifeSteal);
    const double attackSpeed = std::max(1e-6, stat(1, Stat::AttackSpeed));
    weapon.attack = stat(row.attack, Stat::Attack);
    for (const Modifier& modifier : modifiers) {
        if (modifier.stat == Stat::Attack && modifier.op == ModifierOp::Multiply) {
            held.power = statValue(held.power, Stat::Attack, subjectOf(row), {&modifier, 1});
        }
    }
    weapon.cooldownSec = std::max(1e-9, stat(row.cooldownSec, Stat::Cooldown)) / attackSpeed;
    weapon.bursts = std::max(1, static_cast<int>(snapDecimal(stat(row.bursts, Stat::BurstCount, 64))));
    weapon.chain = static_cast<int>(snapDecimal(stat(row.chain, Stat::Chain, 256)));
    weapon.range = stat(row.range, Stat::Range, limits::reach);
    weapon.knockback = stat(row.knockback, Stat::Knockback);
    weapon.count = static_cast<int>(snapDecimal(stat(row.count, Stat::ProjectileCount, 256)));
    weapon.pierce = static_cast<int>(snapDecimal(stat(row.pierce, Stat::Pierce, 1e6)));
    weapon.speed = std::clamp(stat(row.speed, Stat::ProjectileSpeed) * (row.motion == Motion::Orbit ? attackSpeed : 1),
                              0.1, limits::reach);
    weapon.radius = stat(row.radius, Stat::Size, 50);
    weapon.blastRadius = row.blastRadius > 0 ? stat(row.blastRadius, Stat::Size, 100) : 0;
    weapon.zoneRadius = row.zoneRadius > 0 ? stat(row.zoneRadius, Stat::Size, 50) : 0;
    weapon.durationSec = stat(row.durationSec, Stat::Duration, 600);
    if (row.lifetimeSec) {
        weapon.lifetimeSec = std::max(secondsAt(1), stat(*row.lifetimeSec, Stat::Duration, 600));
    }
    return held;
}

class Outfitter {
public:
    Outfitter(const GameData& data, const Loadout& loadout, const Build& build)
        : data_(data), loadout_(loadout), build_(build) {}

    Outfit make(Tick tick) {
        addStartingWeapons();
        for (const UpgradeRow& upgrade : data_.upgrades) {
            addPassiveIf(countIn(loadout_.upgrades, upgrade.id) > 0, Holder::Upgrade, upgrade.id);
        }
        for (const ContractRow& contract : data_.contracts) {
            addPassiveIf(countIn(loadout_.contracts, contract.id) > 0 && tick >= tickAt(contract.startSec),
                         Holder::Contract, contract.id);
        }
        for (const std::string& relic : build_.relics) {
            hold(Holder::Relic, relic, 1);
        }
        Counts copies;
        std::set<std::string> replaced;
        for (const std::string& card : build_.cards) {
            const std::span<const std::string> earlier = data_.effects.replacedBy(card);
            replaced.insert(earlier.begin(), earlier.end());
        }
        for (const std::string& card : build_.cards) {
            if (!replaced.contains(card)) {
                hold(Holder::Card, card, ++copies[card]);
            }
        }
        for (const SynergyRow& synergy : data_.synergies) {
            addPassiveIf((synergy.tag.empty() ? !synergy.hand.empty()
                                              : countOfTag(data_, build_, synergy.tag) >= synergy.count) &&
                             holdsAll(build_.cards, synergy.hand),
                         Holder::Synergy, synergy.id);
        }
        for (const Gain& gain : build_.gains) {
            addLasting(gain.effect, gain.stacks);
        }
        addLevels({Holder::Doll, loadout_.doll, build_.level});
        for (const std::string& id : distinct(passivesTaken())) {
            addLevels({Holder::Passive, id,
                       std::min(levelOfPassive(build_, id), maxLevelOf(data_, *data_.passives.find(id)))});
        }
        // One weapon's level may help another, so all levels come before any stats.
        const auto held = transformed(weapons_, [&](const WeaponRow* weapon) { return evolvedFrom(*weapon); });
        for (const auto& [weapon, level] : held) {
            outfit_.weapons.push_back(withModifiers(weapon, level, outfit_.modifiers));
        }
        return std::move(outfit_);
    }

private:
    void grant(const std::string& id) {
        if (const WeaponRow* weapon = data_.weapons.find(id); weapon != nullptr && !contains(weapons_, weapon)) {
            weapons_.push_back(weapon);
        }
    }

    /// A weapon's rehearsal has no doll.
    void addStartingWeapons() {
        if (loadout_.doll.empty()) {
            return;
        }
        for (const std::string& id : data_.dolls.find(loadout_.doll)->weapons) {
            if (const WeaponRow* weapon = data_.weapons.find(id)) {
                weapons_.push_back(weapon);
            }
        }
        for (const std::string& deck : loadout_.decks) {
            grant(data_.decks.find(deck)->weapon);
        }
        if (weapons_.empty() && !data_.weapons.empty()) {
            weapons_.push_back(&data_.weapons.front());
        }
    }

    void addPassiveIf(bool isActive, Holder holder, const std::string& id) {
        if (isActive) {
            outfit_.passives.emplace_back(holder, id);
            hold(holder, id, 1);
        }
    }

    void hold(Holder holder, const std::string& id, int copy) {
        int index = 0;
        for (EffectRow& effect : effectsOf(data_, loadout_, build_, holder, id)) {
            if (effect.trigger == Trigger::Held) {
                addLasting(effect, 1);
            } else {
                outfit_.triggers.push_back(
                    {std::move(effect), holder, id,
                     effectKeyPrefix(holder, id) + "#" + std::to_string(copy) + "/" + std::to_string(index)});
            }
            ++index;
        }
    }

    void addLasting(const EffectRow& effect, int stacks) {
        if (effect.kind == EffectKind::Stat) {
            outfit_.modifiers.push_back(
                {effect.target, effect.stat, effect.op,
                 effect.op == ModifierOp::Add ? effect.value * stacks : powerOf(effect.value, stacks), effect.element});
        } else if (effect.kind == EffectKind::LevelWeapon) {
            levels_[effect.weapon] += stacks;
        } else if (effect.kind == EffectKind::GrantWeapon) {
            grant(effect.weapon);
        }
    }

    std::vector<std::string> passivesTaken() const {
        std::vector<std::string> ids;
        for (const std::string& id : data_.passives.empty() ? std::span<const std::string>() : build_.cards) {
            if (const CardRow* card = data_.cards.find(id);
                card != nullptr && card->levels && card->levels->first == Holder::Passive) {
                ids.push_back(card->levels->second);
            }
        }
        return ids;
    }

    void addLevels(const HeldLevel& held) {
        outfit_.levels.push_back(held);
        int index = 0;
        for (const EffectRow& row : data_.effects.of(held.holder, held.id)) {
            const int times = timesAtLevel(held.holder, row, held.level);
            const EffectRow effect = asPlayed(held.holder, row);
            if (times > 0 && effect.trigger == Trigger::Held) {
                addLasting(effect, times);
            } else if (times > 0) {
                outfit_.triggers.push_back({strengthened(effect, times), held.holder, held.id,
                                            effectKeyPrefix(held.holder, held.id) + "#1/" + std::to_string(index)});
            }
            ++index;
        }
    }

    /// What the weapon has become, and its level. Adds what the levels of all its forms bring.
    std::pair<WeaponRow, int> evolvedFrom(WeaponRow weapon) {
        int level = 1 + countIn(levels_, weapon.id);
        const auto addForm = [&] { addLevels({Holder::Weapon, weapon.id, std::min(level, weapon.maxLevel)}); };
        for (const std::string& id : build_.evolutions) {
            const EvolutionRow* evolution = data_.evolutions.find(id);
            if (const WeaponRow* into = evolution != nullptr && evolution->weapon == weapon.id
                                            ? data_.weapons.find(evolution->into)
                                            : nullptr) {
                addForm();
                const WeaponRow before = std::exchange(weapon, *into);
                append(weapon.tags, before.tags);
                weapon.tags.push_back(before.id);
                level += countIn(levels_, weapon.id);
            }
        }
        addForm();
        level = std::min(level, weapon.maxLevel);
        return {std::move(weapon), level};
    }

    const GameData& data_;
    const Loadout& loadout_;
    const Build& build_;
    Outfit outfit_;
    std::vector<const WeaponRow*> weapons_;
    Counts levels_;
};

double dpsOfOne(const HeldWeapon& held, const Settings& settings) {
    const WeaponRow& weapon = held.stats;
    const double perSec = 1 / std::max(weapon.cooldownSec, secondsAt(1));
    const double each = weapon.attack * (1 + weapon.critChance * (settings.critFactor - 1));
    if (weapon.motion == Motion::Orbit) {
        const double rehits = weapon.rehitSec ? 1 / *weapon.rehitSec : perSec;
        const double outShare =
            weapon.lifetimeSec ? *weapon.lifetimeSec / (*weapon.lifetimeSec + weapon.cooldownSec) : 1;
        return each * weapon.count * settings.forecastTargets * std::min(rehits, turnsPerTick(weapon) * ticksPerSec) *
               outShare;
    }
    const double all = each * (weapon.volleys() * weapon.shotsInVolley());
    const double zoneHits = std::ceil(snapDecimal(weapon.durationSec / weapon.tickSec));
    if (weapon.motion == Motion::Zone) {
        return all * zoneHits * settings.forecastTargets * perSec;
    }
    const bool coversArea = weapon.motion <= Motion::Circle || weapon.motion == Motion::Throw ||
                            weapon.motion == Motion::Bounce || weapon.blastRadius > 0;
    const double hits = (weapon.motion == Motion::Return ? 2
                         : coversArea                    ? settings.forecastTargets
                                                         : 1) +
                        std::min<double>(weapon.chain, settings.forecastTargets) * (1 - weapon.chainFalloff) +
                        (weapon.zoneRadius > 0 ? zoneHits * weapon.zoneFactor * settings.forecastTargets : 0);
    return all * hits * perSec;
}

} // namespace

bool HeldWeapon::isOrWas(const std::string& id) const {
    return stats.id == id || contains(stats.tags, id);
}

Outfit outfitOf(const GameData& data, const Loadout& loadout, const Build& build, Tick tick) {
    return Outfitter(data, loadout, build).make(tick);
}

std::vector<EffectRow> effectsOf(const GameData& data, const Loadout& loadout, const Build& build, Holder holder,
                                 const std::string& id) {
    const auto boost = holder == Holder::Card ? build.boosts.find(id) : build.boosts.end();
    const UpgradeRow* upgrade = holder == Holder::Upgrade ? data.upgrades.find(id) : nullptr;
    const double times = upgrade != nullptr            ? std::clamp(countIn(loadout.upgrades, id), 1, upgrade->maxLevel)
                         : boost != build.boosts.end() ? 1 + boost->second
                                                       : 1;
    return transformed(data.effects.of(holder, id), [&](const EffectRow& effect) {
        return holder == Holder::Contract ? atTier(effect, std::max(1, countIn(loadout.contracts, id)))
                                          : strengthened(effect, times);
    });
}

std::string effectKeyPrefix(Holder holder, const std::string& id) {
    return nameOf(tableOf(holder)) + "[" + id + "]";
}

bool holdsAll(const std::vector<std::string>& held, const std::vector<std::string>& wanted) {
    return std::ranges::all_of(wanted, [&](const std::string& id) {
        return std::count(held.begin(), held.end(), id) >= std::count(wanted.begin(), wanted.end(), id);
    });
}

int countOfTag(const GameData& data, const Build& build, const std::string& tag) {
    const auto countAmong = [&](const auto& rows, const std::vector<std::string>& held) {
        return std::ranges::count_if(held, [&](const std::string& id) {
            const Item* item = rows.find(id);
            return item != nullptr && contains(item->tags, tag);
        });
    };
    const auto passives = std::ranges::count_if(data.passives, [&](const PassiveRow& passive) {
        return contains(passive.tags, tag) && levelOfPassive(build, passive.id) > 0;
    });
    return static_cast<int>(countAmong(data.cards, build.cards) + countAmong(data.relics, build.relics) + passives);
}

bool isReplaced(const GameData& data, const Build& build, const std::string& card) {
    return std::ranges::any_of(build.cards,
                               [&](const std::string& held) { return contains(data.effects.replacedBy(held), card); });
}

int levelOfPassive(const Build& build, const std::string& id) {
    return static_cast<int>(std::ranges::count(build.cards, levelCardId(Holder::Passive, id)));
}

double turnsPerTick(const AttackParts& orbit) {
    constexpr double fastest = 0.1;
    return std::min(fastest, orbit.speed / (2 * std::numbers::pi * std::max(0.1, orbit.range)) / ticksPerSec);
}

double dpsOf(std::span<const HeldWeapon> weapons, const Settings& settings) {
    double dps = 0;
    for (const HeldWeapon& weapon : weapons) {
        dps += dpsOfOne(weapon, settings);
    }
    return dps;
}

} // namespace hs
