#include "core/game/rules/effect_text.h"

#include "core/base/time.h"
#include "core/base/translation.h"
#include "core/game/rules/stat_owners.h"
#include "core/game/rules/stats.h"
#include "core/game/rules/titles.h"
#include "core/model/game_data.h"

#include <algorithm>
#include <cmath>
#include <set>

namespace hs {
namespace {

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

/// For ProjectileCount, with what a weapon has in place of projectiles. The placeholders are StatLabel's.
const char* countPattern(Motion motion, bool isOne) {
    switch (motion) {
    case Motion::Arc: return isOne ? GameText::noop("%1 %2swing") : GameText::noop("%1 %2swings");
    case Motion::Band:
    case Motion::Circle: return isOne ? GameText::noop("%1 %2strike") : GameText::noop("%1 %2strikes");
    case Motion::Beam: return isOne ? GameText::noop("%1 %2beam") : GameText::noop("%1 %2beams");
    case Motion::Lob:
    case Motion::Throw:
    case Motion::Return: return isOne ? GameText::noop("%1 %2throw") : GameText::noop("%1 %2throws");
    case Motion::Lying: return isOne ? GameText::noop("%1 %2trap") : GameText::noop("%1 %2traps");
    case Motion::Zone: return isOne ? GameText::noop("%1 %2zone") : GameText::noop("%1 %2zones");
    case Motion::Orbit: return isOne ? GameText::noop("%1 %2orbiter") : GameText::noop("%1 %2orbiters");
    default: return labelOf(Stat::ProjectileCount, isOne).pattern;
    }
}

/// The word of the weapon that is named; or the one that all weapons which gain from it share; or else "projectile".
std::string countPattern(const GameData& data, const std::string& target, bool isOne) {
    std::set<std::string> patterns;
    for (const WeaponRow* weapon : weaponsAnswering(data, target)) {
        if (readsStat(*weapon, Stat::ProjectileCount)) {
            if (weapon->id == target) {
                return countPattern(weapon->motion, isOne);
            }
            patterns.insert(countPattern(weapon->motion, isOne));
        }
    }
    return patterns.size() == 1 ? *patterns.begin() : countPattern(Motion::Straight, isOne);
}

std::string withUnit(Stat stat, const std::string& amount) {
    return stat == Stat::Duration || stat == Stat::Cooldown                          ? GameText::tr("%1 s").arg(amount)
           : stat == Stat::Range || stat == Stat::Size || stat == Stat::PickupRadius ? GameText::tr("%1 m").arg(amount)
                                                                                     : amount;
}

std::string describeStat(const GameData& data, const EffectRow& effect, const std::string& ownWeapon) {
    const bool multiplies = effect.op == ModifierOp::Multiply;
    const bool isPercent = multiplies || isShare(effect.stat);
    const double change = snapDecimal(multiplies ? (effect.value - 1) * 100 : effect.value * (isPercent ? 100 : 1));
    const bool isOne = !isPercent && std::abs(change) == 1;
    const std::string number = (change >= 0 ? "+" : "") + rounded(change, 3);
    const std::string amount = isPercent ? number + "%" : withUnit(effect.stat, number);
    const std::string whose =
        effect.target == playerTag || effect.target == ownWeapon ? "" : targetTitle(data, effect.target) + " ";
    if (effect.stat == Stat::DamageTaken && !effect.element.empty()) {
        return GameText::tr("%1 %2%3 damage taken").arg(amount, whose, effect.element);
    }
    const std::string pattern = effect.stat == Stat::ProjectileCount ? countPattern(data, effect.target, isOne)
                                : effect.stat != Stat::Regen         ? labelOf(effect.stat, isOne).pattern
                                : multiplies                         ? GameText::noop("%1 %2regeneration")
                                : change < 0                         ? GameText::noop("%1 %2regeneration (not below 0)")
                                                                     : labelOf(Stat::Regen).pattern;
    const std::string text = GameText::tr(pattern).arg(amount, whose);
    return !ownWeapon.empty() && effect.target == playerTag && isWeaponStat(effect.stat)
               ? GameText::tr("%1 for all weapons").arg(text)
               : text;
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

std::string describeAffliction(const GameData& data, const EffectRow& effect) {
    const std::string status = mentionStatus(*data.statuses.find(effect.status));
    return effect.radius > 0 ? GameText::tr("%1 on enemies within %2 m").arg(status, rounded(effect.radius))
           : effect.trigger == Trigger::Hurt ? GameText::tr("%1 on the attacker").arg(status)
                                             : status;
}

std::string describeRaise(const GameData& data, const EffectRow& effect) {
    const std::string title = weaponTitle(data, effect.weapon);
    const double growth = data.weapons.find(effect.weapon)->attackPerLevel;
    return growth > 0 ? GameText::tr("%1 +1 level (+%2 attack)").arg(title, percentOf(growth))
                      : GameText::tr("%1 +1 level").arg(title);
}

/// The effect can act.
std::string describeAction(const GameData& data, const EffectRow& effect, const std::string& ownWeapon) {
    const std::string card = effect.card.empty() ? GameText::tr("all cards") : cardTitle(data, effect.card);
    switch (effect.kind) {
    case EffectKind::Stat: return describeStat(data, effect, ownWeapon);
    case EffectKind::GrantWeapon: return GameText::tr("New weapon: %1").arg(weaponTitle(data, effect.weapon));
    case EffectKind::LevelWeapon: return describeRaise(data, effect);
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
    case EffectKind::Status: return describeAffliction(data, effect);
    case EffectKind::Xp: return GameText::tr(labelOf(Stat::XpGain).pattern).arg("+" + rounded(effect.value), "");
    case EffectKind::Chest: return GameText::tr("A chest");
    case EffectKind::Magnet: return GameText::tr("Draw all experience and gold in");
    case EffectKind::None: break;
    }
    return GameText::tr("No effect");
}

std::string describeTrigger(const GameData& data, const EffectRow& effect, const std::string& ownWeapon) {
    const std::string tag =
        effect.onTag.empty() || effect.onTag == ownWeapon ? "" : " (" + targetTitle(data, effect.onTag) + ")";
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

} // namespace

std::string describeEffect(const GameData& data, const EffectRow& effect, const std::string& ownWeapon) {
    if (!canAct(data, effect)) {
        return GameText::tr("No effect");
    }
    if (effect.trigger == Trigger::Held) {
        return describeAction(data, effect, ownWeapon);
    }
    const bool repeats = effect.trigger == Trigger::Interval;
    const std::string limits =
        joinedFilled({!repeats && effect.everySec > 0 ? GameText::tr("once in %1 s").arg(rounded(effect.everySec)) : "",
                      effect.charges ? GameText::tr("%n charge(s)", nullptr, *effect.charges) : ""},
                     ", ");
    const std::string when = describeTrigger(data, effect, ownWeapon);
    std::string action = describeAction(data, effect, ownWeapon);
    if (effect.lasts() && effect.durationSec) {
        action = GameText::tr("%1 for %2 s").arg(action, rounded(*effect.durationSec));
    }
    return (effect.chancePercent < 100 ? GameText::tr("%1, %2%: %3").arg(when, rounded(effect.chancePercent), action)
                                       : when + ": " + action) +
           (limits.empty() ? "" : " (" + limits + ")");
}

std::vector<std::string> describeEffects(const GameData& data, std::span<const EffectRow> effects,
                                         const std::string& ownWeapon) {
    std::vector<std::string> lines;
    for (const EffectRow& effect : effects) {
        if (canAct(data, effect)) {
            lines.push_back(describeEffect(data, effect, ownWeapon));
        }
    }
    return lines;
}

std::string describeAilments(const StatusRow& status) {
    return joinedFilled(
        {status.freezes    ? GameText::tr("cannot move or attack")
         : status.slow > 0 ? GameText::tr("%1 slower").arg(percentOf(status.slow))
                           : std::string(),
         status.damagePerSec > 0 ? GameText::tr("%1 damage a second").arg(rounded(status.damagePerSec)) : "",
         status.vulnerability > 0
             ? GameText::tr(labelOf(Stat::DamageTaken).pattern).arg("+" + percentOf(status.vulnerability), "")
             : ""},
        ", ");
}

std::string mentionStatus(const StatusRow& status) {
    const std::string ailments = describeAilments(status);
    const std::string what = !status.desc.empty() || ailments.empty()
                                 ? status.desc
                                 : GameText::tr("%1 for %2 s").arg(ailments, rounded(status.durationSec));
    const bool stacks = status.desc.empty() && status.maxStacks > 1 && !status.freezes;
    return what.empty()
               ? status.title()
               : status.title() + " (" +
                     (stacks ? std::string(GameText::tr("%1, up to %2 stacks").arg(what, status.maxStacks)) : what) +
                     ")";
}

std::string iconOf(const GameData& data, const EffectRow& effect) {
    const WeaponRow* weapon = data.weapons.find(effect.weapon);
    const StatusRow* status = data.statuses.find(effect.status);
    switch (effect.kind) {
    case EffectKind::Stat: return labelOf(effect.stat).icon;
    case EffectKind::GrantWeapon:
    case EffectKind::LevelWeapon: return weapon != nullptr ? weapon->icon : "icon_card";
    case EffectKind::Heal: return "icon_potion";
    case EffectKind::Damage: return "icon_burst";
    case EffectKind::Gold: return labelOf(Stat::GoldGain).icon;
    case EffectKind::Status: return status != nullptr ? status->icon : "icon_card";
    case EffectKind::Xp: return labelOf(Stat::XpGain).icon;
    case EffectKind::Chest: return "chest";
    case EffectKind::Magnet: return "icon_magnet";
    default: return "icon_card";
    }
}

} // namespace hs
