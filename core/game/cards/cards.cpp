#include "core/game/cards/cards.h"

#include "core/data/text.h"
#include "core/game/stats/apply.h"

namespace hs {
namespace {

double drawWeight(const World& world, const CardRow& card) {
    const std::vector<std::string>& held = world.state.cards;
    const auto copiesHeld = [&](const std::string& id) { return std::count(held.begin(), held.end(), id); };
    const auto grantsNothing = [&](const CardEffectRow& effect) {
        return effect.card == card.id && effect.kind == EffectKind::GrantWeapon &&
               world.data.weapons.find(effect.weapon) == nullptr;
    };
    if (copiesHeld(card.id) >= card.copies ||
        !std::all_of(card.prerequisites.begin(), card.prerequisites.end(), copiesHeld) ||
        std::any_of(world.data.cardEffects.begin(), world.data.cardEffects.end(), grantsNothing)) {
        return 0;
    }
    const Settings& settings = world.data.settings;
    return std::array{settings.commonWeight, settings.rareWeight,
                      settings.epicWeight}[static_cast<std::size_t>(card.rarity)];
}

std::string describeEffect(const GameData& data, const CardEffectRow& effect) {
    if (effect.kind == EffectKind::Heal) {
        return "Heal " + formatNumber(effect.value) + " HP";
    }
    if (effect.kind == EffectKind::GrantWeapon) {
        const WeaponRow* weapon = data.weapons.find(effect.weapon);
        return "New weapon: " + (weapon != nullptr && !weapon->name.empty() ? weapon->name : effect.weapon);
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

void openDraw(World& world) {
    RunState& state = world.state;
    if (state.drawsOwed == 0 || !state.offer.empty()) {
        return;
    }
    std::vector<std::pair<const CardRow*, double>> pool;
    for (const CardRow& card : world.data.cards) {
        if (const double weight = drawWeight(world, card); weight > 0) {
            pool.emplace_back(&card, weight);
        }
    }
    state.drawsOwed = pool.empty() ? 0 : state.drawsOwed - 1;
    while (!pool.empty() && state.offer.size() < static_cast<std::size_t>(world.data.settings.cardsOffered)) {
        double total = 0;
        for (const auto& entry : pool) {
            total += entry.second;
        }
        double roll = state.cardRandom.unit() * total;
        auto picked = pool.begin();
        for (; std::next(picked) != pool.end() && roll >= picked->second; ++picked) {
            roll -= picked->second;
        }
        state.offer.push_back(picked->first->id);
        pool.erase(picked);
    }
}

void takeCard(World& world, const std::string& id) {
    if (world.data.cards.find(id) == nullptr) {
        return;
    }
    RunState& state = world.state;
    world.events.emplace_back(event::CardTaken{static_cast<std::uint32_t>(state.cards.size())});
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
