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
    return target == monsterTag ? say("enemy") : monster != nullptr ? monster->name : weaponTitle(data, target);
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

/// %1 is the amount, such as "+10%". %2 is whose stat it is, with a space after it, or nothing for the player's.
const char* statPattern(Stat stat, bool isOne) {
    // In the order of Stat.
    const std::array patterns{sayLater("%1 %2max HP"),
                              sayLater("%1 %2attack"),
                              sayLater("%1 %2defence"),
                              sayLater("%1 %2move speed"),
                              sayLater("%1 %2HP a second"),
                              sayLater("%1 %2stamina"),
                              sayLater("%1 %2pickup radius"),
                              sayLater("%1 %2experience"),
                              sayLater("%1 %2attack speed"),
                              isOne ? sayLater("%1 %2projectile") : sayLater("%1 %2projectiles"),
                              sayLater("%1 %2reach"),
                              sayLater("%1 %2knockback"),
                              sayLater("%1 %2pierce"),
                              sayLater("%1 %2projectile speed"),
                              sayLater("%1 %2size"),
                              sayLater("%1 %2duration"),
                              sayLater("%1 %2critical chance"),
                              sayLater("%1 %2life steal"),
                              sayLater("%1 %2gold"),
                              sayLater("%1 %2damage taken"),
                              isOne ? sayLater("%1 %2card offered") : sayLater("%1 %2cards offered"),
                              isOne ? sayLater("%1 %2reroll") : sayLater("%1 %2rerolls"),
                              sayLater("%1 %2darkness"),
                              sayLater("%1 %2count")};
    return patterns[static_cast<std::size_t>(stat)];
}

/// For ProjectileCount, with what a kind of weapon has in place of projectiles. The parts are as above.
const char* countPattern(WeaponKind kind, bool isOne) {
    switch (kind) {
    case WeaponKind::Sword: return isOne ? sayLater("%1 %2swing") : sayLater("%1 %2swings");
    case WeaponKind::Yoyo: return isOne ? sayLater("%1 %2yo-yo") : sayLater("%1 %2yo-yos");
    case WeaponKind::Zone: return isOne ? sayLater("%1 %2zone") : sayLater("%1 %2zones");
    case WeaponKind::Orbit: return isOne ? sayLater("%1 %2spirit") : sayLater("%1 %2spirits");
    case WeaponKind::Aura:
    case WeaponKind::Projectile: break;
    }
    return statPattern(Stat::ProjectileCount, isOne);
}

std::string describeStat(const GameData& data, const EffectRow& effect) {
    const bool multiplies = effect.op == ModifierOp::Multiply;
    const bool isPercent = multiplies || isShare(effect.stat);
    const double change = onPaper(multiplies ? (effect.value - 1) * 100 : effect.value * (isPercent ? 100 : 1));
    const bool isOne = !isPercent && std::abs(change) == 1;
    const std::string amount = (change >= 0 ? "+" : "") + rounded(change, 3) + (isPercent ? "%" : "");
    if (const std::optional<WeaponKind> kind =
            effect.stat == Stat::ProjectileCount ? onlyKindOf(data, effect.target) : std::nullopt;
        kind && kind != WeaponKind::Projectile) {
        return say(countPattern(*kind, isOne), amount, "");
    }
    const std::string whose = effect.target == playerTag ? "" : targetTitle(data, effect.target) + " ";
    return effect.stat == Stat::DamageTaken && !effect.element.empty()
               ? say("%1 %2%3 damage taken", amount, whose, effect.element)
               : say(statPattern(effect.stat, isOne), amount, whose);
}

std::string describeHeal(const EffectRow& effect) {
    const double size = std::abs(effect.value);
    if (effect.op == ModifierOp::Multiply) {
        return effect.value < 0 ? say("Lose %1 of max HP", percentOf(size)) : say("Heal %1 of max HP", percentOf(size));
    }
    return effect.value < 0 ? say("Lose %1 HP", rounded(size)) : say("Heal %1 HP", rounded(size));
}

std::string describeDamage(const EffectRow& effect) {
    const std::string amount = rounded(effect.value);
    const std::string& element = effect.element;
    if (effect.radius > 0) {
        return element.empty() ? say("%1 damage within %2 m", amount, rounded(effect.radius))
                               : say("%1 %2 damage within %3 m", amount, element, rounded(effect.radius));
    }
    if (effect.trigger == Trigger::Hurt) {
        return element.empty() ? say("%1 damage to the attacker", amount)
                               : say("%1 %2 damage to the attacker", amount, element);
    }
    return element.empty() ? say("%1 more damage", amount) : say("%1 more %2 damage", amount, element);
}

