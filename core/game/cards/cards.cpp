#include "core/game/cards/cards.h"

#include "core/data/text.h"
#include "core/game/stats/apply.h"
#include <algorithm>
#include <array>

namespace hs {
namespace {

bool isWasted(const GameData& data, const RunState& state, const CardEffectRow& effect) {
    if (effect.kind == EffectKind::GrantWeapon) {
        return data.weapons.find(effect.weapon) == nullptr ||
               state.weapons.size() >= static_cast<std::size_t>(data.doll().weaponSlots);
    }
    return effect.kind == EffectKind::LevelWeapon &&
           std::none_of(state.weapons.begin(), state.weapons.end(), [&](const HeldWeapon& held) {
               return held.stats.id == effect.weapon && held.level < held.stats.maxLevel;
           });
}

std::string describeEffect(const GameData& data, const CardEffectRow& effect) {
    if (effect.kind == EffectKind::Heal) {
        return "Heal " + formatNumber(effect.value) + " HP";
    }
    if (effect.kind != EffectKind::Stat) {
        const WeaponRow* weapon = data.weapons.find(effect.weapon);
        const std::string name = weapon != nullptr && !weapon->name.empty() ? weapon->name : effect.weapon;
        if (effect.kind == EffectKind::GrantWeapon) {
            return "New weapon: " + name;
        }
        return name + " +1 level" +
               (weapon != nullptr ? "\n+" + formatNumber(onPaper(weapon->attackPerLevel * 100)) + "% attack" : "");
    }
    // In the order of Stat.
    constexpr std::array names{"max HP",  "attack",        "defence",    "move speed",   "HP a second",
                               "stamina", "pickup radius", "experience", "attack speed", "projectile",
                               "range",   "knockback",     "pierce"};
    const bool addsToOne = effect.stat == Stat::XpGain || effect.stat == Stat::AttackSpeed;
    const bool multiplies = effect.op == ModifierOp::Multiply;
    const double amount = onPaper(multiplies ? (effect.value - 1) * 100 : effect.value * (addsToOne ? 100 : 1));
    return (amount >= 0 ? "+" : "") + formatNumber(amount) + (multiplies || addsToOne ? "% " : " ") +
           (effect.target == playerTag ? "" : effect.target + " ") + names[static_cast<std::size_t>(effect.stat)];
}

} // namespace

bool canTake(const GameData& data, const RunState& state, const CardRow& card) {
    const auto copiesHeld = [&](const std::string& id) {
        return std::count(state.cards.begin(), state.cards.end(), id);
    };
    return copiesHeld(card.id) < card.copies &&
           std::all_of(card.prerequisites.begin(), card.prerequisites.end(), copiesHeld) &&
           std::none_of(
               data.cardEffects.begin(), data.cardEffects.end(),
               [&](const CardEffectRow& effect) { return effect.card == card.id && isWasted(data, state, effect); });
}

std::vector<const CardRow*> pickCards(const World& world, CardSource source, std::size_t count, Random& random,
                                      const std::vector<std::string>& except) {
    const Settings& settings = world.data.settings;
    std::vector<std::pair<const CardRow*, double>> pool;
    for (const CardRow& card : world.data.cards) {
        const double weight = std::array{settings.commonWeight, settings.rareWeight,
                                         settings.epicWeight}[static_cast<std::size_t>(card.rarity)];
        const bool isHere = card.source == source || (card.source == CardSource::Any && source != CardSource::Boss);
        if (weight > 0 && isHere && std::count(except.begin(), except.end(), card.id) == 0 &&
            canTake(world.data, world.state, card)) {
            pool.emplace_back(&card, weight);
        }
    }
    std::vector<const CardRow*> cards;
    while (!pool.empty() && cards.size() < count) {
        double total = 0;
        for (const auto& entry : pool) {
            total += entry.second;
        }
        double roll = random.unit() * total;
        auto picked = pool.begin();
        for (; std::next(picked) != pool.end() && roll >= picked->second; ++picked) {
            roll -= picked->second;
        }
        cards.push_back(picked->first);
        pool.erase(picked);
    }
    return cards;
}

void openDraw(World& world) {
    RunState& state = world.state;
    if (state.drawsOwed + state.chestsOwed == 0 || !state.offer.empty()) {
        return;
    }
    state.offerIsChest = state.drawsOwed == 0;
    --(state.offerIsChest ? state.chestsOwed : state.drawsOwed);
    for (const CardRow* card : pickCards(
             world, CardSource::Draw, static_cast<std::size_t>(world.data.settings.cardsOffered), state.cardRandom)) {
        state.offer.push_back(card->id);
    }
    if (state.offer.empty()) {
        state.drawsOwed = state.chestsOwed = 0;
    }
}

void takeCard(World& world, const std::string& id, std::optional<double> price) {
    if (world.data.cards.find(id) == nullptr) {
        return;
    }
    RunState& state = world.state;
    world.events.emplace_back(event::CardTaken{static_cast<std::uint32_t>(state.cards.size()), price});
    state.cards.push_back(id);
    applyStats(world);
    for (const CardEffectRow& effect : world.data.cardEffects) {
        if (effect.card == id && effect.kind == EffectKind::Heal) {
            state.player.hp = std::clamp(state.player.hp + effect.value, 0.0, state.player.maxHp);
        }
    }
}

std::string describeCard(const GameData& data, const CardRow& card) {
    if (!card.desc.empty()) {
        return card.desc;
    }
    std::vector<std::string> lines;
    for (const CardEffectRow& effect : data.cardEffects) {
        if (effect.card == card.id) {
            lines.push_back(describeEffect(data, effect));
        }
    }
    return lines.empty() ? "No effect" : joined(lines, "\n");
}

} // namespace hs
