#include "core/balance/guessed_dps.h"

#include "core/model/game_data.h"
#include "core/model/levels.h"

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <string>
#include <vector>

namespace hs {
namespace {

/// Those with a level table that a card grants.
std::vector<std::string> weaponsOnOffer(const GameData& data) {
    std::vector<std::string> ids;
    for (const EffectRow& effect : data.effectRows[static_cast<std::size_t>(Holder::Card)]) {
        if (effect.kind == EffectKind::GrantWeapon && !data.effects.of(Holder::Weapon, effect.weapon).empty()) {
            ids.push_back(effect.weapon);
        }
    }
    return distinct(ids);
}

Gain gainOfWeapon(EffectKind kind, const std::string& weapon, int times) {
    Gain gain;
    gain.effect.kind = kind;
    gain.effect.weapon = weapon;
    gain.stacks = times;
    return gain;
}

} // namespace

double guessDps(const GameData& data, std::span<const HeldWeapon> weapons) {
    double dps = dpsOf(weapons, data.settings);
    for (const HeldWeapon& weapon : weapons) {
        if (const StatusRow* status = data.statuses.find(weapon.stats.status)) {
            HeldWeapon counter = weapon;
            counter.stats.attack = 1;
            counter.stats.critChance = 0;
            const double perSec = dpsOf({&counter, 1}, data.settings) * weapon.stats.statusPercent / 100;
            const double stacks =
                std::min(perSec * status->durationSec, status->maxStacks * data.settings.forecastTargets);
            dps += stacks * status->damagePerSec * weapon.power + dpsOf({&weapon, 1}, data.settings) *
                                                                      status->vulnerability *
                                                                      std::min<double>(stacks, status->maxStacks);
        }
    }
    return dps;
}

double FullBuild::dpsFactorAfter(int draws) const {
    const double share = std::min(1.0, static_cast<double>(draws) / std::max(1, levelDraws + weaponDraws));
    const double root = 1 + (std::sqrt(std::sqrt(dpsFactor)) - 1) * share;
    return root * root * root * root;
}

FullBuild fullBuildOf(const GameData& data, const Loadout& loadout) {
    FullBuild full;
    if (data.passives.empty() && data.effectRows[static_cast<std::size_t>(Holder::Weapon)].empty()) {
        return full;
    }
    const DollRow& doll = *data.dolls.find(loadout.doll);
    Build build{.relics = doll.relics};
    const std::vector<HeldWeapon> start = outfitOf(data, loadout, build, 0).weapons;
    std::vector<std::string> held = transformed(start, [](const HeldWeapon& weapon) { return weapon.stats.id; });
    for (const std::string& id : weaponsOnOffer(data)) {
        if (std::ssize(held) < doll.weaponSlots && !contains(held, id) && data.weapons.find(id) != nullptr) {
            held.push_back(id);
            build.gains.push_back(gainOfWeapon(EffectKind::GrantWeapon, id, 1));
            ++full.weaponDraws;
        }
    }
    for (const std::string& id : held) {
        if (const int levels = data.weapons.find(id)->maxLevel - 1; !data.effects.of(Holder::Weapon, id).empty()) {
            build.gains.push_back(gainOfWeapon(EffectKind::LevelWeapon, id, levels));
            full.levelDraws += levels;
        }
    }
    int slots = doll.passiveSlots;
    for (auto passive = data.passives.begin(); passive != data.passives.end() && slots-- > 0; ++passive) {
        const int levels = maxLevelOf(data, *passive);
        build.cards.insert(build.cards.end(), static_cast<std::size_t>(levels),
                           levelCardId(Holder::Passive, passive->id));
        full.levelDraws += levels;
    }
    for (const EvolutionRow& recipe : data.evolutions) {
        if (contains(held, recipe.weapon) && !data.effects.of(Holder::Weapon, recipe.weapon).empty()) {
            build.evolutions.push_back(recipe.id);
        }
    }
    build.level += full.levelDraws + full.weaponDraws;
    const double first = guessDps(data, start);
    full.dpsFactor = first > 0 ? guessDps(data, outfitOf(data, loadout, build, 0).weapons) / first : 1;
    return full;
}

} // namespace hs