std::string describeAction(const GameData& data, const EffectRow& effect) {
    const std::string card = effect.card.empty() ? say("all cards") : cardTitle(data, effect.card);
    const WeaponRow* weapon = data.weapons.find(effect.weapon);
    switch (effect.kind) {
    case EffectKind::Stat: return describeStat(data, effect);
    case EffectKind::GrantWeapon: return say("New weapon: %1", weaponTitle(data, effect.weapon));
    case EffectKind::LevelWeapon:
        return weapon != nullptr ? say("%1 +1 level (+%2 attack)", weaponTitle(data, effect.weapon),
                                       percentOf(weapon->attackPerLevel))
                                 : say("%1 +1 level", effect.weapon);
    case EffectKind::Heal: return describeHeal(effect);
    case EffectKind::Damage: return describeDamage(effect);
    case EffectKind::Gold:
        return say(statPattern(Stat::GoldGain, false), (effect.value >= 0 ? "+" : "") + rounded(effect.value), "");
    case EffectKind::AddCard:
        return say("Add %1 × %2 to the decks", rounded(std::floor(std::max(1.0, effect.value))), card);
    case EffectKind::UpgradeCard: return say("Make %1 %2 stronger", card, percentOf(effect.value));
    case EffectKind::TransformCard: return say("Turn %1 into %2", card, cardTitle(data, effect.intoCard));
    case EffectKind::Recharge: return say("Recharge %1", card);
    case EffectKind::Refill: return say("Put %1 back into the decks", card);
    case EffectKind::None: break;
    }
    return say("No effect");
}

std::string describeTrigger(const GameData& data, const EffectRow& effect) {
    const std::string tag = effect.onTag.empty() ? "" : " (" + targetTitle(data, effect.onTag) + ")";
    switch (effect.trigger) {
    case Trigger::Hit: return say("On a hit") + tag;
    case Trigger::Kill: return say("On a kill") + tag;
    case Trigger::Hurt: return say("When hurt") + tag;
    case Trigger::Interval: return say("Every %1 s", rounded(effect.everySec));
    case Trigger::CombatStart: return say("As a fight starts");
    case Trigger::Held: break;
    }
    return {};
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
            lines.push_back(say("Replaces %1", titlesOf(data, {earlier.begin(), earlier.end()})));
        }
    } else if (holder == Holder::Relic) {
        face.rarity = data.relics.find(id)->rarity;
        face.note = joinedFilled({say("Relic"), joined(data.relics.find(id)->tags)}, " · ");
    } else if (holder == Holder::Synergy) {
        const SynergyRow& synergy = *data.synergies.find(id);
        const std::string tagged = synergy.count == 1 ? say("1 %1 card", synergy.tag)
                                                      : say("%1 %2 cards", std::to_string(synergy.count), synergy.tag);
        face.note = joinedFilled({synergy.tag.empty() ? "" : tagged, titlesOf(data, synergy.hand)}, ", ");
    } else if (holder == Holder::Contract) {
        const ContractRow& contract = *data.contracts.find(id);
        const std::string points = counted(static_cast<std::size_t>(contract.points), "point");
        face.note = contract.points <= 0 ? say("No points") : contract.maxTier > 1 ? say("%1 a tier", points) : points;
        if (contract.startSec > 0) {
            lines.push_back(say("From %1 on", formatClock(static_cast<int>(contract.startSec))));
        }
    } else if (const UpgradeRow& upgrade = *data.upgrades.find(id); !upgrade.dolls.empty() || !upgrade.cards.empty()) {
        lines.push_back(say("Unlocks %1", joinedFilled({joined(upgrade.dolls), titlesOf(data, upgrade.cards)}, ", ")));
    }
}

} // namespace

std::string describeEffect(const GameData& data, const EffectRow& effect) {
    if (effect.trigger == Trigger::Held) {
        return describeAction(data, effect);
    }
    const bool repeats = effect.trigger == Trigger::Interval;

    const std::string limits =
        joinedFilled({!repeats && effect.everySec > 0 ? say("once in %1 s", rounded(effect.everySec)) : "",
                      effect.charges ? counted(static_cast<std::size_t>(*effect.charges), "charge") : ""},
                     ", ");
    const std::string when = describeTrigger(data, effect);
    std::string action = describeAction(data, effect);
    if (effect.lasts() && effect.durationSec) {
        action = say("%1 for %2 s", action, rounded(*effect.durationSec));
    }
    return (effect.chancePercent < 100 ? say("%1, %2%: %3", when, rounded(effect.chancePercent), action)
                                       : when + ": " + action) +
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
    face.text = !row->desc.empty() ? row->desc : lines.empty() ? say("No effect") : joined(lines, "\n");
    return face;
}

std::string describeRecipe(const GameData& data, const EvolutionRow& recipe) {
    const std::string weapon = weaponTitle(data, recipe.weapon);
    std::vector<std::string> parts{
        recipe.weaponLevel > 1 ? say("%1 at level %2", weapon, std::to_string(recipe.weaponLevel)) : weapon,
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
    const std::string brought = decks.empty() ? cards : joined(decks) + " (" + cards + ")";
    const std::string& doll = data.dolls.find(loadout.doll)->title();
    return contracts.empty() ? say("%1 with %2", doll, brought)
                             : say("%1 with %2, under %3 (%4)", doll, brought, joined(contracts),
                                   counted(static_cast<std::size_t>(pointsOf(data, loadout)), "point"));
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
