#include "core/game/cards/card_text.h"

#include "core/data/text.h"
#include "core/game/stats/outfit.h"

#include <algorithm>
#include <array>

namespace hs {
namespace {

std::string percentOf(double share) {
    return rounded(share * 100) + "%";
}

std::string targetTitle(const GameData& data, const std::string& target) {
    const MonsterRow* monster = data.monsters.find(target);
    return target == monsterTag ? "enemy" : monster != nullptr ? monster->name : weaponTitle(data, target);
}

/// If all the weapons that answer to the target are of one.
std::optional<WeaponKind> onlyKindOf(const GameData& data, const std::string& target) {
    std::set<WeaponKind> kinds;
    for (const WeaponRow& weapon : data.weapons) {
        if (subjectOf(weapon).answersTo(target)) {
            kinds.insert(weapon.kind);
        }
    }
    return kinds.size() == 1 ? std::optional(*kinds.begin()) : std::nullopt;
}

std::string describeStat(const GameData& data, const EffectRow& effect) {
    // In the order of Stat.
    constexpr std::array names{
        "max HP",        "attack",           "defence",      "move speed", "HP a second",     "stamina",
        "pickup radius", "experience",       "attack speed", "projectile", "reach",           "knockback",
        "pierce",        "projectile speed", "size",         "duration",   "critical chance", "life steal",
        "gold",          "damage taken",     "card offered", "reroll",     "darkness",        "count"};
    const bool multiplies = effect.op == ModifierOp::Multiply;
    const bool isPercent = multiplies || isShare(effect.stat);
    const double amount = onPaper(multiplies ? (effect.value - 1) * 100 : effect.value * (isPercent ? 100 : 1));
    std::string name = names[static_cast<std::size_t>(effect.stat)];
    std::string target = effect.target == playerTag ? "" : targetTitle(data, effect.target) + " ";
    if (const std::optional<WeaponKind> kind =
            effect.stat == Stat::ProjectileCount ? onlyKindOf(data, effect.target) : std::nullopt;
        kind && kind != WeaponKind::Projectile) {
        // In the order of WeaponKind.
        name = std::array{"swing", "", "yo-yo", "zone", "aura", "spirit"}[static_cast<std::size_t>(*kind)];
        target.clear();
    }
    if ((effect.stat == Stat::ProjectileCount || effect.stat == Stat::CardsOffered || effect.stat == Stat::Rerolls) &&
        (isPercent || std::abs(amount) != 1)) {
        name.insert(std::min(name.find(' '), name.size()), "s");
    }
    return (amount >= 0 ? "+" : "") + rounded(amount, 3) + (isPercent ? "% " : " ") + target +
           (effect.stat == Stat::DamageTaken && !effect.element.empty() ? effect.element + " " : "") + name;
}

std::string describeAction(const GameData& data, const EffectRow& effect) {
    const std::string card = effect.card.empty() ? "all cards" : cardTitle(data, effect.card);
    const WeaponRow* weapon = data.weapons.find(effect.weapon);
    switch (effect.kind) {
    case EffectKind::Stat: return describeStat(data, effect);
    case EffectKind::GrantWeapon: return "New weapon: " + weaponTitle(data, effect.weapon);
    case EffectKind::LevelWeapon:
        return weaponTitle(data, effect.weapon) + " +1 level" +
               (weapon != nullptr ? " (+" + percentOf(weapon->attackPerLevel) + " attack)" : "");
    case EffectKind::Heal:
        return (effect.value < 0 ? "Lose " : "Heal ") +
               (effect.op == ModifierOp::Multiply ? percentOf(std::abs(effect.value)) + " of max"
                                                  : rounded(std::abs(effect.value))) +
               " HP";
    case EffectKind::Damage:
        return rounded(effect.value) + (effect.radius == 0 && effect.trigger != Trigger::Hurt ? " more" : "") +
               (effect.element.empty() ? "" : " " + effect.element) + " damage" +
               (effect.radius > 0                 ? " within " + rounded(effect.radius) + " m"
                : effect.trigger == Trigger::Hurt ? " to the attacker"
                                                  : "");
    case EffectKind::Gold: return (effect.value >= 0 ? "+" : "") + rounded(effect.value) + " gold";
    case EffectKind::AddCard:
        return "Add " + rounded(std::floor(std::max(1.0, effect.value))) + " × " + card + " to the decks";
    case EffectKind::UpgradeCard: return "Make " + card + " " + percentOf(effect.value) + " stronger";
    case EffectKind::TransformCard: return "Turn " + card + " into " + cardTitle(data, effect.intoCard);
    case EffectKind::Recharge: return "Recharge " + card;
    case EffectKind::Refill: return "Put " + card + " back into the decks";
    case EffectKind::None: break;
    }
    return "No effect";
}

std::string titlesOf(const GameData& data, const std::vector<std::string>& cards) {
    std::vector<std::string> titles(cards.size());
    std::transform(cards.begin(), cards.end(), titles.begin(),
                   [&](const std::string& id) { return cardTitle(data, id); });
    return joined(titles);
}

std::string joinedFilled(std::vector<std::string> parts, std::string_view separator) {
    std::erase(parts, "");
    return joined(parts, separator);
}

/// For a card whose own picture is not in the project.
std::string iconByEffect(const GameData& data, std::span<const EffectRow> effects) {
    // In the order of Stat.
    constexpr std::array icons{"heart",  "damage", "shield", "boots",     "regen",      "stamina",
                               "magnet", "book",   "haste",  "multishot", "area",       "knockback",
                               "pierce", "wind",   "area",   "hourglass", "crit",       "fang",
                               "coin",   "wound",  "deck",   "dice",      "eye_closed", "horde"};
    if (effects.empty()) {
        return "icon_card";
    }
    const EffectRow& first = effects.front();
    const WeaponRow* weapon = data.weapons.find(first.weapon);
    return first.kind == EffectKind::Stat     ? std::string("icon_") + icons[static_cast<std::size_t>(first.stat)]
           : weapon != nullptr                ? weapon->icon
           : first.kind == EffectKind::Heal   ? "icon_potion"
           : first.kind == EffectKind::Damage ? "icon_burst"
                                              : "icon_card";
}

void addParticulars(const GameData& data, Holder holder, const std::string& id, Face& face,
                    std::vector<std::string>& lines) {
    if (holder == Holder::Card) {
        const CardRow& card = *data.cards.find(id);
        const DeckRow* deck = data.decks.find(card.deck);
        face.title = cardTitle(data, id);
        face.rarity = card.weight && card.rarity == Rarity::Common ? std::nullopt : std::optional(card.rarity);
        face.cost = deck != nullptr && deck->costLimit ? std::optional(card.cost) : std::nullopt;
        face.note = joinedFilled({deck != nullptr ? deck->title() : "", joined(card.tags)}, " · ");
        if (const std::span<const std::string> earlier = data.effects.replacedBy(id); !earlier.empty()) {
            lines.push_back("Replaces " + titlesOf(data, {earlier.begin(), earlier.end()}));
        }
    } else if (holder == Holder::Relic) {
        face.rarity = data.relics.find(id)->rarity;
        face.note = joinedFilled({"Relic", joined(data.relics.find(id)->tags)}, " · ");
    } else if (holder == Holder::Synergy) {
        const SynergyRow& synergy = *data.synergies.find(id);
        face.note = joinedFilled(
            {synergy.tag.empty() ? "" : counted(static_cast<std::size_t>(synergy.count), synergy.tag + " card"),
             titlesOf(data, synergy.hand)},
            ", ");
    } else if (holder == Holder::Contract) {
        const ContractRow& contract = *data.contracts.find(id);
        face.note = contract.points > 0 ? counted(static_cast<std::size_t>(contract.points), "point") +
                                              (contract.maxTier > 1 ? " a tier" : "")
                                        : "No points";
        if (contract.startSec > 0) {
            lines.push_back("From " + formatClock(static_cast<int>(contract.startSec)) + " on");
        }
    } else if (const UpgradeRow& upgrade = *data.upgrades.find(id); !upgrade.dolls.empty() || !upgrade.cards.empty()) {
        lines.push_back("Unlocks " + joinedFilled({joined(upgrade.dolls), titlesOf(data, upgrade.cards)}, ", "));
    }
}

} // namespace

std::string describeEffect(const GameData& data, const EffectRow& effect) {
    if (effect.trigger == Trigger::Held) {
        return describeAction(data, effect);
    }
    const bool repeats = effect.trigger == Trigger::Interval;
    const std::string tag = effect.onTag.empty() || repeats || effect.trigger == Trigger::CombatStart
                                ? ""
                                : " (" + targetTitle(data, effect.onTag) + ")";
    // In the order of Trigger.
    const std::string when =
        repeats
            ? "Every " + rounded(effect.everySec) + " s"
            : std::array{"", "On a hit", "On a kill", "When hurt", "", "As a fight starts"}[static_cast<std::size_t>(
                  effect.trigger)] +
                  tag;
    const std::string limits =
        joinedFilled({!repeats && effect.everySec > 0 ? "once in " + rounded(effect.everySec) + " s" : "",
                      effect.charges ? counted(static_cast<std::size_t>(*effect.charges), "charge") : ""},
                     ", ");
    return when + (effect.chancePercent < 100 ? ", " + rounded(effect.chancePercent) + "%" : "") + ": " +
           describeAction(data, effect) +
           (effect.lasts() && effect.durationSec ? " for " + rounded(*effect.durationSec) + " s" : "") +
           (limits.empty() ? "" : " (" + limits + ")");
}

std::string iconOf(const GameData& data, Holder holder, const std::string& id) {
    const std::string& own = data.find(holder, id)->icon;
    return data.assets.sprites.contains(own) && own != "icon_card" ? own
                                                                   : iconByEffect(data, data.effects.of(holder, id));
}

std::optional<Face> faceOf(const GameData& data, Holder holder, const std::string& id, const Loadout& loadout,
                           const Build& build) {
    const Named* row = data.find(holder, id);
    if (row == nullptr) {
        return std::nullopt;
    }
    const std::vector<EffectRow> effects = effectsOf(data, loadout, build, holder, id);
    Face face{row->title(), iconOf(data, holder, id), {}, {}, {}, {}};
    std::vector<std::string> lines(effects.size());
    std::transform(effects.begin(), effects.end(), lines.begin(),
                   [&](const EffectRow& effect) { return describeEffect(data, effect); });
    addParticulars(data, holder, id, face, lines);
    face.text = !row->desc.empty() ? row->desc : lines.empty() ? "No effect" : joined(lines, "\n");
    return face;
}

std::string describeRecipe(const GameData& data, const EvolutionRow& recipe) {
    std::vector<std::string> parts{
        weaponTitle(data, recipe.weapon) +
            (recipe.weaponLevel > 1 ? " at level " + std::to_string(recipe.weaponLevel) : ""),
        titlesOf(data, recipe.cards)};
    for (const std::string& id : recipe.relics) {
        const RelicRow* relic = data.relics.find(id);
        parts.push_back(relic != nullptr ? relic->title() : id);
    }
    return joinedFilled(parts, ", ");
}

std::string describeLoadout(const GameData& data, const DeckRules& rules, const Loadout& loadout) {
    std::vector<std::string> decks(loadout.decks.size());
    std::transform(loadout.decks.begin(), loadout.decks.end(), decks.begin(),
                   [&](const std::string& id) { return data.decks.find(id)->title(); });
    std::vector<std::string> contracts;
    for (const ContractRow& contract : data.contracts) {
        if (const int tier = countIn(loadout.contracts, contract.id); tier > 0) {
            contracts.push_back(contract.title() + (contract.maxTier > 1 ? " " + std::to_string(tier) : ""));
        }
    }
    const std::string cards = counted(static_cast<std::size_t>(totalOf(pileOf(data, rules, loadout))), "card");
    return loadout.doll + " with " + (decks.empty() ? cards : joined(decks) + " (" + cards + ")") +
           (contracts.empty() ? ""
                              : ", under " + joined(contracts) + " (" +
                                    counted(static_cast<std::size_t>(pointsOf(data, loadout)), "point") + ")");
}

std::string weaponTitle(const GameData& data, const std::string& id) {
    const WeaponRow* weapon = data.weapons.find(id);
    return weapon != nullptr && !weapon->name.empty() ? weapon->name : id;
}

std::string cardTitle(const GameData& data, const std::string& id) {
    const CardRow* card = data.cards.find(id);
    return card == nullptr ? id : card->name.empty() && !card->effectName.empty() ? card->effectName : card->title();
}

} // namespace hs
