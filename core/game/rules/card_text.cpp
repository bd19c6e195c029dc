#include "core/game/rules/card_text.h"

#include "core/base/translation.h"
#include "core/game/rules/outfit.h"
#include "core/model/game_data.h"
#include "core/model/rows/monster_row.h"

#include <algorithm>

namespace hs {
namespace {

std::string percentOf(double share) {
    return rounded(share * 100) + "%";
}

std::string targetTitle(const GameData& data, const std::string& target) {
    const MonsterRow* monster = data.monsters.find(target);
    return target == monsterTag ? GameText::tr("enemy")
           : monster != nullptr ? monster->name
                                : weaponTitle(data, target);
}

/// The kind of the weapons that match the target, if they all have the same.
std::optional<WeaponKind> onlyKindOf(const GameData& data, const std::string& target) {
    std::set<WeaponKind> kinds;
    for (const WeaponRow& weapon : data.weapons) {
        if (subjectOf(weapon).answersTo(target)) {
            kinds.insert(weapon.kind);
        }
    }
    return kinds.size() == 1 ? std::optional(*kinds.begin()) : std::nullopt;
}

struct StatLabel {
    /// %1 is the amount, such as "+10%". %2 is whose stat it is, with a space after it, or nothing for the player's.
    const char* pattern = "";
    const char* icon = "";
};

StatLabel labelOf(Stat stat, bool isOne = false) {
    switch (stat) {
    case Stat::MaxHp: return {GameText::noop("%1 %2max HP"), "icon_heart"};
    case Stat::Attack: return {GameText::noop("%1 %2attack"), "icon_damage"};
    case Stat::Defence: return {GameText::noop("%1 %2defence"), "icon_shield"};
    case Stat::MoveSpeed: return {GameText::noop("%1 %2move speed"), "icon_boots"};
    case Stat::Regen: return {GameText::noop("%1 %2HP a second"), "icon_regen"};
    case Stat::Stamina: return {GameText::noop("%1 %2stamina"), "icon_stamina"};
    case Stat::PickupRadius: return {GameText::noop("%1 %2pickup radius"), "icon_magnet"};
    case Stat::XpGain: return {GameText::noop("%1 %2experience"), "icon_book"};
    case Stat::AttackSpeed: return {GameText::noop("%1 %2attack speed"), "icon_haste"};
    case Stat::ProjectileCount:
        return {isOne ? GameText::noop("%1 %2projectile") : GameText::noop("%1 %2projectiles"), "icon_multishot"};
    case Stat::Range: return {GameText::noop("%1 %2reach"), "icon_area"};
    case Stat::Knockback: return {GameText::noop("%1 %2knockback"), "icon_knockback"};
    case Stat::Pierce: return {GameText::noop("%1 %2pierce"), "icon_pierce"};
    case Stat::ProjectileSpeed: return {GameText::noop("%1 %2projectile speed"), "icon_wind"};
    case Stat::Size: return {GameText::noop("%1 %2size"), "icon_area"};
    case Stat::Duration: return {GameText::noop("%1 %2duration"), "icon_hourglass"};
    case Stat::CritChance: return {GameText::noop("%1 %2critical chance"), "icon_crit"};
    case Stat::LifeSteal: return {GameText::noop("%1 %2life steal"), "icon_fang"};
    case Stat::GoldGain: return {GameText::noop("%1 %2gold"), "icon_coin"};
    case Stat::DamageTaken: return {GameText::noop("%1 %2damage taken"), "icon_wound"};
    case Stat::CardsOffered:
        return {isOne ? GameText::noop("%1 %2card offered") : GameText::noop("%1 %2cards offered"), "icon_deck"};
    case Stat::Rerolls: return {isOne ? GameText::noop("%1 %2reroll") : GameText::noop("%1 %2rerolls"), "icon_dice"};
    case Stat::Darkness: return {GameText::noop("%1 %2darkness"), "icon_eye_closed"};
    case Stat::SpawnCount: return {GameText::noop("%1 %2count"), "icon_horde"};
    case Stat::Armor: return {GameText::noop("%1 %2armour"), "icon_plate"};
    case Stat::DodgeChance: return {GameText::noop("%1 %2dodge chance"), "icon_cloak"};
    case Stat::Luck: return {GameText::noop("%1 %2luck"), "icon_clover"};
    case Stat::Revivals:
        return {isOne ? GameText::noop("%1 %2revival") : GameText::noop("%1 %2revivals"), "icon_phoenix"};
    case Stat::Cooldown: return {GameText::noop("%1 %2cooldown"), "icon_haste"};
    case Stat::BurstCount:
        return {isOne ? GameText::noop("%1 %2burst") : GameText::noop("%1 %2bursts"), "icon_multishot"};
    case Stat::Chain:
        return {isOne ? GameText::noop("%1 %2chain jump") : GameText::noop("%1 %2chain jumps"), "icon_chain_bolt"};
    }
    return {};
}

/// For ProjectileCount, with what a kind of weapon has in place of projectiles. The placeholders are StatLabel's.
const char* countPattern(WeaponKind kind, bool isOne) {
    switch (kind) {
    case WeaponKind::Sword: return isOne ? GameText::noop("%1 %2swing") : GameText::noop("%1 %2swings");
    case WeaponKind::Yoyo: return isOne ? GameText::noop("%1 %2yo-yo") : GameText::noop("%1 %2yo-yos");
    case WeaponKind::Zone: return isOne ? GameText::noop("%1 %2zone") : GameText::noop("%1 %2zones");
    case WeaponKind::Orbit: return isOne ? GameText::noop("%1 %2spirit") : GameText::noop("%1 %2spirits");
    case WeaponKind::Aura:
    case WeaponKind::Projectile: break;
    }
    return labelOf(Stat::ProjectileCount, isOne).pattern;
}

std::string describeStat(const GameData& data, const EffectRow& effect) {
    const bool multiplies = effect.op == ModifierOp::Multiply;
    const bool isPercent = multiplies || isShare(effect.stat);
    const double change = snapDecimal(multiplies ? (effect.value - 1) * 100 : effect.value * (isPercent ? 100 : 1));
    const bool isOne = !isPercent && std::abs(change) == 1;
    const std::string amount = (change >= 0 ? "+" : "") + rounded(change, 3) + (isPercent ? "%" : "");
    if (const std::optional<WeaponKind> kind =
            effect.stat == Stat::ProjectileCount ? onlyKindOf(data, effect.target) : std::nullopt;
        kind && kind != WeaponKind::Projectile) {
        return GameText::tr(countPattern(*kind, isOne)).arg(amount, "");
    }
    const std::string whose = effect.target == playerTag ? "" : targetTitle(data, effect.target) + " ";
    return effect.stat == Stat::DamageTaken && !effect.element.empty()
               ? GameText::tr("%1 %2%3 damage taken").arg(amount, whose, effect.element)
               : GameText::tr(labelOf(effect.stat, isOne).pattern).arg(amount, whose);
}

std::string describeHeal(const EffectRow& effect) {
    const double size = std::abs(effect.value);
    if (effect.op == ModifierOp::Multiply) {
        return effect.value < 0 ? GameText::tr("Lose %1 of max HP").arg(percentOf(size))
                                : GameText::tr("Heal %1 of max HP").arg(percentOf(size));
    }
    return effect.value < 0 ? GameText::tr("Lose %1 HP").arg(rounded(size))
                            : GameText::tr("Heal %1 HP").arg(rounded(size));
}

std::string describeDamage(const EffectRow& effect) {
    const std::string amount = rounded(effect.value);
    const std::string& element = effect.element;
    if (effect.radius > 0) {
        return element.empty() ? GameText::tr("%1 damage within %2 m").arg(amount, rounded(effect.radius))
                               : GameText::tr("%1 %2 damage within %3 m").arg(amount, element, rounded(effect.radius));
    }
    if (effect.trigger == Trigger::Hurt) {
        return element.empty() ? GameText::tr("%1 damage to the attacker").arg(amount)
                               : GameText::tr("%1 %2 damage to the attacker").arg(amount, element);
    }
    return element.empty() ? GameText::tr("%1 more damage").arg(amount)
                           : GameText::tr("%1 more %2 damage").arg(amount, element);
}

std::string describeAction(const GameData& data, const EffectRow& effect) {
    const std::string card = effect.card.empty() ? GameText::tr("all cards") : cardTitle(data, effect.card);
    const WeaponRow* weapon = data.weapons.find(effect.weapon);
    switch (effect.kind) {
    case EffectKind::Stat: return describeStat(data, effect);
    case EffectKind::GrantWeapon: return GameText::tr("New weapon: %1").arg(weaponTitle(data, effect.weapon));
    case EffectKind::LevelWeapon:
        return weapon != nullptr ? GameText::tr("%1 +1 level (+%2 attack)")
                                       .arg(weaponTitle(data, effect.weapon), percentOf(weapon->attackPerLevel))
                                 : GameText::tr("%1 +1 level").arg(effect.weapon);
    case EffectKind::Heal: return describeHeal(effect);
    case EffectKind::Damage: return describeDamage(effect);
    case EffectKind::Gold:
        return GameText::tr(labelOf(Stat::GoldGain, false).pattern)
            .arg((effect.value >= 0 ? "+" : "") + rounded(effect.value), "");
    case EffectKind::AddCard:
        return GameText::tr("Add %1 × %2 to the decks").arg(rounded(std::floor(std::max(1.0, effect.value))), card);
    case EffectKind::UpgradeCard: return GameText::tr("Make %1 %2 stronger").arg(card, percentOf(effect.value));
    case EffectKind::TransformCard: return GameText::tr("Turn %1 into %2").arg(card, cardTitle(data, effect.intoCard));
    case EffectKind::Recharge: return GameText::tr("Recharge %1").arg(card);
    case EffectKind::Refill: return GameText::tr("Put %1 back into the decks").arg(card);
    case EffectKind::Status: return effect.status;
    case EffectKind::Xp: return GameText::tr(labelOf(Stat::XpGain).pattern).arg("+" + rounded(effect.value), "");
    case EffectKind::Chest: return GameText::tr("A chest");
    case EffectKind::Magnet: return GameText::tr("Draw all experience and gold in");
    case EffectKind::None: break;
    }
    return GameText::tr("No effect");
}

std::string describeTrigger(const GameData& data, const EffectRow& effect) {
    const std::string tag = effect.onTag.empty() ? "" : " (" + targetTitle(data, effect.onTag) + ")";
    switch (effect.trigger) {
    case Trigger::Hit: return GameText::tr("On a hit") + tag;
    case Trigger::Kill: return GameText::tr("On a kill") + tag;
    case Trigger::Hurt: return GameText::tr("When hurt") + tag;
    case Trigger::Interval: return GameText::tr("Every %1 s").arg(rounded(effect.everySec));
    case Trigger::CombatStart: return GameText::tr("As a fight starts");
    case Trigger::LevelUp: return GameText::tr("On a level-up");
    case Trigger::Held: break;
    }
    return {};
}

std::string titlesOf(const GameData& data, const std::vector<std::string>& cards) {
    return joined(transformed(cards, [&](const std::string& id) { return cardTitle(data, id); }));
}

std::string joinedFilled(std::vector<std::string> parts, std::string_view separator) {
    std::erase(parts, "");
    return joined(parts, separator);
}

/// For a card whose own picture is not in the project.
std::string iconByEffect(const GameData& data, std::span<const EffectRow> effects) {
    if (effects.empty()) {
        return "icon_card";
    }
    const EffectRow& first = effects.front();
    const WeaponRow* weapon = data.weapons.find(first.weapon);
    return first.kind == EffectKind::Stat     ? labelOf(first.stat).icon
           : weapon != nullptr                ? weapon->icon
           : first.kind == EffectKind::Heal   ? "icon_potion"
           : first.kind == EffectKind::Damage ? "icon_burst"
                                              : "icon_card";
}

void addDetails(const GameData& data, Holder holder, const std::string& id, Face& face,
                std::vector<std::string>& lines) {
    if (holder == Holder::Card) {
        const CardRow& card = *data.cards.find(id);
        const DeckRow* deck = data.decks.find(card.deck);
        face.title = cardTitle(data, id);
        face.rarity = card.weight && card.rarity == Rarity::Common ? std::nullopt : std::optional(card.rarity);
        face.cost = deck != nullptr && deck->costLimit ? std::optional(card.cost) : std::nullopt;
        face.note = joinedFilled({deck != nullptr ? deck->title() : "", joined(card.tags)}, " · ");
        if (const std::span<const std::string> earlier = data.effects.replacedBy(id); !earlier.empty()) {
            lines.push_back(GameText::tr("Replaces %1").arg(titlesOf(data, {earlier.begin(), earlier.end()})));
        }
    } else if (holder == Holder::Relic) {
        face.rarity = data.relics.find(id)->rarity;
        face.note = joinedFilled({GameText::tr("Relic"), joined(data.relics.find(id)->tags)}, " · ");
    } else if (holder == Holder::Synergy) {
        const SynergyRow& synergy = *data.synergies.find(id);
        const std::string tagged = GameText::tr("%n %1 card(s)", nullptr, synergy.count).arg(synergy.tag);
        face.note = joinedFilled({synergy.tag.empty() ? "" : tagged, titlesOf(data, synergy.hand)}, ", ");
    } else if (holder == Holder::Contract) {
        const ContractRow& contract = *data.contracts.find(id);
        const std::string points = GameText::tr("%n point(s)", nullptr, contract.points);
        face.note = contract.points <= 0   ? GameText::tr("No points")
                    : contract.maxTier > 1 ? GameText::tr("%1 a tier").arg(points)
                                           : points;
        if (contract.startSec > 0) {
            lines.push_back(GameText::tr("From %1 on").arg(formatClock(static_cast<int>(contract.startSec))));
        }
    } else if (const UpgradeRow& upgrade = *data.upgrades.find(id); !upgrade.dolls.empty() || !upgrade.cards.empty()) {
        lines.push_back(
            GameText::tr("Unlocks %1").arg(joinedFilled({joined(upgrade.dolls), titlesOf(data, upgrade.cards)}, ", ")));
    }
}

} // namespace

std::string describeEffect(const GameData& data, const EffectRow& effect) {
    if (effect.trigger == Trigger::Held) {
        return describeAction(data, effect);
    }
    const bool repeats = effect.trigger == Trigger::Interval;

    const std::string limits =
        joinedFilled({!repeats && effect.everySec > 0 ? GameText::tr("once in %1 s").arg(rounded(effect.everySec)) : "",
                      effect.charges ? GameText::tr("%n charge(s)", nullptr, *effect.charges) : ""},
                     ", ");
    const std::string when = describeTrigger(data, effect);
    std::string action = describeAction(data, effect);
    if (effect.lasts() && effect.durationSec) {
        action = GameText::tr("%1 for %2 s").arg(action, rounded(*effect.durationSec));
    }
    return (effect.chancePercent < 100 ? GameText::tr("%1, %2%: %3").arg(when, rounded(effect.chancePercent), action)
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
    std::vector<std::string> lines =
        transformed(effects, [&](const EffectRow& effect) { return describeEffect(data, effect); });
    addDetails(data, holder, id, face, lines);
    face.text = !row->desc.empty() ? row->desc : lines.empty() ? GameText::tr("No effect") : joined(lines, "\n");
    return face;
}

std::string describeRecipe(const GameData& data, const EvolutionRow& recipe) {
    const std::string weapon = weaponTitle(data, recipe.weapon);
    std::vector<std::string> parts{
        recipe.weaponLevel > 1 ? GameText::tr("%1 at level %2").arg(weapon, recipe.weaponLevel) : weapon,
        titlesOf(data, recipe.cards)};
    for (const std::string& id : recipe.relics) {
        const RelicRow* relic = data.relics.find(id);
        parts.push_back(relic != nullptr ? relic->title() : id);
    }
    return joinedFilled(parts, ", ");
}

std::string describeLoadout(const GameData& data, const DeckRules& rules, const Loadout& loadout) {
    std::vector<std::string> decks =
        transformed(loadout.decks, [&](const std::string& id) { return data.decks.find(id)->title(); });
    std::vector<std::string> contracts;
    for (const ContractRow& contract : data.contracts) {
        if (const int tier = countIn(loadout.contracts, contract.id); tier > 0) {
            contracts.push_back(contract.title() + (contract.maxTier > 1 ? " " + std::to_string(tier) : ""));
        }
    }
    const std::string cards = GameText::tr("%n card(s)", nullptr, totalOf(pileOf(data, rules, loadout)));
    const std::string brought = decks.empty() ? cards : joined(decks) + " (" + cards + ")";
    const std::string& doll = data.dolls.find(loadout.doll)->title();
    return contracts.empty() ? GameText::tr("%1 with %2").arg(doll, brought)
                             : GameText::tr("%1 with %2, under %3 (%4)")
                                   .arg(doll, brought, joined(contracts),
                                        GameText::tr("%n point(s)", nullptr, pointsOf(data, loadout)));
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
